// Makes lib/games/othello/weights.bin from nothing but self-play: each generation plays by the
// weights of the one before, solves its endgames, and fits new weights to the scores that came of
// it.
#include <algorithm>
#include <bit>
#include <cmath>
#include <iostream>

#include "base/table.h"
#include "games/othello/board.h"
#include "games/othello/evaluation.h"
#include "games/othello/position.h"
#include "games/othello/search.h"
#include "games/random.h"

namespace bokgi::fit {
namespace {

using othello::Bits;
using Table = std::vector<std::int8_t>;

struct Sample {
  Bits own = 0;
  Bits other = 0;
  float score = 0;
};

// Random moves come first, and only what follows the last of them is learnt from.
void PlayGame(const Table& weights, int depth, Random& random, std::vector<Sample>& samples) {
  constexpr int kSolvedFrom = 12;
  constexpr int kLeastLearnt = 9;
  const int last_random = kSolvedFrom + random.Below(44);
  othello::Position position;
  std::vector<std::pair<Side, Sample>> line;
  for (int empties = 60; !position.over(); --empties) {
    const Side side = position.next();
    const Sample here{position.discs()[side], position.discs()[Opponent(side)]};
    std::optional<Point> move;
    if (empties == last_random + 1 || empties > 54 ||
        (empties > last_random && random.Below(4) == 0)) {
      move = random.Pick(othello::PointsOf(position.legal()));
    } else if (empties > kSolvedFrom) {
      move =
          othello::Estimate(here.own, here.other, empties > last_random ? 1 : depth, weights).move;
    } else {
      move = othello::Solve(here.own, here.other, INT64_MAX, weights)
                 .choice.value_or(othello::Choice{})
                 .move;
    }
    if (empties <= std::min(last_random, 54) && empties >= kLeastLearnt)
      line.emplace_back(side, here);
    position.Play(othello::BitOf(move.value_or(Point{})));
  }
  const BySide<int> score =
      othello::FinalResult(othello::Count(position.discs())).score.value_or(BySide<int>{});
  for (auto& [side, sample] : line)
    samples.push_back(
        {sample.own, sample.other, static_cast<float>(score[side] - score[Opponent(side)])});
}

// One step of gradient descent, on the sample or its mirror image. Returns the error before it.
float Learn(Sample sample, bool mirrored, float rate, std::vector<float>& weights) {
  if (mirrored)
    sample = {othello::Transposed(sample.own), othello::Transposed(sample.other), sample.score};
  const int own_moves = std::popcount(othello::LegalMoves(sample.own, sample.other));
  const int other_moves = std::popcount(othello::LegalMoves(sample.other, sample.own));
  float error = sample.score;
  othello::ForEachWeight(sample.own, sample.other, own_moves, other_moves,
                         [&](int index) { error -= weights[index]; });
  othello::ForEachWeight(sample.own, sample.other, own_moves, other_moves,
                         [&](int index) { weights[index] += rate * error; });
  return error;
}

Table Fit(const std::vector<Sample>& samples, Random& random, std::vector<float>& weights) {
  for (const float rate : {0.004F, 0.002F, 0.001F, 0.0005F}) {
    double squares = 0;
    for (std::size_t i = 0; i < samples.size(); ++i)
      squares += std::pow(Learn(random.Pick(samples), i % 2 == 0, rate, weights), 2);
    std::cerr << ' ' << std::sqrt(squares / static_cast<double>(samples.size()));
  }
  std::cerr << " discs off, on " << samples.size() << " positions\n";
  Table table;
  std::ranges::transform(weights, std::back_inserter(table), [](float weight) {
    return static_cast<std::int8_t>(
        std::clamp(std::lround(weight * othello::kWeightsPerDisc), -127L, 127L));
  });
  return table;
}

}  // namespace

Table FitWeights() {
  Random random(1);
  std::vector<float> weights(std::size_t{othello::kStages} * othello::kStageSize);
  Table table(weights.size());
  for (const auto& [games, depth] :
       {std::pair{20'000, 1}, {30'000, 1}, {40'000, 2}, {150'000, 2}}) {
    std::vector<Sample> samples;
    for (int i = 0; i < games; ++i) PlayGame(table, depth, random, samples);
    table = Fit(samples, random, weights);
  }
  return table;
}

}  // namespace bokgi::fit

int main() {
  for (const std::int8_t weight : bokgi::fit::FitWeights())
    std::cout.put(static_cast<char>(weight));
  return std::cout.flush() ? 0 : 1;
}
