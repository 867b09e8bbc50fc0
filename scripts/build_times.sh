#!/usr/bin/env bash
# Times clean builds and rebuilds of the last commit, each up to its verdict: see docs/speed.md.
#
#   scripts/build_times.sh NEW_FOLDER
#
# The clone and the log stay in that folder. It uses this checkout's tools.
set -euo pipefail

folder=${1:?usage: scripts/build_times.sh NEW_FOLDER}
root=$(realpath "$(dirname "${BASH_SOURCE[0]}")/..")
ASSAY_TOOLS=$(realpath -m "${ASSAY_TOOLS:-$root/.tools}")
export ASSAY_TOOLS
"$root/scripts/setup.sh"
git clone --quiet "$root" "$folder"
cd "$folder"

# timed WHAT COMMAND...
timed() {
  local start=$SECONDS
  "${@:2}" >>times.log 2>&1 || { echo "this failed: ${*:2}; see $folder/times.log" >&2 && exit 1; }
  printf '%4d s  %s\n' "$((SECONDS - start))" "$1"
}

# An empty first line moves every line number, and so changes all that is made from the file.
after_edit() {
  sed -i '1s/^/\n/' "$1"
  timed "make ISA=$2, after an edit of $1" make ISA="$2" BUILD="$3"
}

timed "make ISA=mips32, clean" make ISA=mips32 BUILD=build-mips32
after_edit rtl/mips/mips_alu.sv mips32 build-mips32
after_edit golden_model/isa/mips/dsp_arithmetic.td mips32 build-mips32
git checkout --quiet .

timed "make, clean" make
make build ISA=hexagon >>times.log
after_edit rtl/hexagon/hexagon_address.sv hexagon build
after_edit golden_model/isa/hexagon/float.td hexagon build
git checkout --quiet .
