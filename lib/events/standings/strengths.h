// Fits Bradley-Terry strengths to results, by maximum likelihood.
#pragma once

#include <span>
#include <vector>

#include "events/ledger/tournament.h"

namespace bokgi {

// All games against one opponent.
struct Rivalry {
  PlayerIndex opponent = 0;
  float games = 0;
  float won = 0;
  float lost = 0;
  float independence = 1;  // the share of the games that are no replay of another
};
using Rivalries = std::vector<std::vector<Rivalry>>;

// How much a rivalry says about the difference between two log strengths: its Fisher information.
double InformationOf(const Rivalry& rivalry, double lead);

// Sets the group's log strengths, with a mean of 0. Each of its players must lead to each other by
// points taken. Returns false if they had not settled when the work allowed was done.
bool FitLogStrengths(std::span<const PlayerIndex> group, const Rivalries& rivalries,
                     std::vector<double>& log_strengths);

}  // namespace bokgi
