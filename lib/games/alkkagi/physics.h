// The Alkkagi physics model, version 1: discs that slide and collide, simulated from event to
// event with no time step. docs/physics.md defines it.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "games/alkkagi/board.h"
#include "games/alkkagi/launch.h"

namespace bokgi::alkkagi {

inline constexpr int kPhysicsVersion = 1;
inline constexpr int kMaxEventsAShot = 10'000;
// Keeps a stone that presses on another from bouncing endlessly in finite time.
inline constexpr double kMinSeparationSpeed = 0.01;

// The constants that a record may state.
struct Surface {
  double friction = 5;  // deceleration
  double restitution = 0.9;
  double drag =
      0;  // if not 0, the share of its speed that a stone loses a second, in friction's place
  std::int64_t diameter = kDiameter;
  double max_speed = kMaxSpeed;

  bool has_drag() const { return drag > 0; }
  double max_pull() const { return max_speed / kSpeedPerPull; }
};

struct Range {
  double least = 0;
  double most = 0;
};

inline constexpr Range kFrictions = {0.5, 50};
inline constexpr Range kDrags = {0.1, 10};
inline constexpr Range kRestitutions = {0.1, 1};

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
bool Simulate(std::span<const RestingStone> stones, int shooter, Fixed velocity,
              const Surface& surface, Outcome& outcome, Trace* trace = nullptr);

// How far a stone slides if it meets nothing, and the reverse.
double SlideAt(double speed, const Surface& surface);
double SpeedToSlide(double distance, const Surface& surface);

// Where a stone is on its path at any time, before and after it moves included.
Vector PositionAt(const Path& path, const Surface& surface, double seconds);

}  // namespace bokgi::alkkagi
