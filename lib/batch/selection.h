// Choosing among games.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "bokgi/convert.h"
#include "bokgi/record.h"
#include "bokgi/types.h"
#include "record/entry.h"
#include "referee/referee.h"
#include "referee/verdict.h"

namespace bokgi {

// A position of Othello or Omok, under every symmetry.
class WantedPosition {
 public:
  // Where the record's main line ends. Throws Error if it has no such position.
  explicit WantedPosition(const Record& record);
  // In any line.
  bool IsReachedIn(const Record& record) const;

 private:
  using Stones = std::vector<std::pair<Point, Side>>;

  static Stones StonesOf(const Referee& referee);

  v1::Game game_;
  int size_;
  std::vector<Stones> images_;
};

// The conditions of a Selection, made ready to be tried on many games.
class GameFilter {
 public:
  // Throws Error for a date or a position that is none.
  explicit GameFilter(Selection selection);

  bool Accepts(const Entry& entry, const Verdict& verdict) const;

 private:
  Selection selection_;  // with its dates in ISO form
  std::optional<WantedPosition> position_;
};

// In any letter case.
bool Mentions(const std::string& name, const std::string& part);

}  // namespace bokgi
