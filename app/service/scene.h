// All that the page needs to draw a step, so that it holds no rule. page/types.d.ts has the shapes.
#pragma once

#include "bokgi/problem.h"
#include "bokgi/record.h"
#include "bokgi/step.h"
#include "bokgi/types.h"
#include "core/base/json.h"
#include "records/referee/referee.h"

namespace bokgi::service {

void WriteScene(JsonWriter& json, const Referee& referee, const Step& step);
// Who played, where and when, as fields of an object that is open.
void WriteHeading(JsonWriter& json, const Record& record);
// Likewise.
void WriteProblem(JsonWriter& json, const Problem& problem);
Message CommentaryOn(const Step& step);
Message InBothLanguages(const Problem& problem);

}  // namespace bokgi::service
