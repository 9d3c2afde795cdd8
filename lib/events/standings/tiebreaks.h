// Each tie-break is a sum of terms, one for each encounter, so that it can be explained.
// docs/scoring.md defines them.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "bokgi/types.h"
#include "events/ledger/tournament.h"
#include "formats/entries/headings.h"

namespace bokgi {

std::vector<Tiebreak> DefaultTiebreaks(const Tournament& tournament);

struct Term {
  // Where the points that it is made from come from.
  enum class Basis : std::uint8_t {
    kPlain,
    kOpponentWithDraws,
    kDummy,
    kCappedDummy,
    kOwnPoints,
    kWithdrawn,
    kForfeit,
    kNoDiscs,
    kRest,
    kUnfinished
  };

  double value = 0;
  double points = 0;  // the opponent's, or what stands in for them
  int discs = 0;
  Basis basis = Basis::kPlain;
  bool is_cut = false;
};

class Tiebreaker {
 public:
  Tiebreaker(const Tournament& tournament, const RankingOptions& options);

  double points(PlayerIndex player) const { return points_[player]; }
  double brightwell_constant() const { return constant_; }

  // `tied` is in order, and matters only to kDirect.
  std::vector<Term> TermsOf(Tiebreak tiebreak, PlayerIndex player,
                            std::span<const PlayerIndex> tied) const;
  // For each of the players who are tied so far.
  std::vector<double> ValuesOf(Tiebreak tiebreak, std::span<const PlayerIndex> tied) const;
  bool HaveAllMet(std::span<const PlayerIndex> tied) const;

 private:
  Term OpponentTerm(PlayerIndex player, const Encounter& encounter) const;
  Term BrightwellTerm(PlayerIndex player, const Encounter& encounter) const;
  Term TermOf(Tiebreak tiebreak, PlayerIndex player, const Encounter& encounter) const;
  bool HasWithdrawn(PlayerIndex player) const;
  bool IsMeeting(const Encounter& encounter) const;

  const Tournament& tournament_;
  TiebreakRules rules_;
  PointScale scale_;
  std::vector<double> points_;
  std::vector<int> last_absences_;  // which count as draws for their opponents
  double rounds_ = 1;
  double constant_ = 0;
};

}  // namespace bokgi
