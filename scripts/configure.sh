#!/usr/bin/env bash
# Configures a CMake build folder for `make`, unless it is already configured that way.
#
#   scripts/configure.sh BUILD TOOLS ISAS [CMAKE OPTION...]
set -euo pipefail

root=$(realpath "$(dirname "${BASH_SOURCE[0]}")/..")
build=$1 tools=$2 isas=$3

# CMake caches absolute paths, so the cache must go when the checkout or the tools change.
paths=$(echo "$root" && realpath -m "$build" && cat "$tools/env.stamp")
options=(-G Ninja -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_COMPILER=g++
  -DCMAKE_EXPORT_COMPILE_COMMANDS=ON "-DCMAKE_PREFIX_PATH=$tools/env" "-DASSAY_ISAS=$isas" "${@:4}")

recorded() { cat "$build/$1" 2>/dev/null || true; }

if [[ $(recorded make.paths) != "$paths" || ! -f $build/build.ninja ]]; then
  fresh=(--fresh)
elif [[ $(recorded make.options) != "${options[*]}" ]]; then
  fresh=()
else
  exit 0
fi

rm -f "$build/make.options"
cmake "${fresh[@]}" -S "$root" -B "$build" "${options[@]}"
printf '%s\n' "$paths" >"$build/make.paths"
printf '%s\n' "${options[*]}" >"$build/make.options"
