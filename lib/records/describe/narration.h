// A game in words for a terminal.
#pragma once

#include <cstdint>
#include <string>

#include "bokgi/describe.h"
#include "bokgi/record.h"
#include "bokgi/step.h"

namespace bokgi {

std::string NarrateHeading(const Record& record, std::int64_t number,
                           const NarrationOptions& options);
// Its commentary, and any comment.
std::string NarrateStep(const Step& step, Language language);

}  // namespace bokgi
