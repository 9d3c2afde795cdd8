// Compiled once for each instruction set, as lanes.cc is. Here a vector holds one board's four
// directions, and the newer sets also bring instructions for counting bits.
#include "games/othello/search.h"

#include <algorithm>
#include <array>
#include <utility>

#include "games/othello/stability.h"
#include "games/othello/transpositions.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "games/othello/search.cc"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace bokgi::othello::HWY_NAMESPACE {
namespace {

#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::FixedTag<Bits, 4>;
using Four = hn::Vec<Tag>;
using Directions = std::array<Bits, 4>;

alignas(32) constexpr Directions kSteps = {1, 8, 9, 7};
alignas(32) constexpr Directions kInner = {kInnerColumns, ~Bits{0}, kInnerColumns, kInnerColumns};

// From each square to the edge: toward the higher bits, and toward the lower.
alignas(32) constexpr auto kRays = [] {
  constexpr std::array<Point, 4> kWays = {{{1, 0}, {0, 1}, {1, 1}, {-1, 1}}};
  std::array<std::array<Directions, 2>, kSquares> rays{};
  for (int square = 0; square < kSquares; ++square) {
    for (int i = 0; i < 8 * kSize; ++i) {
      const int distance = (i % 8 < 4 ? 1 : -1) * (i / 8 + 1);
      const Point at{PointAt(square).column + distance * kWays[i % 4].column,
                     PointAt(square).row + distance * kWays[i % 4].row};
      if (OnBoard(at)) rays[square][i % 8 / 4][i % 4] |= BitOf(at);
    }
  }
  return rays;
}();

HWY_INLINE Bits Union(Four four) {
  const hn::Half<Tag> half;
  const auto two = hn::Or(hn::LowerHalf(half, four), hn::UpperHalf(half, four));
  return hn::GetLane(hn::Or(two, hn::Shuffle01(two)));
}

HWY_INLINE Bits MovesOf(Bits own, Bits other) {
  const Four step = hn::Load(Tag(), kSteps.data());
  const Four stride = step + step;
  const Four through = hn::Set(Tag(), other) & hn::Load(Tag(), kInner.data());
  Four up = through & (hn::Set(Tag(), own) << step);
  Four down = through & (hn::Set(Tag(), own) >> step);
  up = hn::OrAnd(up, through, up << step);
  down = hn::OrAnd(down, through, down >> step);
  const Four up_pairs = through & (through << step);
  const Four down_pairs = up_pairs >> step;
  for (int i = 0; i < 2; ++i) {
    up = hn::OrAnd(up, up_pairs, up << stride);
    down = hn::OrAnd(down, down_pairs, down >> stride);
  }
  return Union((up << step) | (down >> step)) & ~(own | other);
}

// A run flips if the first square of its ray that is not the other side's is an own one.
HWY_INLINE Bits FlipsOf(int square, Bits own, Bits other) {
  const Four none = hn::Zero(Tag());
  const Four step = hn::Load(Tag(), kSteps.data());
  const Four owns = hn::Set(Tag(), own);
  const Four others = hn::Set(Tag(), other);
  const Four rising = hn::Load(Tag(), kRays[square][0].data());
  const Four stops = hn::AndNot(others, rising);
  const Four first = stops & (none - stops) & owns;
  const Four up = hn::IfThenZeroElse(first == none, (first - hn::Set(Tag(), 1)) & rising);
  const Four falling = hn::Load(Tag(), kRays[square][1].data());
  Four beyond = hn::AndNot(others, falling);
  beyond = beyond | (beyond >> step);
  beyond = beyond | (beyond >> (step + step));
  beyond = beyond | (beyond >> hn::ShiftLeft<2>(step));
  const Four last = hn::AndNot(beyond >> step, owns & falling);
  return Union(up | hn::IfThenZeroElse(last == none, hn::AndNot(beyond, falling)));
}

#else

HWY_INLINE Bits MovesOf(Bits own, Bits other) { return LegalMoves(own, other); }
HWY_INLINE Bits FlipsOf(int square, Bits own, Bits other) {
  return Flips(Bits{1} << square, own, other);
}

#endif

constexpr Bits kCorners = 0x8100000000000081;
constexpr Bits kBesideCorners = 0x42c300000000c342;
constexpr std::array<Bits, 4> kQuarters = {0x0f0f0f0f, 0xf0f0f0f0, 0x0f0f0f0f00000000,
                                           0xf0f0f0f000000000};
constexpr int kWorst = -kSquares - 1;

HWY_INLINE int Population(Bits bits) { return __builtin_popcountll(bits); }
HWY_INLINE int TakeSquare(Bits& bits) {
  return __builtin_ctzll(std::exchange(bits, bits & (bits - 1)));
}

HWY_INLINE int FinalScore(Bits own, Bits other) {
  const int lead = Population(own) - Population(other);
  const int empties = Population(~(own | other));
  return lead + (lead > 0 ? empties : 0) - (lead < 0 ? empties : 0);
}

// The last move of a region is worth having, so those with an odd number of empties come first.
HWY_INLINE Bits OddQuarters(Bits empty) {
  Bits odd = 0;
  for (const Bits quarter : kQuarters)
    odd |= quarter & -static_cast<Bits>(Population(empty & quarter) & 1);
  return odd;
}

// A move, as the position that it leaves to the other side. No default values: lists of them are
// made at every node.
struct Child {
  Bits own;
  Bits other;
  int square;
  int cost;  // the lowest is tried first
};

class Children {
 public:
  // NOLINTNEXTLINE(*-member-init)
  HWY_INLINE Children(Bits own, Bits other, Bits moves) {
    while (moves != 0) {
      const int square = TakeSquare(moves);
      const Bits flips = FlipsOf(square, own, other);
      all_[size_++] = {other ^ flips, own | flips | Bits{1} << square, square, 0};
    }
  }

