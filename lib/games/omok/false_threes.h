// Why three stones in a line are no open three.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "games/omok/rules.h"

namespace bokgi::omok {

// What keeps one way of adding a stone from making a straight four.
struct Obstacle {
  enum class Kind : std::uint8_t {
    kStone,      // the other side's
    kEdge,       // `at` is just off the board
    kOverline,   // the four's end would make six or more
    kForbidden,  // the point that makes the four
    kFive,       // that point wins along another line, so it makes no four
  };

  Kind kind = Kind::kStone;
  Point at{};
  std::optional<Foul> foul{};

  bool operator==(const Obstacle&) const = default;
};

struct FalseThree {
  Point from{};  // its outermost stones
  Point to{};
  std::vector<Obstacle> obstacles{};
};

// Those that a stone of `side` on `point` is part of, or would be.
std::vector<FalseThree> FalseThreesAt(Board board, Point point, Side side, Rule rule);

}  // namespace bokgi::omok
