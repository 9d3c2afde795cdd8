// A tournament as the page shows it. Each writes fields of an object that is open.
#pragma once

#include "base/json.h"
#include "bokgi/score.h"
#include "pairing/event_book.h"

namespace bokgi::board {

void WriteEvent(JsonWriter& json, const pairing::EventBook& book);
void WriteStandings(JsonWriter& json, const Scores& scores, Language language);

}  // namespace bokgi::board
