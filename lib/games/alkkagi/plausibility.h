// Whether any engine could have given a shot's outcome. docs/physics.md has the method.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "games/alkkagi/imitation.h"

namespace bokgi::alkkagi {

// What is wrong with one stone.
struct Implausibility {
  enum class Kind : std::uint8_t {
    kFellUntouched,   // `distance` is how near anything came, from rim to rim
    kMovedUntouched,  // likewise
    kFellShort,       // how far from the edge it would stop
    kStayed,          // though it would fall
    kRestsElsewhere,  // how far from where it would
    kLeftItsLine,     // how far, though it struck nothing
    kWasPassedThrough,
  };

  Kind kind = Kind::kRestsElsewhere;
  StoneId stone{};
  double distance = 0;
};

// Only what no constants could explain.
std::optional<Implausibility> CheckGeometry(const ObservedShot& shot);

// How many times the usual room for error an engine needs, going by its shots: 1, or up to 3 for
// one that takes long steps or follows neither law closely.
double LeewayFor(std::span<const ObservedShot> shots, const Surface& surface);

// Whether so many of the shots defy imitation, even with that leeway, that one which does shows
// nothing. Those that a cheat would explain do not count toward it.
bool IsTooRough(std::span<const ObservedShot> shots, const Surface& surface, double leeway);

// CheckGeometry, and then what no engine with about these constants gives. The answer is always the
// same.
std::optional<Implausibility> CheckShot(const ObservedShot& shot, Surface surface, double leeway);

}  // namespace bokgi::alkkagi
