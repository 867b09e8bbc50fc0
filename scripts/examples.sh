#!/usr/bin/env bash
# Installs a copy of a finished build, then builds and tests the examples against that copy alone.
#
#   scripts/examples.sh BUILD               install, then every example
#   scripts/examples.sh BUILD install       only install, into BUILD/installed/prefix
#   scripts/examples.sh BUILD EXAMPLE...    only these, against the copy that is there
#
# JOBS is the number of parallel jobs.
set -euo pipefail

root=$(realpath "$(dirname "${BASH_SOURCE[0]}")/..")
jobs=${JOBS:-$(nproc)}

fail() { echo "examples: $*" >&2 && exit 2; }

(($# > 0)) || fail "usage: scripts/examples.sh BUILD [install | EXAMPLE...]"
[[ -f $1/cmake_install.cmake ]] || fail "$1 is not a build folder of assay"
build=$(realpath "$1")
prefix=$build/installed/prefix
shift

CXX=$(sed -n 's/^CMAKE_CXX_COMPILER:[A-Z]*=//p' "$build/CMakeCache.txt")
export CXX

# The copy is moved, so that an example fails if it depends on where the copy was installed.
install_copy() {
  rm -rf "$prefix" "$build/installed/staged"
  cmake --install "$build" --prefix "$build/installed/staged" >/dev/null
  mv "$build/installed/staged" "$prefix"
}

run_example() {
  local source=$root/examples/$1 binary=$build/installed/$1
  [[ -f $source/CMakeLists.txt ]] || fail "there is no example $1"
  echo "examples: $1"
  cmake -S "$source" -B "$binary" -G Ninja --log-level=WARNING "-DCMAKE_PREFIX_PATH=$prefix" \
    -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
  cmake --build "$binary" --parallel "$jobs"
  ctest --test-dir "$binary" --parallel "$jobs" --output-on-failure --no-tests=error
}

check_packaging() {
  echo "examples: packaging"
  ASSAY_BUILD=$build JOBS=$jobs PYTHONDONTWRITEBYTECODE=1 \
    pytest -v "$root/verif/tests/package/test_distribution.py"
}

steps=("$@")
if ((${#steps[@]} == 0)); then
  steps=(install)
  for list in "$root"/examples/*/CMakeLists.txt; do
    example=$(basename "$(dirname "$list")")
    if [[ $example != programs ]]; then steps+=("$example"); fi
  done
  steps+=(packaging)
fi
for step in "${steps[@]}"; do
  case $step in
    install) install_copy ;;
    packaging) check_packaging ;;
    *) run_example "$step" ;;
  esac
done
