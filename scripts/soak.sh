#!/usr/bin/env bash
# Runs regressions of every core on fresh seeds, 400 million commits a round: see docs/soak.md.
#
#   scripts/soak.sh BUILD ROUNDS
#
# It stops at the first failure, whose report stays in BUILD/soak. JOBS is the number of workers.
set -euo pipefail

if (($# != 2)) || [[ ! $2 =~ ^[1-9][0-9]*$ ]]; then
  echo "usage: $0 BUILD ROUNDS" >&2
  exit 2
fi

# In millions. The slower a core is to simulate, the smaller its share.
shares=(hexagon:5 hexagon-hvx64:3 ia64:10 mips64:6 mips32:8 mips32-small:200 gcn:168)

for ((round = 1; round <= $2; ++round)); do
  for share in "${shares[@]}"; do
    "$1/bin/assay" regress --core "${share%:*}" --instructions "${share#*:}000000" --seed random \
      -j "${JOBS:-$(nproc)}" --out "$1/soak"
  done
  echo "soak: round $round of $2 passed"
done
