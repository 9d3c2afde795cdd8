// Steps and problems as the JSON that scripts read. docs/json.md lists the fields.
#pragma once

#include "bokgi/problem.h"
#include "bokgi/step.h"
#include "core/base/json.h"

namespace bokgi {

void WriteStep(JsonWriter& json, std::int64_t game, const Step& step, bool with_paths);
void WriteProblem(JsonWriter& json, const Problem& problem, Language language);

}  // namespace bokgi
