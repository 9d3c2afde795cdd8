#!/usr/bin/env bash
# Uses bokgi from outside the checkout, in each way that it can be had. It must be built in $1.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
build=$(cd "$1" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export LC_ALL=C.UTF-8

quietly() { "$@" >"$work/log" 2>&1 || { cat "$work/log" && return 1; }; }
expect() { grep -aq -- "$1" || { echo "expected: $1" && return 1; }; }

# build_user FOLDER OPTIONS...
build_user() {
  quietly cmake -S user -B "$1" -G Ninja "${@:2}"
  quietly cmake --build "$1" --target referee --parallel "$(nproc)"
  expect ' 0 errors' < <(cat "$root"/tests/data/v1/{games,live}.bokgi | "$1/referee")
}

# main_job PREFIX
main_job() {
  local bokgi=$1/bin/bokgi records=$1/share/doc/bokgi/samples/records
  quietly "$bokgi" convert "$records" -o all.bokgi
  expect ' 0 invalid' < <("$bokgi" validate all.bokgi)
  expect '일타삼피' < <("$bokgi" replay all.bokgi --index 1 --lang ko)
  quietly "$bokgi" render all.bokgi --index 1 --caption 알까기 --strict -o first.png
  expect PNG <first.png
  expect '"standings"' < <("$bokgi" score "$records/tournament.txt" --json)
}

mkdir user
cp "$root/tests/package/CMakeLists.txt" "$root"/samples/programs/*.cc user

echo "cmake --install, moved elsewhere, and find_package"
quietly cmake --install "$build" --prefix first
mv first prefix
main_job prefix
build_user found -DCMAKE_PREFIX_PATH="$work/prefix"
quietly cmake --build found
expect 'White' < <(found/record_a_game)
expect PNG <game.png
printf 'black,white,result\nA,B,0-1\nB,C,1/2\n' >results.csv
expect '^1. B: 1.5$' < <(found/score_tournament results.csv)
# Black has four in a row, and plays elsewhere.
expect '^9. o1: ' < <(echo 'h8 a1 h9 a3 h10 a5 h11 a7 o1' | found/review_game)

echo "The man page and the completion"
expect 'Carry on its last game' < <(MANWIDTH=200 man -l prefix/share/man/man1/bokgi.1)
# shellcheck disable=SC2016
complete='source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _bokgi; echo "${COMPREPLY[*]}"'
completion=prefix/share/bash-completion/completions/bokgi
bash -c "$complete" $completion bokgi rec | expect '^record recover$'
bash -c "$complete" $completion bokgi render --the | expect '^--theme$'
bash -c "$complete" $completion bokgi render --theme d | expect '^dark$'

echo "The schema, from Python"
protoc -I prefix/include --python_out=. bokgi/v1/record.proto
printf 'game: othello\nblack: 가\nf5 d6\nc3\ngame: omok\nh8\n' | quietly prefix/bin/bokgi record -o live.bokgi
cat all.bokgi live.bokgi >both.bokgi
PYTHONPATH=. /usr/bin/python3 "$root/samples/programs/read_log.py" both.bokgi | tail -n 2 |
  diff - <(printf "GAME_OTHELLO '가' '' 3 events\nGAME_OMOK '' '' 1 events\n")

echo "The .deb"
quietly cpack --config "$build/CPackConfig.cmake" -B "$work/deb"
for package in fonts-nanum libcairo2 libprotobuf; do dpkg-deb --field deb/bokgi_*.deb Depends | expect $package; done
dpkg-deb --extract deb/bokgi_*.deb unpacked
main_job unpacked/usr
build_user unpacked/user -DCMAKE_PREFIX_PATH="$work/unpacked/usr"

echo "FetchContent, without Cairo, under flags that would change the physics"
mkdir source
cp -r "$root"/{CMakeLists.txt,proto,lib,render,app,cli} source
git -C source init -q -b main
git -C source add .
git -C source -c user.name=test -c user.email=test@example.org commit -q -m "As it stands"
build_user fetched -DBOKGI_GIT="file://$work/source" -DBOKGI_RENDER=OFF \
  -DCMAKE_CXX_FLAGS='-march=native -ffast-math -ffp-contract=fast'
if grep -qi cairo fetched/build.ninja; then echo "the core uses Cairo" && exit 1; fi
