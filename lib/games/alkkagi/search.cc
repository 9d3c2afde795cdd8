#include "games/alkkagi/search.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <iterator>
#include <numbers>
#include <numeric>
#include <utility>

#include "games/alkkagi/launch.h"

namespace bokgi::alkkagi {
namespace {

constexpr double kDegreesAnAngle = 360.0 / kAngles;
constexpr double kPullAPower = (kMaxPull - kMinPull) / (kPowers - 1);

// To a thousandth, so that it reads well, and still a legal speed after that rounding.
Fixed VelocityAt(double degrees, double pull) {
  const double speed = std::clamp(kSpeedPerPull * pull, kMinSpeed + 0.001, kMaxSpeed - 0.001);
  const double radians = degrees * std::numbers::pi / 180;
  return ToThousandths({speed * std::cos(radians), speed * std::sin(radians)});
}

// A bell curve over steps of the grid, out to three deviations. Its middle is step 0.
std::vector<double> BellCurve(double deviation_in_steps) {
  const int reach = static_cast<int>(std::ceil(3 * deviation_in_steps));
  std::vector<double> weights;
  for (int step = -reach; step <= reach; ++step)
    weights.push_back(step == 0 ? 1 : std::exp(-std::pow(step / deviation_in_steps, 2) / 2));
  const double sum = std::accumulate(weights.begin(), weights.end(), 0.0);
  for (double& weight : weights) weight /= sum;
  return weights;
}

template <typename ValueAt>
double Smoothed(const std::vector<double>& curve, ValueAt value_at) {
  double sum = 0;
  for (int i = 0; i < std::ssize(curve); ++i)
    sum += curve[i] * value_at(i - static_cast<int>(curve.size() / 2));
  return sum;
}

class Shooter {
 public:
  Shooter(const Layout& stones, int index, Surface surface, HandError error)
      : stones_(stones),
        index_(index),
        surface_(surface),
        side_(stones[index].id.side),
        count_(Count(stones)),
        in_angle_(BellCurve(error.degrees / kDegreesAnAngle)),
        in_power_(BellCurve(error.pull / kPullAPower)) {}

  Toll Try(Fixed velocity) {
    return Simulate(stones_, index_, velocity, surface_, outcome_) ? TollOf(outcome_.fell, side_)
                                                                   : Toll{};
  }

  double ValueOf(Toll toll) const {
    constexpr int kForASet = 3;
    return toll.their - toll.own + (toll.their == count_[Opponent(side_)] ? kForASet : 0) -
           (toll.own == count_[side_] ? kForASet : 0);
  }

  RatedShot Rate(Fixed velocity) {
    const Vector aim = ToUnits(velocity);
    const double degrees = std::atan2(aim.y, aim.x) * 180 / std::numbers::pi;
    const double pull = Length(aim) / kSpeedPerPull;
    const Toll toll = Try(velocity);
    const double expected = Smoothed(in_angle_, [&](int turn) {
      return Smoothed(in_power_, [&](int more) {
        return ValueOf(
            Try(VelocityAt(degrees + turn * kDegreesAnAngle, pull + more * kPullAPower)));
      });
    });
    return {stones_[index_].id, velocity, toll, ValueOf(toll), expected};
  }

  // Calls `visit` with each cell as a shot. Expected values come from the cells around it.
  template <typename Visit>
  ShotMap Survey(Visit visit) {
    static const std::vector<Fixed> velocities = [] {
      std::vector<Fixed> all(std::size_t{kAngles} * kPowers);
      for (int cell = 0; cell < kAngles * kPowers; ++cell)
        all[cell] =
            VelocityAt(kDegreesAnAngle * std::div(cell, kPowers).quot, PullOfPower(cell % kPowers));
      return all;
    }();
    ShotMap map{stones_[index_].id};
    std::ranges::transform(velocities, std::back_inserter(map.tolls),
                           [this](Fixed velocity) { return Try(velocity); });
    std::vector<double> by_power(velocities.size());
    for (int cell = 0; cell < kAngles * kPowers; ++cell) {
      const int power = cell % kPowers;
      by_power[cell] = Smoothed(in_power_, [&](int more) {
        return ValueOf(map.tolls[cell - power + std::clamp(power + more, 0, kPowers - 1)]);
      });
    }
    for (int cell = 0; cell < kAngles * kPowers; ++cell) {
      const double expected = Smoothed(in_angle_, [&](int turn) {
        return by_power[(cell + (kAngles + turn) * kPowers) % (kAngles * kPowers)];
      });
      visit(RatedShot{map.stone, velocities[cell], map.tolls[cell], ValueOf(map.tolls[cell]),
                      expected});
    }
    return map;
  }

 private:
  const Layout& stones_;
  int index_;
  Surface surface_;
  Side side_;
  BySide<int> count_;
  std::vector<double> in_angle_;
  std::vector<double> in_power_;
  Outcome outcome_;
};

}  // namespace

double PullOfPower(int power) { return kMinPull + power * kPullAPower; }

ShotSearch SearchShots(const Layout& stones, Side side, Surface surface, HandError error) {
  ShotSearch search{{.value = -HUGE_VAL}, {.expected = -HUGE_VAL}};
  for (int i = 0; i < std::ssize(stones); ++i) {
    if (stones[i].id.side != side) continue;
    search.maps.push_back(Shooter(stones, i, surface, error).Survey([&](const RatedShot& shot) {
      if (std::pair(shot.value, shot.expected) > std::pair(search.best.value, search.best.expected))
        search.best = shot;
      if (shot.expected > search.best_by_hand.expected) search.best_by_hand = shot;
    }));
  }
  return search;
}

RatedShot RateShot(const Layout& stones, int shooter, Fixed velocity, Surface surface,
                   HandError error) {
  return Shooter(stones, shooter, surface, error).Rate(velocity);
}

}  // namespace bokgi::alkkagi
