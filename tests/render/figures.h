// Reading a figure back as the names of points.
#pragma once

#include "render/figure/figure.h"
#include "tests/support/support.h"

namespace bokgi::test {

using Role = Figure::Role;

// The name of the square or intersection at a place in an unturned figure.
inline std::string NameAt(const Figure& figure, Vector at) {
  const int from_top = static_cast<int>(at.y) + 1;
  const int size = static_cast<int>(figure.length);
  return ToString(Point{static_cast<int>(at.x) + 1,
                        figure.game == Game::kOthello ? from_top : size + 1 - from_top});
}

inline std::vector<std::string> Signed(const Figure& figure, Role role) {
  std::vector<std::string> names;
  for (const Figure::Sign& sign : figure.signs) {
    if (sign.role == role) names.push_back(NameAt(figure, sign.at) + sign.text);
  }
  return names;
}

inline std::vector<std::string> Numbered(const Figure& figure) {
  std::vector<std::string> names;
  for (const Figure::Stone& stone : figure.stones) {
    if (stone.text.empty()) continue;
    names.push_back(
        fmt::format("{} {} {}", ToString(stone.side), stone.text, NameAt(figure, stone.at)));
  }
  return names;
}

}  // namespace bokgi::test
