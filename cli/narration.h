// A game in words for a terminal, for `replay` and for `record`.
#pragma once

#include <cstdint>
#include <string>

#include "bokgi/record.h"
#include "bokgi/step.h"
#include "cli/console.h"

namespace bokgi::cli {

std::string NarrateHeading(const Record& record, std::int64_t number, const Console& console);
// Its commentary, and any comment.
std::string NarrateStep(const Step& step, const Console& console);

}  // namespace bokgi::cli
