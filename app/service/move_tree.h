// A game's lines of play, for the page's list of moves.
#pragma once

#include "bokgi/record.h"
#include "core/base/json.h"

namespace bokgi::service {

// The "forks" that part from `variation`, and the "tree". Of a large one, that has only the lines
// on the way to `variation`, and the first move of each that branches from those.
void WriteTree(JsonWriter& json, const Record& record, int variation);

}  // namespace bokgi::service
