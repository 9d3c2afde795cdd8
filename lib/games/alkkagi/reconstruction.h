// The motion of a watched shot: a simulation that fits it, bent to end as the log says.
// docs/physics.md has the method.
#pragma once

#include <optional>

#include "games/alkkagi/imitation.h"

namespace bokgi::alkkagi {

// Nothing if CheckShot would flag the shot, or if no simulation strikes each stone that moved.
std::optional<Reconstruction> Reconstruct(const ObservedShot& shot, const Surface& surface,
                                          double leeway);

}  // namespace bokgi::alkkagi
