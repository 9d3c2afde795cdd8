// Choosing among games.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "batch/batch.h"
#include "bokgi/record.h"
#include "bokgi/types.h"
#include "record/entry.h"
#include "record/referee.h"
#include "record/verdict.h"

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

// A game is chosen if it meets each condition that is set, and of a list any one item.
struct Selection {
  // Parts of names, in any letter case.
  std::vector<std::string> players{};
  std::string black{};
  std::string white{};
  std::string event{};
  // In ISO form, to any precision; both are included.
  std::string since{};
  std::string until{};
  std::vector<v1::Winner> results{};
  IndexRange length{0};
  std::optional<bool> is_valid{};
  std::vector<Call> calls{};
  std::optional<WantedPosition> position{};
};

// In any letter case.
bool Mentions(const std::string& name, const std::string& part);

bool IsSelected(const Selection& selection, const Entry& entry, const Verdict& verdict);

}  // namespace bokgi
