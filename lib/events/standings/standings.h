// A tournament, ranked.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "events/ledger/tournament.h"
#include "events/standings/knockout.h"
#include "events/standings/ratings.h"
#include "events/standings/tiebreaks.h"

namespace bokgi {

struct Standing {
  PlayerIndex player = 0;
  int rank = 0;
  // Byes and forfeits are among them.
  std::int64_t wins = 0;
  std::int64_t draws = 0;
  std::int64_t losses = 0;
  double points = 0;
  std::vector<double> tiebreaks{};
  std::optional<Rating> rating{};

  std::int64_t games() const { return wins + draws + losses; }
};

struct Standings {
  Tournament tournament{};
  RankingOptions options{};
  std::vector<Tiebreak> tiebreaks{};
  std::vector<Standing> rows{};  // in order of rank, and of name within one
  std::optional<Bracket> bracket{};
  int rating_groups = 0;
  bool is_one_of_several = false;

  const Entrant& entrant(const Standing& row) const { return tournament.entrants[row.player]; }
};

struct ScoreDetails {
  std::vector<Standings> tables;
};

std::span<const Standings> StandingsOf(const Scores& scores);

Standings Rank(Tournament tournament, const RankingOptions& options);

// Not in a knockout, nor where most players have too few games to place them.
bool HasMeaningfulRatings(const Standings& standings);

// Adds an item if the fit of the ratings was stopped before it had settled.
void AuditRatings(const Standings& standings, Audit& audit);

// Those who are level with a player on points and on the first `tiebreaks` tie-breaks, in order.
std::vector<PlayerIndex> TiedWith(const Standings& standings, const Standing& row,
                                  std::size_t tiebreaks);

}  // namespace bokgi
