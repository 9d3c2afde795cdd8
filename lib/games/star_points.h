// The dots on a board's lines.
#pragma once

#include <vector>

#include "bokgi/types.h"

namespace bokgi {

// In lines from the first.
inline std::vector<Point> StarPoints(Game game, int lines) {
  if (lines < 7) return {};
  const int near = game == Game::kOthello || lines < 12 ? 2 : 3;
  const int far = lines - 1 - near;
  const int middle = lines / 2;
  std::vector<Point> stars = {{near, near}, {near, far}, {far, near}, {far, far}};
  if (game == Game::kOthello || lines % 2 == 0) return stars;
  stars.push_back({middle, middle});
  if (lines > 15)
    stars.insert(stars.end(), {{near, middle}, {far, middle}, {middle, near}, {middle, far}});
  return stars;
}

}  // namespace bokgi
