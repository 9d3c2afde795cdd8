// Which games of an input are wanted.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "bokgi/record.h"
#include "bokgi/step.h"
#include "bokgi/types.h"

namespace bokgi {

// Both ends are included.
struct IndexRange {
  std::int64_t first = 1;
  std::int64_t last = std::numeric_limits<std::int64_t>::max();

  bool operator==(const IndexRange&) const = default;
};

// A game is selected if it meets each condition that is set, and of a list any one item.
struct Selection {
  // A part of a name, or its words in any order, in any letter case. A player may also be an id.
  std::vector<std::string> players{};
  std::vector<std::string> opponents{};  // of those players
  std::string black{};
  std::string white{};
  std::string event{};
  // Dates in any usual spelling and to any precision; both are included.
  std::string since{};
  std::string until{};
  std::vector<v1::Winner> results{};
  IndexRange length{0};  // in moves or shots
  std::optional<bool> is_valid{};
  std::vector<Call> calls{};
  // In either language: "Tiger", "화월", or Renju's "D4". Those that branch from one count as it.
  std::vector<std::string> openings{};
  // Some line reaches the end of this record's main line, under any symmetry.
  std::optional<Record> position{};

  // Among the games that meet all the above, and under any symmetry. Each takes 64 bytes a game,
  // and has the input read more than once.
  bool unique = false;        // drops a game whose moves came before
  bool drops_starts = false;  // drops a game that is the start of another

  // Words from one player's name, the event and the date; or two players, as "Kim vs Lee".
  std::string search{};
};

}  // namespace bokgi
