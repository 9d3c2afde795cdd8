// Finds the typing errors in a table of results, where no replay can help.
#pragma once

#include <compare>
#include <cstdint>
#include <functional>
#include <vector>

#include "events/ledger/tournament.h"

namespace bokgi {

using AuditSink = std::function<void(AuditItem)>;

// One game in a named round, as one of its players had it.
struct Seating {
  PlayerIndex player = 0;
  std::uint32_t round = 0;
  PlayerIndex opponent = 0;
  bool has_moves = false;
  Side side = Side::kBlack;
  std::uint8_t half_points = 0;

  auto operator<=>(const Seating&) const = default;
};

// Two opponents in a round, two results for a pair, more games than rounds, and a name that is a
// typing error for another. The tournament has no absences filled in yet. In a knockout a draw is
// played again.
void FindTypingErrors(const Tournament& tournament, std::vector<Seating> seatings,
                      const AuditSink& note);

}  // namespace bokgi
