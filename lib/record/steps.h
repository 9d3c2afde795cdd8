// Replaying one line as steps.
#pragma once

#include <functional>

#include "record/referee.h"

namespace bokgi {

// Calls `visit` with the referee at the start and after each step, on the way to the end of
// `variation`, until it returns false. The notes are those that belong to that step. Describing a
// step costs more than playing it, so that is left to the visitor.
void ForEachStep(
    const Record& record, int variation, Detail detail,
    const std::function<bool(const Referee&, std::span<const v1::Note* const>)>& visit);

Step DescribeStep(const Referee& referee, std::span<const v1::Note* const> notes);

}  // namespace bokgi
