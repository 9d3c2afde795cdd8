#include "study/players/casual.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdlib>

#include "games/alkkagi/calls.h"
#include "games/alkkagi/launch.h"

namespace bokgi::casual {
namespace {

// How much a side gains by a stone on an empty point.
int Urgency(const omok::Board& board, Point point, Side side) {
  constexpr unsigned kNear = 0b11011U << (omok::kReach - 2);
  int urgency = 0;
  for (int axis = 0; axis < omok::kAxes; ++axis) {
    const omok::Pattern pattern = board.PatternAt(point, side, axis);
    urgency += (pattern.five() ? 10'000 : 0) + 45 * pattern.fours() +
               (pattern.three_points() != 0 ? 25 : 0) +
               4 * std::popcount(board.WindowAt(point, side, axis).own & kNear);
  }
  return urgency;
}

struct Aim {
  int shooter = 0;
  Vector direction{};  // of length 1
  double speed = 0;
};

int PickStone(const alkkagi::Layout& stones, Side side, Random& random) {
  int skip = random.Below(static_cast<std::size_t>(alkkagi::Count(stones)[side]));
  int index = 0;
  while (stones[index].id.side != side || skip-- > 0) ++index;
  return index;
}

Aim PictureShot(const alkkagi::Layout& stones, Side side, const alkkagi::Surface& surface,
                Random& random) {
  const int shooter = PickStone(stones, side, random);
  const Vector from = ToUnits(stones[shooter].at);
  const Vector to = ToUnits(stones[PickStone(stones, Opponent(side), random)].at);
  const double distance = alkkagi::Length({to.x - from.x, to.y - from.y});
  const Vector straight{(to.x - from.x) / distance, (to.y - from.y) / distance};
  const Vector direction = Turned(straight, random.Between(-0.5, 0.5) / distance);
  const bool is_gentle = random.Below(8) == 0;
  const double slide =
      is_gentle ? distance - random.Between(0.7, 0.9) : distance + random.Between(4, 30);
  return {shooter, direction, alkkagi::SpeedToSlide(slide, surface)};
}

}  // namespace

Point ChooseMove(const othello::Position& position, Random& random) {
  constexpr othello::Bits kCorners = 0x8100000000000081;
  constexpr othello::Bits kBesideCorners = 0x42c300000000c342;
  othello::Bits choices = position.legal();
  if ((choices & ~kBesideCorners) != 0 && random.Below(4) > 0) choices &= ~kBesideCorners;
  if ((choices & kCorners) != 0 && random.Below(4) > 0) choices &= kCorners;
  for (int skip = random.Below(static_cast<std::size_t>(std::popcount(choices))); skip > 0;
       --skip) {
    choices &= choices - 1;
  }
  return othello::PointAt(std::countr_zero(choices));
}

std::optional<Point> ChooseMove(omok::Board board, Side side, omok::Rule rule, Random& random) {
  // The first stones fall anywhere near the middle, or games would repeat the same few openings.
  constexpr int kOpeningStones = 5;
  const bool is_opening = board.stones() < kOpeningStones;
  const int middle = (board.size() + 1) / 2;
  std::optional<Point> best;
  int highest = 0;
  for (int column = 1; column <= board.size(); ++column) {
    for (int row = 1; row <= board.size(); ++row) {
      const Point point{column, row};
      if (!board.IsEmpty(point)) continue;
      const int urgency =
          is_opening ? 0
                     : 5 * Urgency(board, point, side) + 4 * Urgency(board, point, Opponent(side));
      const int worth = urgency - 4 * (std::abs(column - middle) + std::abs(row - middle)) +
                        random.Below(is_opening ? 96 : 24);
      if ((best && worth <= highest) || omok::Judge(board, point, side, rule).foul) continue;
      best = point;
      highest = worth;
    }
  }
  return best;
}

Vector Turned(Vector direction, double angle) {
  const Vector turned{direction.x - angle * direction.y, direction.y + angle * direction.x};
  const double length = alkkagi::Length(turned);
  return {turned.x / length, turned.y / length};
}

alkkagi::Fixed PullFor(Vector direction, double speed, const alkkagi::Surface& surface) {
  // Clear of the shortest pull, even after rounding.
  const double length =
      std::clamp(speed / alkkagi::kSpeedPerPull, alkkagi::kMinPull + 0.01, surface.max_pull());
  return alkkagi::ToThousandths({-direction.x * length, -direction.y * length});
}

Flick ChooseShot(const alkkagi::Layout& stones, Side side, const alkkagi::Surface& surface,
                 Random& random) {
  Aim best;
  int highest = -alkkagi::kMaxStones * 3;
  alkkagi::Outcome outcome;
  // Most shots are quick and rough. Now and then a player studies the board and takes care.
  const bool takes_care = random.Below(8) == 0;
  for (int pictured = takes_care ? 120 : 1 + random.Below(3); pictured > 0; --pictured) {
    const Aim aim = PictureShot(stones, side, surface, random);
    alkkagi::Simulate(
        stones, aim.shooter,
        alkkagi::VelocityOf(PullFor(aim.direction, aim.speed, surface), surface.max_speed), surface,
        outcome);
    const alkkagi::Toll toll = alkkagi::TollOf(outcome.fell, side);
    if (const int worth = 3 * toll.their - 2 * toll.own; worth > highest) {
      best = aim;
      highest = worth;
    }
  }
  const double unsteadiness = takes_care ? 0.001 : 0.05;
  best.direction = Turned(best.direction, unsteadiness * random.Error());
  best.speed *= 1 + unsteadiness * random.Error();
  return {stones[best.shooter].id, PullFor(best.direction, best.speed, surface)};
}

}  // namespace bokgi::casual
