#!/usr/bin/env bash
# Measures the line and toggle coverage of the RTL under the regression: see docs/rtl-coverage.md.
#
#   scripts/coverage.sh BUILD TOOLS ISAS
#
# JOBS is the number of jobs that build.
set -euo pipefail

if (($# != 3)); then
  echo "usage: $0 BUILD TOOLS ISAS" >&2
  exit 2
fi
scripts=$(dirname "${BASH_SOURCE[0]}")
build=$1/coverage
results=$build/results

"$scripts/configure.sh" "$build" "$2" "$3" -DASSAY_RTL_COVERAGE=ON -DASSAY_TESTS=OFF
cmake --build "$build" --parallel "${JOBS:-$(nproc)}" --target assay

rm -rf "$results"
# One job, so that each core powers up once and the counts are the same on every machine.
"$build/bin/assay" regress --instructions 1000000 -j 1 --out "$results"
echo
"$scripts/rtl_coverage.py" --exclusions "$scripts/coverage-exclusions.toml" "$results"
