// A declared result in words: "black resign", "33-31", "흑승".
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "bokgi/record.h"

namespace bokgi::notation {

// "33-31" or "33:31"
std::optional<BySide<int>> ParseScore(std::string_view text);

// "black", "백승", "1-0", "1/2" and their like.
std::optional<v1::Winner> ParseWinner(std::string_view text);

// Returns false, and changes nothing, if `text` is no result.
bool ReadResult(std::string_view text, Record& record);

// Empty if the record declares nothing.
std::string WriteResult(const Record& record);

}  // namespace bokgi::notation
