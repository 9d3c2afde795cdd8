#!/usr/bin/env bash
# Dependencies point one way. CMake cannot see an #include that points the other, so this does.
set -euo pipefail
cd "$(dirname "$0")/.."

status=0
search() { grep -rnE --include='*.cc' --include='*.h' "$@"; }

# allow FOLDER 'a|b': the folder's quoted includes must begin with one of those.
allow() {
  if search '^#include "' "$1" | grep -vE "#include \"($2)"; then
    echo "^ $1 may include only $2"
    status=1
  fi
}

# confine PATTERN 'a|b' WHY: only paths that begin with one of those may have the pattern.
confine() {
  if search "$1" lib render cli | grep -vE "^($2)"; then
    echo "^ $3"
    status=1
  fi
}

plain='bokgi/(types|step|problem)\.h'
base='bokgi/(types|problem|table|wording)\.h|base/'
system="$base|bokgi/sink\.h|system/"
record="$plain|$base|games/|bokgi/record\.h|record/"
referee="$record|bokgi/replay\.h|referee/"
notation="$referee|bokgi/files\.h|notation/"
log="$record|$system|io/|log/"
formats="$referee|$notation|$log|bokgi/entries\.h|formats/"
batch="$formats|bokgi/(inputs|outputs|convert|selection|text)\.h|batch/"
calibration="$batch|bokgi/calibrate\.h|calibration/"
describe="$calibration|bokgi/describe\.h|describe/"
explore="$batch|bokgi/explore\.h|explore/"
tournament="$calibration|bokgi/score\.h|tournament/"
pairing="$tournament|bokgi/pair\.h|pairing/"
season="$tournament|bokgi/rate\.h|season/"
engines="$referee|$system|bokgi/engine\.h|engines/"
analysis="$calibration|$engines|bokgi/review\.h|analysis/"
guides="$analysis|bokgi/guides\.h|guides/"
players="$batch|$engines|bokgi/selfplay\.h|players/"

allow lib/include 'bokgi/'
allow render/include 'bokgi/'
allow lib/base "$base"
for game in othello omok alkkagi; do allow "lib/games/$game" "$plain|games/($game/|random|heartbeat)|${game}_"; done
allow lib/system "$system"
allow lib/io "$system|io/"
allow lib/record "$record"
allow lib/referee "$referee"
allow lib/notation "$notation"
allow lib/log "$log"
allow lib/formats "$formats"
allow lib/batch "$batch"
allow lib/calibration "$calibration"
allow lib/describe "$describe"
allow lib/explore "$explore"
allow lib/training "$batch|bokgi/training\.h|games/"
allow lib/bindings 'bokgi/|bindings/'
allow lib/tournament "$tournament"
allow lib/pairing "$pairing"
allow lib/season "$season"
allow lib/engines "$engines"
allow lib/analysis "$analysis"
allow lib/guides "$guides"
allow lib/players "$players"
allow lib/live "$describe|$analysis|$players|$pairing|bokgi/|live/"
allow render "$pairing|$season|$guides|bokgi/|live/service/|render/"
allow cli 'bokgi/|cli/|page_files'
allow samples 'bokgi/'
allow web 'bokgi/|base/|describe/step_json|live/service/(parcel|request)|render/paint/|web/'

confine '#include <(unistd|fcntl|poll|dirent|sys/|fstream)' 'lib/system/|cli/streams' \
  'only lib/system calls the operating system, and the program for its own streams'
confine 'system/child_process' 'lib/(system|engines)/' 'only an engine is ever started'
confine 'EngineOptions|[.]engines?\b' 'lib/(include|engines|analysis|players)/|cli/(commands/(analyze|selfplay)|shared_options)' \
  'no reader and no route may name an engine'
confine '#include <httplib' 'cli/board/' 'only the server knows HTTP'
confine '#include <(cairo|pango|isa-l|gif)' 'render/' 'only render knows how pictures are made'
confine '#include <(pango|gdk)' 'render/system/' 'the WebAssembly build has neither'
confine '#include <CLI/' 'cli/grammar/|render/pages/figure_words' \
  'CLI11 is slow to compile, so few files may include it'
confine '[=!]= (Game::k|v1::GAME_[OA])' 'lib/formats/' \
  'ask for a trait, or switch on the game; only a format is for certain games'
exit $status
