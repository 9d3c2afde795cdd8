// Bare moves, which other formats have inside them too.
#pragma once

#include <string_view>

#include "bokgi/files.h"
#include "record/entry.h"

namespace bokgi {

// How many points the text consists of, with any move numbers; 0 if there is anything else in it.
int CountBarePoints(std::string_view text);
// Reads moves in the notation that name no game, board or rule.
void ReadBareMoves(std::string_view text, const ReadOptions& options, Entry& entry);

}  // namespace bokgi
