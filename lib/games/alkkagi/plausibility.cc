#include "games/alkkagi/plausibility.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

#include "games/alkkagi/engine_search.h"
#include "games/alkkagi/slide.h"

namespace bokgi::alkkagi {
namespace {

using Kind = Implausibility::Kind;

// A place as the shooter sees it.
struct Bearing {
  double along = 0;
  double aside = 0;

  double from_line() const { return along > 0 ? aside : Length({along, aside}); }
};

Bearing BearingOf(Vector at, Vector from, Vector direction) {
  const Vector to = {at.x - from.x, at.y - from.y};
  const double length = Length(direction);
  if (length == 0) return {0, Length(to)};
  return {(to.x * direction.x + to.y * direction.y) / length,
          std::abs(to.x * direction.y - to.y * direction.x) / length};
}

// Where a stone rests, or nothing if it fell.
std::optional<Fixed> RestOf(const RestingStone& stone, const ObservedShot& shot) {
  const std::optional<int> index = IndexOf(shot.after, stone.id);
  return index ? std::optional(shot.after[*index].at) : std::nullopt;
}

// A contact never turns a stone right round, so none strays from the shooter's start even twice as
// far as the farthest of them rests. That says nothing once one has fallen.
std::optional<Implausibility> CheckReach(const ObservedShot& shot) {
  if (!shot.knows_rest) return std::nullopt;
  const Vector start = ToUnits(shot.before[shot.shooter].at);
  const auto from_start = [&](Fixed at) {
    return Length({ToUnits(at).x - start.x, ToUnits(at).y - start.y});
  };
  Layout changed = shot.before;
  std::erase_if(changed,
                [&](const RestingStone& stone) { return RestOf(stone, shot) == stone.at; });
  std::ranges::stable_sort(changed, {},
                           [&](const RestingStone& stone) { return from_start(stone.at); });
  double farthest = 0;
  for (const RestingStone& stone : changed) {
    const std::optional<Fixed> rest = RestOf(stone, shot);
    const double gap = from_start(stone.at) - (2 * farthest + 2 * ToUnits(shot.diameter));
    if (gap > 1 && !rest) return Implausibility{Kind::kFellUntouched, stone.id, gap};
    if (!rest) break;
    farthest = std::max({farthest, from_start(stone.at), from_start(*rest)});
  }
  return std::nullopt;
}

// The line that the shooter sets out on, and what was seen beside it.
class LineOfShot {
 public:
  explicit LineOfShot(const ObservedShot& shot) : shot_(shot), diameter_(ToUnits(shot.diameter)) {}

  std::optional<Implausibility> Check() const {
    std::optional<Implausibility> found = CheckShooter();
    for (const RestingStone& stone : shot_.before) {
      if (stone.id == shooter().id) continue;
      const Bearing bearing = BearingTo(stone.at);
      const double gap = bearing.from_line() - diameter_;
      const bool is_in_reach = gap < Leeway(bearing);
      if (is_in_reach && MayHaveMoved(stone)) return CheckReach(shot_);
      if (!RestOf(stone, shot_)) {
        found = {Kind::kFellUntouched, stone.id, gap};
      } else if (HasClearlyMoved(stone)) {
        found = {Kind::kMovedUntouched, stone.id, gap};
      } else if (!found && IsPassedThrough(bearing)) {
        found = {Kind::kWasPassedThrough, stone.id};
      }
    }
    return found;
  }

 private:
  // For an engine's rounding, and for a touch too slight to move a stone.
  static double Leeway(Bearing bearing) { return 0.15 + 0.02 * std::abs(bearing.along); }

  const RestingStone& shooter() const { return shot_.before[shot_.shooter]; }

  Bearing BearingTo(Fixed at) const {
    return BearingOf(ToUnits(at), ToUnits(shooter().at), ToUnits(shot_.velocity));
  }

  bool MayHaveMoved(const RestingStone& stone) const {
    return !shot_.knows_rest || RestOf(stone, shot_) != stone.at;
  }

  bool HasClearlyMoved(const RestingStone& stone) const {
    constexpr std::int64_t kCreep = kUnit / 4;
    return shot_.knows_rest &&
           SquaredDistance(RestOf(stone, shot_).value_or(stone.at), stone.at) > kCreep * kCreep;
  }

  bool IsPassedThrough(Bearing bearing) const {
    // In one frame of an engine, a stone that is fast enough can jump another.
    constexpr double kFrame = 1.0 / 60;
    if (kFrame * Length(ToUnits(shot_.velocity)) > diameter_) return false;
    const std::optional<Fixed> rest = RestOf(shooter(), shot_);
    return bearing.along > 0 && bearing.aside < diameter_ / 2 &&
           (!rest || BearingTo(*rest).along > bearing.along + diameter_);
  }

  std::optional<Implausibility> CheckShooter() const {
    const std::optional<Fixed> rest = RestOf(shooter(), shot_);
    if (!rest || !shot_.knows_rest) return std::nullopt;
    const Bearing bearing = BearingTo(*rest);
    if (bearing.from_line() < diameter_ + Leeway(bearing)) return std::nullopt;
    return Implausibility{Kind::kLeftItsLine, shooter().id, bearing.from_line()};
  }

