// SGF's RE[...]: "B+R", "W+12", "0", or a result in anyone's words.
#pragma once

#include <optional>
#include <string_view>

#include "bokgi/types.h"
#include "records/record/entry.h"

namespace bokgi::sgf {

// `final_discs` are those of an Othello game that its moves have ended.
void ReadResult(std::string_view text, std::optional<BySide<int>> final_discs, Entry& entry);

}  // namespace bokgi::sgf
