// A tournament as the page shows it. Each writes fields of an object that is open.
#pragma once

#include "bokgi/score.h"
#include "core/base/json.h"
#include "events/pairing/event_book.h"

namespace bokgi::service {

void WriteEvent(JsonWriter& json, const pairing::EventBook& book);
void WriteStandings(JsonWriter& json, const Scores& scores, Language language);

}  // namespace bokgi::service
