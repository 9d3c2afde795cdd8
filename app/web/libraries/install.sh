#!/usr/bin/env bash
# install.sh FOLDER: puts the pinned toolchain and Debian 12's sources there, unless they are already.
set -euo pipefail
mkdir -p "$1"
cd "$1"

# This Emscripten pins a Binaryen that is too old for it, so that has a folder of its own.
for tool in emscripten=4.0.9 binaryen=121; do
  [[ -f ${tool%=*}/$tool ]] && continue
  if ! command -v micromamba >/dev/null; then
    echo "./run web needs micromamba, to install Emscripten from conda-forge. Put it on the PATH." >&2
    exit 1
  fi
  rm -rf "${tool%=*}"
  micromamba create --quiet --yes --prefix "$PWD/${tool%=*}" --override-channels -c conda-forge "$tool"
  touch "${tool%=*}/$tool"
done

[[ -d sources ]] && exit
rm -rf fetching
mkdir -p fetching/{lists/partial,parts,sources}
cd fetching
# A private copy of the machine's lists of packages, turned into lists of sources.
for list in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
  [[ ! -f $list ]] || sed 's/^deb /deb-src /; s/^Types: .*/Types: deb-src/' "$list" >"parts/${list##*/}"
done
apt=(apt-get -qq -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$PWD/parts"
  -o "Dir::State::Lists=$PWD/lists" -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache=
  -o APT::Sandbox::User=root --only-source)
# Not every list has sources, and Debian's own is all that is needed.
"${apt[@]}" update || true
for name in bzip2 cairo cmark-gfm expat freetype giflib libarchive libisal libpng1.6 libxlsxwriter \
  libzstd protobuf utf8proc xz-utils zlib; do
  "${apt[@]}" source "$name/bookworm" >/dev/null 2>log || { cat log >&2 && exit 1; }
  mv "$name"-*/ "sources/$name"
done
# Debian's changes to it are only packaging.
"${apt[@]}" source --tar-only pixman/bookworm >/dev/null
tar -xf pixman_*.tar.gz
mv pixman-*/ sources/pixman
mv sources ..
cd ..
rm -rf fetching
