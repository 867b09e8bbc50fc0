#!/usr/bin/env bash
# Runs the linters over the files that git tracks, and fails if any of them does.
#
#   scripts/lint.sh [CHECK...]    all of the checks below, or those named
#   scripts/lint.sh --format      format in place instead
#
# BUILD is a finished build (default: build). JOBS is the number of clang-tidy processes.
set -uo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

checks=(clang-format ruff mypy shellcheck verilator clang-tidy)
build=${BUILD:-build}
jobs=${JOBS:-$(nproc)}
c_family=('*.c' '*.cc' '*.cpp' '*.h' '*.hpp')

fail() { echo "lint: $*" >&2 && return 1; }

# Sets "files" to the tracked files that match. To find none is a failure, not a clean result.
find_files() {
  local file
  files=()
  while IFS= read -rd '' file; do
    if [[ -f $file ]]; then files+=("$file"); fi
  done < <(git ls-files -z -- "$@")
  ((${#files[@]} > 0)) || fail "git tracks no file that matches: $*"
}

check_clang-format() {
  find_files "${c_family[@]}" && clang-format-19 --dry-run --Werror "${files[@]}"
}

check_ruff() {
  find_files '*.py' && ruff check --quiet "${files[@]}" && ruff format --quiet --diff "${files[@]}"
}

check_mypy() { find_files '*.py' ':!*/tests/*' && mypy --strict "${files[@]}"; }

check_shellcheck() { find_files '*.sh' .ci/run && shellcheck "${files[@]}"; }

lint_core() {
  local list=$1 folder=${1%/*} line package matches sources=() packages=()
  while read -r line || [[ -n $line ]]; do
    if [[ -n $line && $line != //* ]]; then sources+=("$folder/$line"); fi
  done <"$list"
  ((${#sources[@]} > 0)) || fail "$list names no file" || return
  while read -r package; do
    matches=("$build"/generated/*/"$package.sv")
    [[ -f ${matches[0]} ]] || fail "$build has no $package.sv; run make build" || return
    packages+=("${matches[0]}")
  done < <(grep -ohE '\w+_opcode_pkg' "${sources[@]}" | sort -u)
  verilator --lint-only -Wall --quiet --top-module "$(basename "$list" .f)" \
    "${packages[@]}" "${sources[@]}"
}

check_verilator() {
  local list board status=0
  find_files 'rtl/*/*_core.f' || return
  for list in "${files[@]}"; do lint_core "$list" || status=1; done
  find_files 'rtl/fpga/boards/*/board.json' || return
  for board in "${files[@]}"; do
    scripts/fpga.py lint --build "$build" --board "${board%/*}" || status=1
  done
  return "$status"
}

check_clang-tidy() {
  find_files '*.cc' '*.cpp' && scripts/tidy.py --build "$build" --jobs "$jobs" "${files[@]}"
}

if [[ $* == --format ]]; then
  find_files "${c_family[@]}" && clang-format-19 -i "${files[@]}" &&
    find_files '*.py' && ruff check --quiet --select I --fix "${files[@]}" &&
    ruff format --quiet "${files[@]}"
  exit
fi

for check in "$@"; do
  declare -F "check_$check" >/dev/null ||
    fail "unknown check '$check'; the checks are: ${checks[*]}" || exit 2
done
if (($# > 0)); then checks=("$@"); fi

failed=()
for check in "${checks[@]}"; do
  echo "lint: $check"
  "check_$check" || failed+=("$check")
done
((${#failed[@]} == 0)) || fail "failed: ${failed[*]}" || exit
echo "lint: passed"
