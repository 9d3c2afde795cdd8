// Othello's searches. Scores are final disc differences for `own`, who is to move, with the empty
// squares given to the winner.
#pragma once

#include <cstdint>
#include <optional>

#include "bokgi/types.h"
#include "games/othello/board.h"
#include "games/othello/evaluation.h"

namespace bokgi::othello {

struct Choice {
  double score = 0;
  std::optional<Point> move{};  // none if `own` has to pass, or the game is over
};

struct Solution {
  std::optional<Choice> choice{};  // none if the work ran out
  std::int64_t work = 0;           // positions visited
};

// By perfect play.
Solution Solve(Bits own, Bits other, std::int64_t most_work, Weights weights = FittedWeights());
// By the evaluation, `depth` moves ahead.
Choice Estimate(Bits own, Bits other, int depth, Weights weights = FittedWeights());

}  // namespace bokgi::othello
