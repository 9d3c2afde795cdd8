// Games that add nothing to the others.
#pragma once

#include <cstdint>
#include <set>

#include "batch/batch.h"

namespace bokgi {

// The numbers of those that the selection drops. It reads the batch once or twice, in silence.
std::set<std::int64_t> FindRepeats(Batch batch, const Selection& selection);

}  // namespace bokgi
