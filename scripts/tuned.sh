#!/usr/bin/env bash
# Builds BUILD/tuned/bin/assay twice, the second time guided by a profile: see docs/speed.md.
#
#   scripts/tuned.sh BUILD TOOLS ISAS
#
# JOBS is the number of jobs that build and train.
set -euo pipefail

if (($# != 3)); then
  echo "usage: $0 BUILD TOOLS ISAS" >&2
  exit 2
fi
scripts=$(dirname "${BASH_SOURCE[0]}")
build=$1/tuned tools=$2 isas=$3 jobs=${JOBS:-$(nproc)}

# build_with COMPILER_FLAGS LINKER_FLAGS
build_with() {
  "$scripts/configure.sh" "$build" "$tools" "$isas" -DASSAY_TESTS=OFF \
    "-DCMAKE_CXX_FLAGS=$1" "-DCMAKE_EXE_LINKER_FLAGS=$2"
  cmake --build "$build" --parallel "$jobs" --target assay assay-bare
}

# A worker leaves by _Exit, so it has to write its profile itself.
build_with -fprofile-generate -Wl,--undefined=__gcov_dump
find "$build" -name '*.gcda' -delete

# The benchmark's programs stay out of the training, or it would measure what was rehearsed.
assay=$build/bin/assay
"$assay" regress --instructions 1000000 -j "$jobs" --out "$build/training"
for isa in $("$assay" list | cut -d ' ' -f 1 | uniq); do
  for program in "$build/examples/$isa"/*.elf; do
    for device in model both; do
      "$assay" run "$program" --isa "$isa" --on "$device" </dev/null >/dev/null
    done
  done
done

# Code that the training missed, such as that for a failure, is optimised as usual.
build_with "-fprofile-use -fprofile-partial-training -Wno-missing-profile" ""
echo "tuned: the command is $assay"
