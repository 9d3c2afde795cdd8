// What comes of a recorded shot: by simulation, against which its statements are checked, or from
// those statements alone in a watched game.
#pragma once

#include <vector>

#include "alkkagi/physics.h"
#include "bokgi/record.h"
#include "record/fault.h"

namespace bokgi {

// The velocity that a shot gives, directly or as a pull.
std::optional<alkkagi::Fixed> VelocityOf(const v1::Shot& shot);

// That the stone is on the board, and the pull or the speed is in range.
MaybeFault CheckLaunch(const v1::Shot& shot, const alkkagi::Layout& stones, bool watched);

// Both take a shot that passed CheckLaunch.
MaybeFault SimulateShot(const v1::Shot& shot, const alkkagi::Layout& stones,
                        alkkagi::Surface surface, alkkagi::Outcome& outcome, alkkagi::Trace* trace);
MaybeFault WatchShot(const v1::Shot& shot, const alkkagi::Layout& stones, bool positions_known,
                     alkkagi::Outcome& outcome);

// The pairs that the shot says are 떡, for a shot that passed either.
std::vector<TteokPair> StatedTteok(const v1::Shot& shot);

}  // namespace bokgi