  Child* begin() { return all_.data(); }
  Child* end() { return all_.data() + size_; }

  // Most nodes need only one or two, so they are not sorted.
  HWY_INLINE const Child& PutCheapestAt(Child* place) {
    Child* cheapest = place;
    for (Child* child = place + 1; child != end(); ++child)
      cheapest = child->cost < cheapest->cost ? child : cheapest;
    std::swap(*place, *cheapest);
    return *place;
  }

 private:
  std::array<Child, kSquares> all_;
  std::size_t size_ = 0;
};

// NOLINTBEGIN(misc-no-recursion): each level fills a square.

// In eighths of a disc.
class Estimator {
 public:
  explicit Estimator(Weights weights) : weights_(weights) {}

  int Evaluate(Bits own, Bits other) const {
    const int own_moves = Population(MovesOf(own, other));
    const int other_moves = Population(MovesOf(other, own));
    if (own_moves == 0)
      return other_moves == 0 ? kWeightsPerDisc * FinalScore(own, other) : -Evaluate(other, own);
    int sum = 0;
    ForEachWeight(own, other, own_moves, other_moves, [&](int index) { sum += weights_[index]; });
    return std::clamp(sum, 1 - kMost, kMost - 1);
  }

  int Search(Bits own, Bits other, int depth, int alpha, int beta,
             int* best_square = nullptr) const {
    if (depth == 0) return Evaluate(own, other);
    const Bits moves = MovesOf(own, other);
    if (moves == 0)
      return MovesOf(other, own) == 0 ? Evaluate(own, other)
                                      : -Search(other, own, depth, -beta, -alpha);
    Children children(own, other, moves);
    for (Child& child : children) child.cost = depth > 1 ? Evaluate(child.own, child.other) : 0;
    int best = -kMost - 1;
    for (Child* place = children.begin(); place != children.end() && best < beta; ++place) {
      const Child& child = depth > 1 ? children.PutCheapestAt(place) : *place;
      const int score = -Search(child.own, child.other, depth - 1, -beta, -std::max(alpha, best));
      if (score > best && best_square != nullptr) *best_square = child.square;
      best = std::max(best, score);
    }
    return best;
  }

  static constexpr int kMost = kWeightsPerDisc * kSquares;

 private:
  Weights weights_;
};

// Each search asks only whether the score is above `alpha`, and returns a bound on that side of it.
class Solver {
 public:
  Solver(int empties, std::int64_t most_work, Weights weights)
      : known_(std::clamp(empties - 4, 4, 20)), estimator_(weights), most_work_(most_work) {}

