// Elo ratings that fit all of a tournament's played games at once, by maximum likelihood.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "tournament/tournament.h"

namespace bokgi {

enum class RatingMethod : std::uint8_t { kMaximumLikelihood, kGomocup };

struct Rating {
  double elo = 0;
  double margin = 0;  // half of the 95% interval
  int group = 0;      // players of different groups are linked by no chain of games
  bool has_settled = true;
};

// For each entrant who played someone. Each group's mean is 1600.
std::vector<std::optional<Rating>> Rate(const Tournament& tournament, RatingMethod method);

}  // namespace bokgi
