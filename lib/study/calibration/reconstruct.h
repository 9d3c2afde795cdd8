// Gives the steps of watched games their motion.
#pragma once

#include "bokgi/step.h"
#include "study/calibration/log_constants.h"

namespace bokgi {

// Any step but a watched shot with enough data is left as it is.
void AddReconstruction(Step& step, const Constants& constants);

// ConstantsOf a watched game, and none of another.
Constants ConstantsIfWatched(const Record& record);

}  // namespace bokgi
