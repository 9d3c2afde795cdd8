#!/usr/bin/env bash
# run.sh PROGRAM FUZZ_BUILD SECONDS [TARGET...]: fuzzes each target, from seeds made of the samples.
# What it learns stays in FUZZ_BUILD/corpus, and what breaks lands in FUZZ_BUILD/findings.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
bokgi=$1 build=$2 seconds=$3
fuzzer=$build/tests/fuzz/bokgi_fuzz
targets=("${@:4}")
((${#targets[@]})) || mapfile -t targets < <("$fuzzer")

seeds=$build/seeds
rm -rf "$seeds"
mkdir -p "$seeds" "$build/findings"
cp "$root"/tests/data/v1/*.{txt,bokgi} "$root"/samples/records/*.csv "$root"/samples/results/* "$seeds"
cp "$root"/tests/fuzz/seeds/* "$seeds"
for record in "$root"/samples/records/{othello,omok,alkkagi}.txt "$root/tests/data/v1/games.txt"; do
  for format in $("$fuzzer"); do
    # Not every target is a format, and not every format can hold every game.
    "$bokgi" convert "$record" --to "$format" -o "$seeds/$(basename "$record" .txt).$format" 2>/dev/null || true
  done
done
for format in $("$fuzzer"); do
  for moves in f5d6 h8i9; do "$bokgi" convert --moves $moves --to "$format" -o "$seeds/$moves.$format" 2>/dev/null || true; done
done
for log in "$seeds"/*.bokgi; do zstd -qdc "$log" >"$log.chunk"; done
tar -C "$seeds" -czf "$seeds/both.tgz" omok.sgf othello.wthor
zstd -q "$seeds/omok.psq"

fuzz() {
  mkdir -p "$build/corpus/$1"
  local verdict=clean
  BOKGI_TARGET=$1 "$fuzzer" "$build/corpus/$1" "$seeds" -max_total_time="$seconds" -max_len=4000 -timeout=10 \
    -print_funcs=0 -entropic_scale_per_exec_time=1 -artifact_prefix="$build/findings/$1-" >"$build/$1.log" 2>&1 || verdict="BROKEN, see $build/$1.log"
  echo "$1: $(grep -a '^Done' "$build/$1.log"), $verdict"
  [[ $verdict == clean ]]
}
export -f fuzz
export ASAN_OPTIONS=malloc_context_size=4:detect_stack_use_after_return=0
export build seeds fuzzer seconds
# shellcheck disable=SC2016
printf '%s\n' "${targets[@]}" | xargs -n 1 -P "$(nproc)" bash -c 'fuzz "$0"'
