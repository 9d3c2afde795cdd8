#!/usr/bin/env bash
# build.sh TOOLS OUT: makes the site, the single file and the package in OUT. The toolchain and the
# built libraries stay in TOOLS.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
"$here/libraries/install.sh" "$1"
tools=$(cd "$1" && pwd)
export EM_BINARYEN_ROOT=$tools/binaryen PATH=$tools/emscripten/bin:$PATH

[[ -f $tools/build/build.ninja ]] ||
  emcmake cmake -S "$here" -B "$tools/build" -G Ninja --log-level=WARNING -DBOKGI_WEB_TOOLS="$tools"
cmake --build "$tools/build" --parallel "$(nproc)"
[[ $tools/fonts -nt $here/pack_fonts.py ]] || /usr/bin/python3 -B "$here/pack_fonts.py" "$tools/fonts"
/usr/bin/python3 -B "$here/pack.py" "$tools" "$2"
echo "100,000 shots under each law of motion, against the pinned hashes:"
node "$tools/build/print_hash.js"
