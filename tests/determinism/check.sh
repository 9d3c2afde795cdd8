#!/usr/bin/env bash
# Replays 100,000 Alkkagi shots in several builds, each of which must give the pinned hash.
set -euo pipefail
here=$(dirname "$0")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# replay COMPILER FLAGS [EMULATOR]
replay() {
  rm -rf "$work/build"
  cmake -S "$here" -B "$work/build" -G Ninja -DCMAKE_CXX_COMPILER="$1" -DCMAKE_CXX_FLAGS="$2" >/dev/null
  cmake --build "$work/build" >"$work/log" || { cat "$work/log" && return 1; }
  printf '%-22s %-58s ' "$1" "$2"
  "${@:3}" "$work/build/print_hash"
}

careless='-O3 -march=native -ffast-math -ffp-contract=fast'
for compiler in g++ clang++-19; do
  replay $compiler -O0
  replay $compiler '-O3 -march=native'
done
replay g++ "$careless -flto"
replay clang++-19 "$careless"
replay aarch64-linux-gnu-g++ '-O3 -static' qemu-aarch64

# Highway allows less on ARM, where a vector may have no operators. Its headers suit any machine.
ln -s "$(pkg-config --variable=includedir libhwy)/hwy" "$work/hwy"
aarch64-linux-gnu-g++ -std=c++20 -fsyntax-only -isystem "$work" -I "$here/../../lib" \
  -I "$here/../../lib/include" "$here"/../../lib/games/othello/{simd_replay,search}.cc
echo "Othello's vector code compiles for aarch64"
