#include "games/alkkagi/launch.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace bokgi::alkkagi {
namespace {

// In a double, so that no input overflows it. It is exact wherever a bound is near.
double SquaredMillionths(Fixed fixed) {
  const auto x = static_cast<double>(fixed.x);
  const auto y = static_cast<double>(fixed.y);
  return x * x + y * y;
}

static_assert(kMaxSpeed / kSpeedPerPull == kMaxPull);

double SquaredBound(double units, int slack) {
  return SquaredMillionths({std::max<std::int64_t>(0, ToMillionths(units) + slack), 0});
}

}  // namespace

double Length(Vector vector) { return std::sqrt(vector.x * vector.x + vector.y * vector.y); }

bool IsLongEnough(Fixed pull) { return SquaredMillionths(pull) >= SquaredBound(kMinPull, 0); }

Fixed VelocityOf(Fixed pull, double max_speed) {
  const Vector units = ToUnits(pull);
  const double length = Length(units);
  const double scale = length <= max_speed / kSpeedPerPull ? -kSpeedPerPull : -max_speed / length;
  return ToMillionths(Vector{scale * units.x, scale * units.y});
}

bool IsSpeedBetween(Fixed velocity, double least, double most) {
  constexpr int kRounding = 10;
  const double squared = SquaredMillionths(velocity);
  return squared >= SquaredBound(least, -kRounding) && squared <= SquaredBound(most, kRounding);
}

Fixed TidyVelocity(Vector direction, double speed, double max_speed) {
  const double legal = std::clamp(speed, kMinSpeed + 0.001, max_speed - 0.001);
  return ToThousandths({legal * direction.x, legal * direction.y});
}

Vector DirectionAt(double degrees) {
  const double radians = std::fmod(degrees, 360) * std::numbers::pi / 180;
  return {std::cos(radians), std::sin(radians)};
}

}  // namespace bokgi::alkkagi
