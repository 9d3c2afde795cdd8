// The search that looks some moves ahead, and then trusts the evaluation.
// Highway includes this once for each instruction set.
#if defined(BOKGI_OTHELLO_ESTIMATOR_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BOKGI_OTHELLO_ESTIMATOR_INL_H
#undef BOKGI_OTHELLO_ESTIMATOR_INL_H
#else
#define BOKGI_OTHELLO_ESTIMATOR_INL_H
#endif

#include <hwy/highway.h>

#include <algorithm>

#include "games/heartbeat.h"
#include "games/othello/evaluation.h"
#include "games/othello/moves_inl.h"

HWY_BEFORE_NAMESPACE();
namespace bokgi::othello::HWY_NAMESPACE {

// NOLINTBEGIN(misc-no-recursion): each level fills a square.

// Scores are in eighths of a disc.
class Estimator {
 public:
  static constexpr int kMost = kWeightsPerDisc * kSquares;

  // What is at or beyond an end needs to be only a bound.
  struct Window {
    int alpha = -kMost - 1;
    int beta = kMost + 1;
  };

  struct Best {
    int score = -kMost - 1;
    int square = kSquares;
  };

  explicit Estimator(Weights weights) : weights_(weights.data()) {}

  // Positions visited.
  std::int64_t work() const { return work_; }

  int Search(Bits own, Bits other, const Patterns& patterns, int depth, Window window) {
    ++work_;
    const Bits moves = MovesOf(own, other);
    if (moves == 0) return SearchAfterPass(own, other, patterns, depth, window);
    if (depth == 0) return Evaluate(own, other, patterns, moves);
    return BestOf(moves, own, other, patterns, depth, window).score;
  }

  Best BestOf(Bits moves, Bits own, Bits other, const Patterns& patterns, int depth,
              Window window) {
    if (depth >= kSlowDepth) Heartbeat::Beat();
    return depth <= 1 ? BestOfLast(moves, own, other, patterns, window.beta)
                      : BestOfDeep(moves, own, other, patterns, depth, window);
  }

 private:
  // A shallower search takes a few milliseconds at most.
  static constexpr int kSlowDepth = 6;

  HWY_INLINE int Evaluate(Bits own, Bits other, const Patterns& patterns, Bits moves) const {
    int sum = 0;
    patterns.ForEachWeight(Population(~(own | other)), Population(moves),
                           Population(MovesOf(other, own)),
                           [&](std::ptrdiff_t index) { sum += weights_[index]; });
    return std::clamp(sum, 1 - kMost, kMost - 1);
  }

  int SearchAfterPass(Bits own, Bits other, const Patterns& patterns, int depth, Window window) {
    if (MovesOf(other, own) == 0) return kWeightsPerDisc * FinalScore(own, other);
    Patterns passed = patterns;
    passed.Pass();
    return -Search(other, own, passed, depth, {-window.beta, -window.alpha});
  }

  HWY_INLINE Best BestOfLast(Bits moves, Bits own, Bits other, const Patterns& patterns, int beta) {
    Best best;
    while (moves != 0 && best.score < beta) {
      const int square = TakeSquare(moves);
      const Bits flips = FlipsOf(square, own, other);
      const int score = -Search(other ^ flips, own | flips | Bits{1} << square,
                                patterns.After(square, flips), 0, {});
      if (score > best.score) best = {score, square};
    }
    return best;
  }

  // After the first move, a narrow window is usually enough to show that another is no better.
  Best BestOfDeep(Bits moves, Bits own, Bits other, const Patterns& patterns, int depth,
                  Window window) {
    Children children(own, other, moves);
    const int glance = std::max(0, depth - 4) / 2;
    for (Child& child : children)
      child.cost = Search(child.own, child.other, child.PatternsFrom(patterns, other), glance, {});
    Best best;
    for (Child* place = children.begin(); place != children.end() && best.score < window.beta;
         ++place) {
      const Child& child = children.PutCheapestAt(place);
      const Patterns after = child.PatternsFrom(patterns, other);
      const int alpha = std::max(window.alpha, best.score);
      const int beta = place == children.begin() || depth < 4 ? window.beta : alpha + 1;
      int score = -Search(child.own, child.other, after, depth - 1, {-beta, -alpha});
      if (score >= beta && score < window.beta)
        score = -Search(child.own, child.other, after, depth - 1, {-window.beta, 1 - score});
      if (score > best.score) best = {score, child.square};
    }
    return best;
  }

  const std::int8_t* weights_;
  std::int64_t work_ = 0;
};

// NOLINTEND(misc-no-recursion)

}  // namespace bokgi::othello::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
