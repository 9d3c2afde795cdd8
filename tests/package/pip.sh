#!/usr/bin/env bash
# pip.sh folder|git: installs the Python module with pip, from a checkout or from its git URL, and
# uses it elsewhere.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

mkdir source
cp -r "$root"/{CMakeLists.txt,pyproject.toml,LICENSE,docs,proto,lib,render,app,cli} source
git -C source init -q -b main
git -C source add .
git -C source -c user.name=test -c user.email=test@example.org commit -q -m "As it stands"

/usr/bin/python3 -m venv env
# Unoptimised, it builds in half the time.
options=(--quiet --config-settings=cmake.build-type=None)
# Debian 12 has no scikit-build-core. Without micromamba, pip fetches it as it would for a user.
if command -v micromamba >/dev/null; then
  micromamba create -q -y -p "$work/tools" -c conda-forge --no-deps python=3.11 scikit-build-core packaging pathspec >/dev/null
  export PYTHONPATH=$work/tools/lib/python3.11/site-packages
  options+=(--no-build-isolation)
fi
[[ $1 == git ]] && what=git+file://$work/source || what=.
(cd source && CMAKE_BUILD_PARALLEL_LEVEL=$(nproc) ../env/bin/pip install "${options[@]}" "$what")
unset PYTHONPATH
rm -rf source tools

env/bin/python - <<'END'
import importlib.metadata
import importlib.resources

import bokgi

game = bokgi.parse("f5 d6")
assert bokgi.replay(game)[-1]["discs"] == [3, 3]
assert bokgi.render(game, format="png").data.startswith(b"\x89PNG")
assert importlib.metadata.version("bokgi") == bokgi.__version__
assert importlib.resources.files("bokgi").joinpath("py.typed").is_file()
print("pip installed bokgi", bokgi.__version__)
END
