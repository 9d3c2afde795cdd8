// The Alkkagi physics model, version 1: discs that slide and collide, simulated from event to
// event with no time step. docs/physics.md defines it.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "games/alkkagi/board.h"

namespace bokgi::alkkagi {

inline constexpr int kPhysicsVersion = 1;
inline constexpr int kMaxEventsAShot = 10'000;
// Keeps a stone that presses on another from bouncing endlessly in finite time.
inline constexpr double kMinSeparationSpeed = 0.01;

struct Surface {
  double friction = 5;  // deceleration
  double restitution = 0.9;
};

// Every stone's motion, for whoever draws it.
struct Trace {
  std::vector<Path> paths;
  std::vector<Contact> contacts;
};

struct Outcome {
  Layout stones;  // those that stay
  std::vector<StoneId> fell;
  int collisions = 0;
  double seconds = 0;
};

// Shoots stones[shooter]. Returns false if the stones still move after kMaxEventsAShot.
// `outcome` is a parameter so that a long replay reuses its memory.
bool Simulate(std::span<const RestingStone> stones, int shooter, Fixed velocity, Surface surface,
              Outcome& outcome, Trace* trace = nullptr);

// Where a stone is on its path at any time, before and after it moves included.
Vector PositionAt(const Path& path, double friction, double seconds);

}  // namespace bokgi::alkkagi
