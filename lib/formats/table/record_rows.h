// A record as the rows of a table.
#pragma once

#include <vector>

#include "bokgi/record.h"
#include "formats/features.h"
#include "formats/table/columns.h"

namespace bokgi::table {

// What the table has a row for.
enum class Kind : char { kGames = 'g', kShots = 's' };

Row HeadingsOf(Kind kind, Language language);
// A row of shots leaves its first cell for the match's number, which depends on the games before.
std::vector<Row> RowsOf(const Record& record, Kind kind, Language language);
Features LostInRows(const Record& record, Kind kind);

}  // namespace bokgi::table
