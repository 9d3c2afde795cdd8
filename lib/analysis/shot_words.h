// A shot as a player would say it.
#pragma once

#include "bokgi/types.h"
#include "games/alkkagi/board.h"
#include "games/alkkagi/physics.h"
#include "games/alkkagi/search.h"

namespace bokgi {

// "b3 at the left of w2, with 80% power". Left and right are as the shooter sees them. The Korean
// wants its verb after it.
Message ShotWords(const alkkagi::RatedShot& shot, const alkkagi::Layout& stones,
                  const alkkagi::Surface& surface);

}  // namespace bokgi
