#include "games/alkkagi/find_shot.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numbers>
#include <vector>

#include "games/alkkagi/launch.h"
#include "games/alkkagi/search.h"
#include "games/alkkagi/slide.h"

namespace bokgi::alkkagi {
namespace {

struct Aim {
  int shooter = 0;
  double degrees = 0;
  double speed = 0;
};

class ShotFinder {
 public:
  ShotFinder(const Layout& stones, const Surface& surface, const WantedShot& wanted)
      : stones_(stones),
        surface_(surface),
        wanted_(wanted),
        tteok_(TteokPairs(stones, surface.diameter)) {}

  FoundShot Run() {
    constexpr int kFiner = 10;
    for (const int angles : {kAngles, kFiner * kAngles}) {
      for (int shooter = 0; shooter < std::ssize(stones_); ++shooter) {
        if (IsAmong(stones_[shooter].id, wanted_.shooter)) Sweep(shooter, angles);
      }
      if (!matches_.empty()) return {Choose()};
    }
    return {.others = std::move(met_)};
  }

 private:
  Fixed VelocityFor(const Aim& aim) const {
    return TidyVelocity(DirectionAt(aim.degrees), aim.speed, surface_.max_speed);
  }

  bool HasNewTteok() const {
    const auto is_new = [this](const TteokPair& pair) {
      return std::ranges::count(tteok_, pair) == 0;
    };
    return std::ranges::any_of(TteokPairs(outcome_.stones, surface_.diameter), is_new);
  }

  std::optional<Headline> HeadlineOf(int shooter, Fixed velocity, Trace* trace = nullptr) {
    if (!Simulate(stones_, shooter, velocity, surface_, outcome_, trace)) return std::nullopt;
    const Toll toll = TollOf(outcome_.fell, wanted_.shooter.side);
    const bool may_be_tteok = toll.own == 0 && toll.their < 2;
    const std::vector<Call> calls =
        CallsOf(toll, wanted_.after_kkwaek, may_be_tteok && HasNewTteok());
    if (calls.empty()) return std::nullopt;
    return Headline{calls.front(), calls.front() == Call::kIltaDapi ? toll.their : 0};
  }

  bool IsWanted(std::optional<Headline> headline) const {
    const Headline wanted = wanted_.headline;
    if (headline && wanted.call == Call::kKkwaek && headline->call == Call::kSsangKkwaek)
      return true;
    return headline && headline->call == wanted.call && (wanted.their == 0 || headline == wanted);
  }

  void Try(const Aim& aim, Vector direction) {
    const std::optional<Headline> headline =
        HeadlineOf(aim.shooter, TidyVelocity(direction, aim.speed, surface_.max_speed));
    if (headline) met_.insert(*headline);
    if (IsWanted(headline)) matches_.push_back(aim);
  }

  double DistanceToFirstStone(int shooter, Vector direction) const {
    const Vector from = ToUnits(stones_[shooter].at);
    double nearest = kNever;
    for (const RestingStone& stone : stones_) {
      const Vector at = ToUnits(stone.at);
      nearest =
          std::min(nearest, DistanceToResting({from.x, from.y, direction.x, direction.y, 0},
                                              {at.x, at.y, 0, 0, 0}, ToUnits(surface_.diameter)));
    }
    return nearest;
  }

  void Sweep(int shooter, int angles) {
    for (int angle = 0; angle < angles; ++angle) {
      const double degrees = 360.0 * angle / angles;
      const Vector direction = DirectionAt(degrees);
      const double distance = DistanceToFirstStone(shooter, direction);
      // A miss shows nothing new at a finer angle.
      if (distance == kNever && angles > kAngles) continue;
      // Each angle has other speeds than its neighbours, so that few fall between them all.
      const double offset = angles > kAngles ? std::fmod(angle * std::numbers::phi, 1) : 0;
      const double step = (surface_.max_speed - kMinSpeed) / kPowers;
      for (int power = 0; power <= kPowers; ++power)
        Try({shooter, degrees, kMinSpeed + step * (power + offset)}, direction);
      // The speed that just brings it up to a stone is too exact for any grid.
      constexpr double kNudge = 0.005;
      if (distance != kNever)
        Try({shooter, degrees, SpeedToSlide(distance + kNudge, surface_)}, direction);
    }
  }

  // The share of the shots around it that have the same call.
  double Forgiveness(const Aim& aim) {
    int tried = 0;
    int same = 0;
    for (const double turn : {-3.0, -1.5, -0.7, -0.25, 0.25, 0.7, 1.5, 3.0}) {
      for (const double scale : {0.93, 0.98, 1.0, 1.02, 1.07}) {
        const Aim near = {aim.shooter, aim.degrees + turn, aim.speed * scale};
        same += IsWanted(HeadlineOf(aim.shooter, VelocityFor(near))) ? 1 : 0;
        ++tried;
      }
    }
    return static_cast<double>(same) / tried;
  }

  // Few contacts, and paths that are long enough to follow.
  double Clarity(const Aim& aim) {
    constexpr double kLongEnough = 5;
    Trace trace;
    HeadlineOf(aim.shooter, VelocityFor(aim), &trace);
    double shortest = kLongEnough;
    for (const Path& path : trace.paths) {
      const Vector from = path.waypoints.front().at;
      const Vector to = path.waypoints.back().at;
      shortest = std::min(shortest, Length({to.x - from.x, to.y - from.y}));
    }
    return shortest / kLongEnough - outcome_.collisions;
  }

  // A shot that sets out toward the other side looks meant.
  double Purpose(const Aim& aim) const {
    const Vector from = ToUnits(stones_[aim.shooter].at);
    const Vector direction = DirectionAt(aim.degrees);
    double highest = -1;
    for (const RestingStone& stone : stones_) {
      if (stone.id.side == wanted_.shooter.side) continue;
      const Vector to = {ToUnits(stone.at).x - from.x, ToUnits(stone.at).y - from.y};
      highest = std::max(highest, (to.x * direction.x + to.y * direction.y) / Length(to));
    }
    return highest;
  }

  Launch Choose() {
    constexpr std::size_t kMostWeighed = 500;
    const std::size_t stride = matches_.size() / kMostWeighed + 1;
    Aim best;
    double highest = -kNever;
    for (std::size_t i = 0; i < matches_.size(); i += stride) {
      const Aim& aim = matches_[i];
      const double worth = Forgiveness(aim) + 0.15 * Clarity(aim) + 0.1 * Purpose(aim);
      if (worth > highest) best = aim;
      highest = std::max(highest, worth);
    }
    return {stones_[best.shooter].id, VelocityFor(best)};
  }

  const Layout& stones_;
  const Surface& surface_;
  const WantedShot& wanted_;
  std::vector<TteokPair> tteok_;
  Outcome outcome_;
  std::vector<Aim> matches_;
  std::set<Headline> met_;
};

}  // namespace

FoundShot FindShot(const Layout& stones, const Surface& surface, const WantedShot& wanted) {
  return ShotFinder(stones, surface, wanted).Run();
}

}  // namespace bokgi::alkkagi
