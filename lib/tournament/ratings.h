// Elo ratings that fit all of a tournament's played games at once, by maximum likelihood.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "tournament/tournament.h"

namespace bokgi {

// For each entrant who played someone. Each group's mean is 1600.
std::vector<std::optional<Rating>> Rate(const Tournament& tournament, RatingMethod method);

}  // namespace bokgi