  const ObservedShot& shot_;
  double diameter_;
};

// Between the rims.
double NearestApproach(const Trace& trace, Vector at, double diameter) {
  double nearest = kNever;
  for (const Path& path : trace.paths) {
    for (std::size_t i = 1; i < path.waypoints.size(); ++i) {
      const Vector from = path.waypoints[i - 1].at;
      const Vector leg = {path.waypoints[i].at.x - from.x, path.waypoints[i].at.y - from.y};
      if (Length(leg) == 0) continue;
      const Bearing bearing = BearingOf(at, from, leg);
      const double beyond = bearing.along - std::clamp(bearing.along, 0.0, Length(leg));
      nearest = std::min(nearest, Length({beyond, bearing.aside}));
    }
  }
  return std::max(0.0, nearest - diameter);
}

Implausibility Explain(const ObservedShot& shot, const Difference& difference, const Trace& trace) {
  const RestingStone& stone = shot.before[difference.stone];
  switch (difference.kind) {
    case Difference::Kind::kUntouched:
      return {IndexOf(shot.after, stone.id) ? Kind::kMovedUntouched : Kind::kFellUntouched,
              stone.id, NearestApproach(trace, ToUnits(stone.at), ToUnits(shot.diameter))};
    case Difference::Kind::kStopsShort:
      return {Kind::kFellShort, stone.id, difference.distance};
    case Difference::Kind::kFalls:
      return {Kind::kStayed, stone.id};
    case Difference::Kind::kRestsElsewhere:
      break;
  }
  return {Kind::kRestsElsewhere, stone.id, difference.distance};
}

Engine NearestEngine(const ObservedShot& shot, const Surface& surface, double leeway, int rounds) {
  return FindEngine(shot, {surface, leeway, kTolerance * leeway, rounds},
                    [](const Difference& it) { return it.distance; });
}

bool IsReproduced(const ObservedShot& shot, const Surface& surface, double leeway) {
  constexpr int kRounds = 3;
  return Imitate(shot, NearestEngine(shot, surface, leeway, kRounds)).distance <=
         kTolerance * leeway;
}

// Those that tell what an engine is like.
std::span<const ObservedShot> FirstOf(std::span<const ObservedShot> shots) {
  constexpr std::size_t kEnough = 400;
  return shots.first(std::min(shots.size(), kEnough));
}

// A stone moves that nothing touched, or the shot was harder than the log says.
bool LooksForged(ObservedShot shot, const Implausibility& fault, const Surface& surface) {
  if (fault.kind == Kind::kFellUntouched || fault.kind == Kind::kMovedUntouched) return true;
  const Vector velocity = ToUnits(shot.velocity);
  return std::ranges::any_of(std::array{1.15, 1.3, 1.4, 1.5, 1.65, 1.8, 2.0}, [&](double power) {
    shot.velocity = ToMillionths(Vector{power * velocity.x, power * velocity.y});
    return IsReproduced(shot, surface, 1);
  });
}

}  // namespace

double LeewayFor(std::span<const ObservedShot> shots, const Surface& surface) {
  shots = FirstOf(shots);
  // A forgery is mostly far out, so shots that only just fail are the engine's own roughness.
  const auto near_misses = std::ranges::count_if(shots, [&](const ObservedShot& shot) {
    return !IsReproduced(shot, surface, 1) && IsReproduced(shot, surface, 2);
  });
  const double share = static_cast<double>(near_misses) / static_cast<double>(shots.size());
  if (near_misses < 2 || share < 0.012) return 1;
  return share < 0.05 ? 2 : 3;
}

bool IsTooRough(std::span<const ObservedShot> shots, const Surface& surface, double leeway) {
  constexpr int kFewest = 3;
  constexpr double kLeastShare = 0.025;
  shots = FirstOf(shots);
  const auto unexplained = std::ranges::count_if(shots, [&](const ObservedShot& shot) {
    const std::optional<Implausibility> fault = CheckShot(shot, surface, leeway);
    return fault && !LooksForged(shot, *fault, surface);
  });
  return unexplained >= kFewest &&
         static_cast<double>(unexplained) >= kLeastShare * static_cast<double>(shots.size());
}

std::optional<Implausibility> CheckGeometry(const ObservedShot& shot) {
  return LineOfShot(shot).Check();
}

std::optional<Implausibility> CheckShot(const ObservedShot& shot, Surface surface, double leeway) {
  constexpr int kRounds = 12;
  if (const std::optional<Implausibility> found = CheckGeometry(shot)) return found;
  const Engine nearest = NearestEngine(shot, surface, leeway, kRounds);
  if (Imitate(shot, nearest).distance <= kTolerance * leeway) return std::nullopt;
  // The exact model tells the plainest story, where it has the same stone wrong.
  surface.diameter = shot.diameter;
  const bool is_same = Imitate(shot, {surface}).stone == Imitate(shot, nearest).stone;
  Trace trace;
  const Difference difference = Imitate(shot, is_same ? Engine{surface} : nearest, &trace);
  return Explain(shot, difference, trace);
}

}  // namespace bokgi::alkkagi
