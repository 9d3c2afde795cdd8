// How a pull becomes a velocity, and which ones make a shot.
#pragma once

#include "games/alkkagi/board.h"

namespace bokgi::alkkagi {

inline constexpr double kSpeedPerPull = 3.8;
inline constexpr double kMinPull = 0.3;
inline constexpr double kMaxPull = 5;
inline constexpr double kMinSpeed = 1.14;
inline constexpr double kMaxSpeed = 19;

double Length(Vector vector);

// A shorter pull cancels the shot.
bool IsLongEnough(Fixed pull);

// Opposite to the pull, which counts up to kMaxPull.
Fixed VelocityOf(Fixed pull);

bool IsLaunchSpeed(Fixed velocity);

}  // namespace bokgi::alkkagi
