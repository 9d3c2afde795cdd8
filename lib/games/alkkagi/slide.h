// One stone in motion, and when it meets another. Stored games depend on the order of the
// operations here and in physics.cc: see "Determinism" in docs/physics.md before changing any.
#pragma once

#include <cmath>
#include <limits>

#include "games/alkkagi/board.h"

namespace bokgi::alkkagi {

inline constexpr double kNever = std::numeric_limits<double>::infinity();
inline constexpr double kContactDistance = ToUnits(kDiameter);

// No default values: a simulation keeps 64 of these and fills only those that it needs.
struct Slider {
  double x;
  double y;
  double ux;  // the direction, of length 1
  double uy;
  double speed;

  Vector at() const { return {x, y}; }
  Vector velocity() const { return {ux * speed, uy * speed}; }
};

// The time to slide `distance`, or kNever if the stone stops first.
inline double TimeToSlide(double distance, double speed, double friction) {
  const double arrival_squared = speed * speed - 2 * friction * distance;
  return arrival_squared > 0 ? 2 * distance / (speed + std::sqrt(arrival_squared)) : kNever;
}

inline double TimeToHitResting(const Slider& moving, const Slider& resting, double friction) {
  constexpr double kContactSquared = kContactDistance * kContactDistance;
  const double rx = resting.x - moving.x;
  const double ry = resting.y - moving.y;
  const double off = rx * moving.uy - ry * moving.ux;
  if (off * off >= kContactSquared) return kNever;
  const double along = rx * moving.ux + ry * moving.uy;
  if (along <= 0) return kNever;
  const double distance = along - std::sqrt(kContactSquared - off * off);
  return TimeToSlide(distance > 0 ? distance : 0, moving.speed, friction);
}

// For two stones that both keep moving until `horizon`. kNever if they do not meet by then.
double TimeToHitMoving(const Slider& first, const Slider& second, double friction, double horizon);

}  // namespace bokgi::alkkagi
