// A polar map of one stone's shots: the angle is the direction, the distance from the middle is
// the power, and the colour is what comes of it.
#pragma once

#include <string>

#include "bokgi/types.h"
#include "games/alkkagi/search.h"
#include "study/analysis/analysis.h"

namespace bokgi::pages {

// As an <svg> for a page.
std::string ShotMapSvg(const alkkagi::ShotMap& map, const AlkkagiAnalysis& analysis,
                       Language language);

}  // namespace bokgi::pages
