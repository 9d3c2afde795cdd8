// A program's own units and names for its stones, as bokgi's.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "bokgi/record.h"
#include "core/base/json_value.h"
#include "games/alkkagi/board.h"

namespace bokgi::shots {

// What reads a value here throws Error if it cannot.
class Frame {
 public:
  // Also states any radius and top speed in the record.
  void ReadBoard(const JsonValue& board, Record& record);
  // Stones keep their numbers, unless one of a side's is outside 1 to 99. Returns false in that
  // case.
  bool NumberStones(const JsonValue& places);

  StoneId StoneNamed(std::string_view text) const;
  // A velocity or a pull.
  alkkagi::Fixed VectorIn(const JsonValue& pair) const;
  // In the order of their names.
  alkkagi::Layout LayoutIn(const JsonValue& places) const;

 private:
  double scale_ = 1;
  bool is_y_down_ = false;
  BySide<std::map<std::uint64_t, int>> numbers_;  // empty if the side keeps its own
};

}  // namespace bokgi::shots
