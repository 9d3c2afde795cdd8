// For the Omok formats that are one game, with a few whole numbers to a line.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/source.h"

namespace bokgi {

struct NumberLine {
  std::string text{};
  std::int64_t number = 0;     // in its file
  std::vector<int> figures{};  // parted by commas or spaces; empty unless it is nothing else
};

// From 0 at the top left. One that is far off the board stays so.
Point PointFromTopLeft(int column, int row, int size);

// The first few lines, with the blank ones.
std::vector<NumberLine> NumberLinesAhead(Source& source);
// All of them, but for blank ones at the end. Nothing, after a report, if there are too many.
std::optional<std::vector<NumberLine>> ReadNumberLines(Source& source);

}  // namespace bokgi
