#!/usr/bin/env bash
# Shows what the regression makes of a bug that is planted in a copy of the RTL.
#
#   scripts/demo.sh BUILD
set -euo pipefail

build=${1:?usage: scripts/demo.sh BUILD}
out=$build/demo

heading() { printf '\n==== %s\n\n' "$1"; }

# Prints and runs a command, which must end with the given status.
expect() {
  local wanted=$1 status=0
  shift
  echo "\$ $*"
  "$@" || status=$?
  if ((status != wanted)); then
    echo "demo: expected exit status $wanted, but it was $status" >&2
    exit 1
  fi
}

heading "The bug, planted in a copy of the MIPS core"
cat "$(dirname "${BASH_SOURCE[0]}")/../verif/tests/planted/saturation.patch"

heading "The regression finds it, groups its failures and shrinks one"
rm -rf "$out"
expect 1 "$build/bin/assay-demo" regress --instructions 100000 --out "$out"

heading "The saved repro is a test vector"
repros=("$out"/failures/*.jsonl)
cat "${repros[@]}"

heading "It replays on the planted core, and passes on the real one"
expect 1 "$build/bin/assay-demo" check "${repros[@]}"
expect 0 "$build/bin/assay" check "${repros[@]}" --core mips32-small

heading "Now look at"
echo "the report: $out/report.html"
echo "the waves:  gtkwave ${repros[0]%.jsonl}.fst ${repros[0]%.jsonl}.gtkw"
