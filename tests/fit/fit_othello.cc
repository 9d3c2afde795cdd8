// Makes lib/games/othello/weights.bin from nothing but self-play: each generation plays by the
// weights of the one before, solves its endgames, and fits new weights to what its searches found.
#include <algorithm>
#include <bit>
#include <cmath>
#include <iostream>
#include <vector>

#include "games/othello/board.h"
#include "games/othello/evaluation.h"
#include "games/othello/position.h"
#include "games/othello/search.h"
#include "games/random.h"

namespace bokgi::fit {
namespace {

using othello::Bits;
using Table = std::vector<std::int8_t>;

constexpr int kSolvedFrom = 12;
constexpr int kLeastLearnt = 8;
constexpr int kOpeningEmpties = othello::kStageLimits.back();

struct Sample {
  Bits own = 0;
  Bits other = 0;
  float score = 0;
};

struct Turn {
  Sample searched;
  Side side = Side::kBlack;
  bool is_random = false;  // the move that was played
};

othello::Choice Search(const Sample& here, int depth, const Table& weights) {
  const int empties = std::popcount(~(here.own | here.other));
  if (empties <= kSolvedFrom)
    return othello::Solve(here.own, here.other, INT64_MAX, weights)
        .choice.value_or(othello::Choice{});
  // The opening's positions are the fewest, so a shallow search will do there.
  return othello::Estimate(here.own, here.other, empties > 34 ? std::min(depth, 2) : depth,
                           weights);
}

// The solver has to order the moves of bad lines too, so some moves are random.
std::vector<Turn> PlayGame(const Table& weights, int depth, Random& random) {
  const int random_until = 55 - random.Below(8);
  othello::Position position;
  std::vector<Turn> turns;
  for (int empties = 60; empties >= kLeastLearnt && !position.over(); --empties) {
    const Side side = position.next();
    Sample here{position.discs()[side], position.discs()[Opponent(side)]};
    const othello::Choice best = Search(here, depth, weights);
    here.score = static_cast<float>(best.score);
    const bool is_random = empties > random_until || random.Below(12) == 0;
    turns.push_back({here, side, is_random});
    position.Play(othello::BitOf(is_random ? random.Pick(othello::PointsOf(position.legal()))
                                           : best.move.value_or(Point{})));
  }
  return turns;
}

// Random moves, and then only the best, until the search sees by the next stage's weights.
std::vector<Turn> PlayOpening(const Table& weights, Random& random) {
  constexpr int kDepth = 3;
  const int random_until = 58 - random.Below(16);
  othello::Position position;
  std::vector<Turn> turns;
  for (int empties = 60; empties >= kOpeningEmpties - kDepth && !position.over(); --empties) {
    if (empties > random_until) {
      position.Play(othello::BitOf(random.Pick(othello::PointsOf(position.legal()))));
      continue;
    }
    const othello::Choice best =
        othello::Estimate(position.own(), position.other(), kDepth, weights);
    turns.push_back(
        {{position.own(), position.other(), static_cast<float>(best.score)}, position.next()});
    position.Play(othello::BitOf(best.move.value_or(Point{})));
  }
  return turns;
}

// A position's score is a blend of its own search and those after it, as far as best moves were
// played: TD(lambda).
void AddSamples(const std::vector<Turn>& turns, float lambda, std::vector<Sample>& samples) {
  for (std::size_t i = turns.size(); i-- > 0;) {
    Sample sample = turns[i].searched;
    if (i + 1 < turns.size() && !turns[i].is_random) {
      const float later =
          samples.back().score * (turns[i + 1].side == turns[i].side ? 1.0F : -1.0F);
      sample.score += lambda * (later - sample.score);
    }
    samples.push_back(sample);
  }
}

// One step of gradient descent. The mirror image takes the same step, so that symmetric positions
// get the same estimate. Returns the error before it.
float Learn(const Sample& sample, float rate, std::vector<float>& weights) {
  const int empties = std::popcount(~(sample.own | sample.other));
  const int own_moves = std::popcount(othello::LegalMoves(sample.own, sample.other));
  const int other_moves = std::popcount(othello::LegalMoves(sample.other, sample.own));
  const othello::Patterns straight(sample.own, sample.other);
  const othello::Patterns mirrored(othello::Transposed(sample.own),
                                   othello::Transposed(sample.other));
  float error = sample.score;
  straight.ForEachWeight(empties, own_moves, other_moves,
                         [&](std::ptrdiff_t index) { error -= weights[index]; });
  for (const othello::Patterns* patterns : {&straight, &mirrored})
    patterns->ForEachWeight(empties, own_moves, other_moves,
                            [&](std::ptrdiff_t index) { weights[index] += rate * error; });
  return error;
}

Table Fit(std::vector<Sample> samples, Random& random, std::vector<float>& weights) {
  for (std::size_t i = samples.size(); i > 1; --i)
    std::swap(samples[i - 1], samples[random.Below(static_cast<int>(i))]);
  for (const float rate : {0.004F, 0.0015F, 0.0003F}) {
    double squares = 0;
    for (const Sample& sample : samples) squares += std::pow(Learn(sample, rate, weights), 2);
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
  std::vector<float> weights(othello::kWeightCount);
  Table table(weights.size());
  for (const auto& [games, depth] :
       {std::pair{10'000, 1}, {10'000, 1}, {20'000, 2}, {30'000, 2}, {100'000, 2}, {500'000, 4}}) {
    std::vector<Sample> samples;
    for (int i = 0; i < games; ++i) AddSamples(PlayGame(table, depth, random), 0.7F, samples);
    table = Fit(std::move(samples), random, weights);
  }
  return table;
}

// What an early mistake costs shows only some twenty moves later, which is further than the blend
// above carries. So the opening's weights are fitted again, with a blend that reaches the midgame.
Table RefitOpening(Table table) {
  Random random(2);
  std::vector<float> weights;
  for (const std::int8_t weight : table)
    weights.push_back(static_cast<float>(weight) / othello::kWeightsPerDisc);
  for (const int games : {30'000, 30'000, 60'000, 250'000}) {
    std::vector<Sample> samples;
    for (int i = 0; i < games; ++i) AddSamples(PlayOpening(table, random), 0.97F, samples);
    std::erase_if(samples, [](const Sample& it) {
      return std::popcount(~(it.own | it.other)) < kOpeningEmpties;
    });
    table = Fit(std::move(samples), random, weights);
  }
  return table;
}

}  // namespace bokgi::fit

int main() {
  for (const std::int8_t weight : bokgi::fit::RefitOpening(bokgi::fit::FitWeights()))
    std::cout.put(static_cast<char>(weight));
  return std::cout.flush() ? 0 : 1;
}
