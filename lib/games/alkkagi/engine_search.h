// Looks for an engine that reproduces a shot, among those that differ from the exact model as real
// ones do. The answer is always the same.
#pragma once

#include "games/alkkagi/imitation.h"

namespace bokgi::alkkagi {

struct EngineQuery {
  Surface surface{};
  double leeway = 1;     // how many times as far as usual the engine may stray from the model
  double tolerance = 0;  // a misfit that is small enough
  int rounds = 0;        // of some hundred tries each
};

using Misfit = double (*)(const Difference&);

// The first that is within the tolerance, or else the nearest.
Engine FindEngine(const ObservedShot& shot, const EngineQuery& query, Misfit misfit);

}  // namespace bokgi::alkkagi
