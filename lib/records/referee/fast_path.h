// Shortcuts past the referee for the games that archives are full of. Each may only answer
// "certainly fine", with the verdict that the referee would give, and leaves all else to it.
#pragma once

#include <span>

#include "bokgi/record.h"
#include "records/referee/verdict.h"

namespace bokgi {

// The same as Judge on each, but quicker. As many verdicts as records.
void JudgeAll(std::span<const Record* const> records, std::span<Verdict> verdicts);

}  // namespace bokgi
