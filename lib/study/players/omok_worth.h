// How good a point looks at a glance, to a player of some style.
#pragma once

#include <vector>

#include "bokgi/types.h"
#include "games/omok/board.h"
#include "games/omok/rules.h"
#include "study/players/computer.h"

namespace bokgi {

struct RatedPoint {
  Point at{};
  double worth = 0;
};

// The empty points that are near a stone and legal for `side`, the best first. With none of those,
// any legal point, the most central first.
std::vector<RatedPoint> RatePoints(omok::Board& board, Side side, omok::Rule rule, OmokStyle style);

}  // namespace bokgi