  // Closes in on the score from an estimate of it.
  Solution Run(Bits own, Bits other) {
    const int empties = Population(~(own | other));
    const int depth = std::clamp(empties - 14, 0, 8);
    int guess = estimator_.Search(own, other, depth, -Estimator::kMost, Estimator::kMost) /
                (2 * kWeightsPerDisc) * 2;
    Bounds proven{kWorst - 1, kSquares};
    while (proven.lower < proven.upper && work_ < most_work_) {
      const int alpha = std::clamp(guess, proven.lower + 2, int{proven.upper}) - 1;
      int square = kSquares;
      guess = SearchDeep(own, other, alpha, empties, &square);
      (guess > alpha ? proven.lower : proven.upper) = static_cast<std::int8_t>(guess);
      if (guess > alpha) proven.move = static_cast<std::uint8_t>(square);
    }
    if (work_ >= most_work_) return {std::nullopt, work_};
    return {Choice{static_cast<double>(proven.lower),
                   proven.move < kSquares ? std::optional(PointAt(proven.move)) : std::nullopt},
            work_};
  }

 private:
  static constexpr int kFewEmpties = 6;

  HWY_INLINE int SearchLast(Bits own, Bits other, int square, int alpha) {
    ++work_;
    const int even = 2 * Population(own) - kSquares;
    if (const Bits flips = FlipsOf(square, own, other)) return even + 2 + 2 * Population(flips);
    const int untaken = even >= 0 ? even + 2 : even;
    if (untaken <= alpha) return untaken;
    const Bits flips = FlipsOf(square, other, own);
    return flips != 0 ? even - 2 * Population(flips) : untaken;
  }

  // The other side's stable discs bound the score. Above any `alpha` if they are not worth
  // counting.
  static HWY_INLINE int MostByStability(Bits own, Bits other, int alpha, bool is_promising) {
    if (!is_promising || kSquares - 2 * Population(other) > alpha) return alpha + 1;
    return kSquares - 2 * Population(StableDiscs(other, own));
  }

  // So near the end, ordering moves costs more than it saves. kWorst if there is no move.
  template <int kEmpties>
  HWY_INLINE int BestOfFew(Bits own, Bits other, int alpha, Bits odd) {
    const Bits candidates = kEmpties > 2 ? MovesOf(own, other) : ~(own | other);
    int best = kWorst;
    for (Bits moves : {candidates & odd, candidates & ~odd}) {
      while (moves != 0) {
        const Bits good = kEmpties > 3 ? moves & ~kBesideCorners : 0;
        const int square = __builtin_ctzll(good != 0 ? good : moves);
        moves ^= Bits{1} << square;
        const Bits flips = FlipsOf(square, own, other);
        if (flips == 0) continue;
        const Bits then_odd =
            kEmpties > 3 ? odd ^ kQuarters[(square >> 2 & 1) + (square >> 4 & 2)] : 0;
        best =
            std::max(best, -SearchFew<kEmpties - 1>(other ^ flips, own | flips | Bits{1} << square,
                                                    -alpha - 1, then_odd));
        if (best > alpha) return best;
      }
    }
    return best;
  }

  template <int kEmpties>
  int SearchFew(Bits own, Bits other, int alpha, Bits odd, bool has_passed = false) {
    if constexpr (kEmpties == 1) {
      return SearchLast(own, other, __builtin_ctzll(~(own | other)), alpha);
    } else {
      ++work_;
      const int most =
          MostByStability(own, other, alpha, kEmpties >= 4 && alpha >= 2 * kEmpties + 4);
      if (most <= alpha) return most;
      const int best = BestOfFew<kEmpties>(own, other, alpha, odd);
      if (best != kWorst) return best;
      return has_passed ? FinalScore(own, other)
                        : -SearchFew<kEmpties>(other, own, -alpha - 1, odd, true);
    }
  }

  HWY_INLINE int Search(Bits own, Bits other, int alpha, int empties) {
    if (empties == kFewEmpties)
      return SearchFew<kFewEmpties>(own, other, alpha, OddQuarters(~(own | other)));
    return SearchDeep(own, other, alpha, empties);
  }

