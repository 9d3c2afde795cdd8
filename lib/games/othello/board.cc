#include "games/othello/board.h"

namespace bokgi::othello {
namespace {

// Unbroken runs of `through` that begin next to `from`, in the two directions of one axis.
struct Runs {
  Bits up;
  Bits down;
};

template <int kStep>
Runs RunsFrom(Bits from, Bits through) {
  Bits up = (from << kStep) & through;
  Bits down = (from >> kStep) & through;
  up |= (up << kStep) & through;
  down |= (down >> kStep) & through;
  // A run is at most six long, so two double strides finish it.
  const Bits up_pairs = through & (through << kStep);
  const Bits down_pairs = up_pairs >> kStep;
  for (int stride = 0; stride < 2; ++stride) {
    up |= (up << 2 * kStep) & up_pairs;
    down |= (down >> 2 * kStep) & down_pairs;
  }
  return {up, down};
}

template <int kStep>
Bits MovesAlong(Bits own, Bits other) {
  const auto [up, down] = RunsFrom<kStep>(own, other);
  return (up << kStep) | (down >> kStep);
}

template <int kStep>
Bits FlipsAlong(Bits move, Bits own, Bits other) {
  const auto [up, down] = RunsFrom<kStep>(move, other);
  const auto enclosed = [own](Bits run, Bits beyond) { return run & -Bits{(beyond & own) != 0}; };
  return enclosed(up, up << kStep) | enclosed(down, down >> kStep);
}

}  // namespace

std::vector<Point> PointsOf(Bits bits) {
  std::vector<Point> points;
  for (; bits != 0; bits &= bits - 1) points.push_back(PointAt(std::countr_zero(bits)));
  return points;
}

Bits LegalMoves(Bits own, Bits other) {
  const Bits inner = other & kInnerColumns;
  const Bits ends = MovesAlong<1>(own, inner) | MovesAlong<7>(own, inner) |
                    MovesAlong<8>(own, other) | MovesAlong<9>(own, inner);
  return ends & ~(own | other);
}

Bits Flips(Bits move, Bits own, Bits other) {
  const Bits inner = other & kInnerColumns;
  return FlipsAlong<1>(move, own, inner) | FlipsAlong<7>(move, own, inner) |
         FlipsAlong<8>(move, own, other) | FlipsAlong<9>(move, own, inner);
}

Result FinalResult(BySide<int> discs) {
  const int empties = kSquares - discs.black - discs.white;
  Result result{.reason = empties == 0 ? Reason::kFull : Reason::kBlocked};
  if (discs.black == 0 || discs.white == 0) result.reason = Reason::kWipeout;
  if (discs.black == discs.white) {
    discs = {kSquares / 2, kSquares / 2};
  } else {
    const Side winner = discs.black > discs.white ? Side::kBlack : Side::kWhite;
    discs[winner] += empties;
    result.winner = winner;
  }
  result.score = discs;
  return result;
}

}  // namespace bokgi::othello
