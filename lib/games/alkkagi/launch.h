// How a pull becomes a velocity, and which ones make a shot.
#pragma once

#include "games/alkkagi/board.h"

namespace bokgi::alkkagi {

inline constexpr double kSpeedPerPull = 3.8;
inline constexpr double kMinPull = 0.3;
inline constexpr double kMaxPull = 5;  // at the usual top speed
inline constexpr double kMinSpeed = 1.14;
inline constexpr double kMaxSpeed = 19;  // unless a record states its own

double Length(Vector vector);

// A shorter pull cancels the shot.
bool IsLongEnough(Fixed pull);

// Opposite to the pull, and no faster than `max_speed`.
Fixed VelocityOf(Fixed pull, double max_speed = kMaxSpeed);

bool IsSpeedBetween(Fixed velocity, double least, double most);

// To a thousandth, so that it reads well, and still a legal speed after that rounding. The
// direction has length 1.
Fixed TidyVelocity(Vector direction, double speed, double max_speed);
// Anticlockwise from the x axis. This alone is outside the determinism contract.
Vector DirectionAt(double degrees);

}  // namespace bokgi::alkkagi
