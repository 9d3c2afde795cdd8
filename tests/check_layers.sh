#!/usr/bin/env bash
# Dependencies point one way. CMake cannot see an #include that points the other, so this does.
set -euo pipefail
cd "$(dirname "$0")/.."

status=0
# allow FOLDER 'a|b': the folder's quoted includes must begin with one of those.
allow() {
  if grep -rnE '^#include "' "$1" --include='*.cc' --include='*.h' | grep -vE "#include \"($2)"; then
    echo "^ $1 may include only $2"
    status=1
  fi
}

plain='bokgi/(types|step|problem)\.h'
games="$plain|othello/|omok/|alkkagi/"
record="$games|text/|io/|record/|bokgi/(record|replay|recorder|files)\.h"
library="$record|formats/|batch/|players/|tournament/|analysis/"

for game in othello omok alkkagi; do allow "lib/$game" "$plain|${game}[/_]"; done
allow lib/include 'bokgi/'
allow lib/text "$games|text/"
allow lib/io "$games|text/|io/"
allow lib/record "$record"
allow lib/formats "$record|formats/"
allow lib/batch "$record|formats/|batch/"
allow lib/players "$record|players/"
allow lib/tournament "$record|formats/|batch/|tournament/"
allow lib/analysis "$record|formats/|analysis/"
allow render "$library|render/|bokgi/"
allow samples 'bokgi/'

if grep -rnE '#include <(cairo|pango|isa-l|gif)' lib cli; then
  echo "^ only render knows how pictures are made"
  status=1
fi
if grep -rn '#include <CLI/' lib render cli | grep -v '^cli/grammar/'; then
  echo "^ CLI11 is slow to compile, so only cli/grammar includes it"
  status=1
fi
exit $status
