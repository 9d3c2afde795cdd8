// One stone in motion under each law, and when it meets another. Stored games depend on the order
// of the operations here and in simulation.h: see "Determinism" in docs/physics.md.
//
// Both laws have the same members. Their "time" is whatever makes the motion simplest, counted from
// the last event, and Seconds converts it.
#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

#include "games/alkkagi/board.h"

namespace bokgi::alkkagi {

inline constexpr double kNever = std::numeric_limits<double>::infinity();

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

// Whether `moving` would touch the other if it slid far enough.
inline bool IsInPath(const Slider& moving, const Slider& resting, double diameter) {
  const double rx = resting.x - moving.x;
  const double ry = resting.y - moving.y;
  const double off = rx * moving.uy - ry * moving.ux;
  const double along = rx * moving.ux + ry * moving.uy;
  return std::min(diameter * diameter - off * off, along) > 0;
}

// How far `moving` slides before the two touch, or kNever if it passes by.
inline double DistanceToResting(const Slider& moving, const Slider& resting, double diameter) {
  const double contact_squared = diameter * diameter;
  const double rx = resting.x - moving.x;
  const double ry = resting.y - moving.y;
  const double off = rx * moving.uy - ry * moving.ux;
  if (off * off >= contact_squared) return kNever;
  const double along = rx * moving.ux + ry * moving.uy;
  if (along <= 0) return kNever;
  const double distance = along - std::sqrt(contact_squared - off * off);
  return distance > 0 ? distance : 0;
}

// Stones slow at a constant rate. Time is in seconds.
struct Friction {
  double rate;

  // kNever if the stone stops first.
  double TimeToSlide(double distance, double speed) const {
    const double arrival_squared = speed * speed - 2 * rate * distance;
    return arrival_squared > 0 ? 2 * distance / (speed + std::sqrt(arrival_squared)) : kNever;
  }
  double TimeToStop(double speed) const { return speed / rate; }
  // For two stones that both keep moving until `horizon`. Later than that if they do not meet.
  double TimeToMeet(const Slider& first, const Slider& second, double diameter,
                    double horizon) const;

  double DistanceIn(double time, double speed) const {
    return speed * time - rate * time * time / 2;
  }
  double SpeedAfter(double time, double speed) const { return std::max(0.0, speed - rate * time); }
  static double Seconds(double time) { return time; }
};

// Stones slow in proportion to their speed. Time is u = (1 - exp(-rate * seconds)) / rate, in which
// every stone moves evenly.
struct Drag {
  static constexpr double kStopSpeed = 0.1;

  double rate;

  double TimeToSlide(double distance, double speed) const {
    const double time = distance / speed;
    return time < TimeToStop(speed) ? time : kNever;
  }
  double TimeToStop(double speed) const {
    return speed > kStopSpeed ? (1 - kStopSpeed / speed) / rate : 0;
  }
  static double TimeToMeet(const Slider& first, const Slider& second, double diameter,
                           double horizon);

  static double DistanceIn(double time, double speed) { return speed * time; }
  double SpeedAfter(double time, double speed) const { return speed * (1 - rate * time); }
  double Seconds(double time) const;
};

}  // namespace bokgi::alkkagi
