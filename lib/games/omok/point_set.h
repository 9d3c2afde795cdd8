// Some points of an Omok board, in the order in which they were added.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "bokgi/types.h"
#include "games/omok/board.h"

namespace bokgi::omok {

class PointSet {
 public:
  PointSet() { points_.reserve(64); }

  bool Has(Point point) const { return (rows_[point.row] >> point.column & 1U) != 0; }

  void Add(Point point) {
    if (Has(point)) return;
    rows_[point.row] |= 1U << point.column;
    points_.push_back(point);
  }

  auto begin() const { return points_.begin(); }
  auto end() const { return points_.end(); }

 private:
  std::array<std::uint32_t, kMaxSize + 1> rows_{};
  std::vector<Point> points_;
};

}  // namespace bokgi::omok
