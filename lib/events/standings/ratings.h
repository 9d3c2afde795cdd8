// Elo ratings that fit all of a tournament's played games at once, by maximum likelihood.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "events/ledger/tournament.h"

namespace bokgi {

inline constexpr double kMeanRating = 1600;
// In half of a 95% interval.
inline constexpr double kDeviationsOfMargin = 1.96;

class RatingFit {
 public:
  RatingFit(const Tournament& tournament, RatingMethod method);

  // For each entrant who played someone. Each group has the same mean.
  const std::vector<std::optional<Rating>>& ratings() const { return ratings_; }
  // The standard deviation of one's rating less the other's, if games link the two.
  std::optional<double> DeviationOfLead(PlayerIndex a, PlayerIndex b) const;

 private:
  std::vector<std::optional<Rating>> ratings_;
  std::vector<std::size_t> places_;                            // within the group
  std::vector<std::vector<std::vector<double>>> covariances_;  // by group
};

}  // namespace bokgi
