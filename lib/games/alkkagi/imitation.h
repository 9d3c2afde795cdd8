// Imitates an engine that moves in steps, and measures how far that ends from what was observed.
#pragma once

#include <array>
#include <cstdint>

#include "games/alkkagi/physics.h"

namespace bokgi::alkkagi {

// A shot that another program played.
struct ObservedShot {
  Layout before{};
  int shooter = 0;
  Fixed velocity{};
  Layout after{};          // in the order of `before`
  bool knows_rest = true;  // if not, `after` says only which stones stayed
  std::int64_t diameter = kDiameter;
};

// How such an engine differs from the exact model in one contact.
struct ContactError {
  double seconds_late = 0;  // it finds the stones already overlapping
  double turn = 0;          // of the line of centres, in radians: its circles may be polygons
};

struct Engine {
  Surface surface{};
  double aim_error = 0;                    // in radians
  std::array<ContactError, 6> contacts{};  // any later ones are exact
};

// The stone whose end differs most from the observed one.
struct Difference {
  enum class Kind : std::uint8_t {
    kRestsElsewhere,
    kUntouched,   // yet it was seen to move or to fall
    kStopsShort,  // of the edge, yet it was seen to fall
    kFalls,       // yet it was seen to stay
  };

  double distance = 0;
  int stone = 0;
  Kind kind = Kind::kRestsElsewhere;
  bool are_falls_same = true;  // of all the stones
  bool has_contact = false;
  double untouched_move = 0;  // the farthest that a stone was seen to go which nothing touched
};

// Beyond this, an imitation has not reproduced the shot.
inline constexpr double kTolerance = 0.5;

Difference Imitate(const ObservedShot& shot, const Engine& engine, Trace* trace = nullptr);

}  // namespace bokgi::alkkagi
