// The moves of an exploration, each with its percentage of the games.
#pragma once

#include "bokgi/explore.h"
#include "render/figure/figure.h"

namespace bokgi {

Figure FigureOfShares(const Exploration& exploration, const MoveTree& tree, Language language);

}  // namespace bokgi
