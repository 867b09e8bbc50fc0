#!/usr/bin/env bash
# Fuzzes the readers and the board protocol under ASan and UBSan: see docs/soak.md.
#
#   scripts/fuzz.sh BUILD TOOLS ISAS SECONDS [TARGET...]
#
# BUILD is a finished build, whose programs and vectors are the seeds. JOBS is the number of jobs
# that build.
set -euo pipefail

if (($# < 4)); then
  echo "usage: $0 BUILD TOOLS ISAS SECONDS [TARGET...]" >&2
  exit 2
fi
root=$(realpath "$(dirname "${BASH_SOURCE[0]}")/..")
plain=$1 build=$1/fuzz seconds=$4
targets=("${@:5}")
if ((${#targets[@]} == 0)); then targets=(elf vectors trace board); fi

"$root/scripts/configure.sh" "$build" "$2" "$3" -DASSAY_TESTS=OFF -DCMAKE_CXX_COMPILER=clang++-19 \
  -DCMAKE_BUILD_TYPE=None \
  "-DCMAKE_CXX_FLAGS=-O1 -gline-tables-only -w -D_GLIBCXX_ASSERTIONS -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all"
cmake --build "$build" --parallel "${JOBS:-$(nproc)}" --target assay-fuzz

seed_elf() {
  local program
  for program in "$plain"/examples/*/*.elf; do
    if (($(stat -c %s "$program") < 16384)); then cp "$program" "$1/$(cksum <"$program")"; fi
  done
}

seed_vectors() {
  local isa
  for isa in $("$plain/bin/assay" list | cut -d ' ' -f 1 | uniq); do
    "$plain/bin/assay" gen --isa "$isa" --count 40
  done | cat - "$root/verif/tests/cli/data/repros-1.jsonl" | split -l 1 - "$1/seed-"
}

seed_trace() {
  local program isa
  for program in "$plain"/examples/*/*.elf; do
    isa=$(basename "$(dirname "$program")")
    # It fails, at the limit.
    "$plain/bin/assay" run "$program" --isa "$isa" --on model --max-instructions 12 \
      --trace "$1/$isa-$(basename "$program")" </dev/null &>/dev/null || true
  done
}

seed_board() { :; }

for target in "${targets[@]}"; do
  corpus=$build/corpus/$target
  mkdir -p "$corpus"
  "seed_$target" "$corpus"
  kept=$root/verif/fuzz/inputs/$target
  if [[ -d $kept ]]; then cp "$kept"/* "$corpus"; fi
  echo "fuzz: $target, for $seconds s"
  ASSAY_FUZZ=$target "$build/bin/assay-fuzz" "$corpus" \
    -max_total_time="$seconds" -max_len=16384 -timeout=10 -use_value_profile=1 -verbosity=0 \
    -print_funcs=0 -print_final_stats=1 -artifact_prefix="$build/$target-"
done
echo "fuzz: nothing found"