  // Few replies make a small tree. Far from the end, it also pays to look which move is good.
  HWY_INLINE void Price(Children& children, int alpha, int empties, int hint) {
    constexpr int kEvaluatedFrom = 10;
    const Bits odd = OddQuarters(~(children.begin()->own | children.begin()->other) |
                                 Bits{1} << children.begin()->square);
    const int depth = std::max(0, (empties - 13) / 2);
    const int ceiling = kWeightsPerDisc * (12 - alpha);
    for (Child& child : children) {
      const Bits replies = MovesOf(child.own, child.other);
      const Bits bit = Bits{1} << child.square;
      child.cost = 16 * (Population(replies) + Population(replies & kCorners));
      if (empties < kEvaluatedFrom) {
        child.cost += ((bit & kBesideCorners) != 0 ? 6 : 0) - ((bit & kCorners) != 0 ? 12 : 0) -
                      ((bit & odd) != 0 ? 8 : 0);
      } else if (child.square != hint) {
        child.cost += estimator_.Search(child.own, child.other, depth, -Estimator::kMost, ceiling);
      }
      if (child.square == hint) child.cost = -4 * Estimator::kMost;
    }
  }

  // At the root, where `best_square` is wanted, nothing is cut short.
  int SearchDeep(Bits own, Bits other, int alpha, int empties, int* best_square = nullptr) {
    if (++work_ >= most_work_) return 0;
    const Bits moves = MovesOf(own, other);
    if (moves == 0)
      return MovesOf(other, own) == 0 ? FinalScore(own, other)
                                      : -SearchDeep(other, own, -alpha - 1, empties);
    const bool is_kept = empties > kFewEmpties + 1;
    Bounds bounds = is_kept ? known_.Find(own, other) : Bounds{};
    if (best_square == nullptr) {
      if (bounds.lower > alpha) return bounds.lower;
      if (bounds.upper <= alpha) return bounds.upper;
      const int most = MostByStability(own, other, alpha, alpha >= 2 * empties);
      if (most <= alpha) return most;
    }
    Children children(own, other, moves);
    if (empties > kFewEmpties + 2) Prefetch(children);
    int best = empties >= 12 ? RefutedByAChild(children, alpha, bounds) : kWorst;
    if (best <= alpha && (moves & (moves - 1)) != 0) Price(children, alpha, empties, bounds.move);
    for (Child* place = children.begin(); place != children.end() && best <= alpha; ++place) {
      const Child& child = children.PutCheapestAt(place);
      best = std::max(best, -Search(child.own, child.other, -alpha - 1, empties - 1));
      if (best > alpha) bounds.move = static_cast<std::uint8_t>(child.square);
    }
    (best > alpha ? bounds.lower : bounds.upper) = static_cast<std::int8_t>(best);
    if (is_kept) known_.Keep(own, other, bounds, empties);
    if (best_square != nullptr) *best_square = bounds.move;
    return best;
  }

  HWY_INLINE void Prefetch(Children& children) const {
    for (const Child& child : children) known_.Prefetch(child.own, child.other);
  }

  // A score above `alpha` that is already known to follow from some move, or else kWorst.
  HWY_INLINE int RefutedByAChild(Children& children, int alpha, Bounds& bounds) const {
    for (const Child& child : children) {
      const int least = -known_.Find(child.own, child.other).upper;
      if (least <= alpha) continue;
      bounds.move = static_cast<std::uint8_t>(child.square);
      return least;
    }
    return kWorst;
  }

  Transpositions known_;
  Estimator estimator_;
  std::int64_t most_work_;
  std::int64_t work_ = 0;
};

// NOLINTEND(misc-no-recursion)

}  // namespace

Solution SolveHere(Bits own, Bits other, std::int64_t most_work, Weights weights) {
  return Solver(Population(~(own | other)), most_work, weights).Run(own, other);
}

Choice EstimateHere(Bits own, Bits other, int depth, Weights weights) {
  int square = kSquares;
  const int score = Estimator(weights).Search(own, other, depth, -Estimator::kMost - 1,
                                              Estimator::kMost + 1, &square);
  return {static_cast<double>(score) / kWeightsPerDisc,
          square < kSquares ? std::optional(PointAt(square)) : std::nullopt};
}

}  // namespace bokgi::othello::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bokgi::othello {

HWY_EXPORT(SolveHere);
HWY_EXPORT(EstimateHere);

Solution Solve(Bits own, Bits other, std::int64_t most_work, Weights weights) {
  return HWY_DYNAMIC_DISPATCH(SolveHere)(own, other, most_work, weights);
}

Choice Estimate(Bits own, Bits other, int depth, Weights weights) {
  return HWY_DYNAMIC_DISPATCH(EstimateHere)(own, other, depth, weights);
}

}  // namespace bokgi::othello
#endif
