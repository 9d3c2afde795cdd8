#include "games/alkkagi/launch.h"

#include <cmath>

namespace bokgi::alkkagi {
namespace {

// In a double, so that no input overflows it. It is exact wherever a bound is near.
double SquaredMillionths(Fixed fixed) {
  const auto x = static_cast<double>(fixed.x);
  const auto y = static_cast<double>(fixed.y);
  return x * x + y * y;
}

double SquaredBound(double units, int slack) {
  return SquaredMillionths({ToMillionths(units) + slack, 0});
}

}  // namespace

double Length(Vector vector) { return std::sqrt(vector.x * vector.x + vector.y * vector.y); }

bool IsLongEnough(Fixed pull) { return SquaredMillionths(pull) >= SquaredBound(kMinPull, 0); }

Fixed VelocityOf(Fixed pull) {
  const Vector units = ToUnits(pull);
  const double length = Length(units);
  const double scale = length <= kMaxPull ? -kSpeedPerPull : -kMaxSpeed / length;
  return ToMillionths(Vector{scale * units.x, scale * units.y});
}

bool IsLaunchSpeed(Fixed velocity) {
  constexpr int kRounding = 10;
  const double squared = SquaredMillionths(velocity);
  return squared >= SquaredBound(kMinSpeed, -kRounding) &&
         squared <= SquaredBound(kMaxSpeed, kRounding);
}

}  // namespace bokgi::alkkagi
