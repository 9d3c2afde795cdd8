// A row for each game and for each shot, as CSV for data tools. The games' rows hold all that
// scoring needs, so they can be scored in place of the records.
#pragma once

#include <string>

#include "bokgi/record.h"
#include "bokgi/step.h"
#include "events/ledger/scored_game.h"
#include "records/record/entry.h"

namespace bokgi {

std::string GameRowsHeading();
void AppendGameRow(const ScoredGame& game, std::string& out);
// The table's reader makes tags of the columns that are no part of a record.
void ReadGameRowTags(const Record& record, ScoredGame& game);

std::string ShotRowsHeading();
void AppendShotRow(const Entry& entry, const Step& step, std::string& out);

}  // namespace bokgi
