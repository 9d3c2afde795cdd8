// Moves as bare text, "f5d6c3" or "1. h8 i9", and the words round them on a line.
#pragma once

#include <string_view>
#include <vector>

#include "bokgi/types.h"
#include "games/othello/position.h"

namespace bokgi {

// How many points the text has, if it has nothing else but passes, move numbers and spaces.
int CountBarePoints(std::string_view text);

namespace transcript {

struct Parts {
  std::string_view before{};
  std::string_view moves{};
  std::string_view after{};
  int points = 0;
};

Parts PartsOf(std::string_view line);

// Whatever else stands among them.
std::vector<Point> PointsIn(std::string_view moves);

// By its first point alone.
bool OpensLikeOthello(std::string_view moves);

// Returns false at a move that Othello does not allow.
bool PlayOut(std::string_view moves, othello::Position& position);

}  // namespace transcript
// Takes "result:" or "결과:" from the front.
bool TakeResultLabel(std::string_view& text);

}  // namespace bokgi
