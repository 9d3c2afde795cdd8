// Running a record through the rules.
#pragma once

#include <vector>

#include "bokgi/problem.h"
#include "bokgi/record.h"
#include "bokgi/step.h"

namespace bokgi {

// The start and each step after it, up to the end of the game or its first error. Empty if the
// record has no legal start. With a `variation` (from 1), play follows the way to that line's end.
std::vector<Step> Replay(const Record& record, int variation = 0);

// Everything that is wrong with a record, in its main line and in its variations.
std::vector<Problem> Validate(const Record& record);

}  // namespace bokgi
