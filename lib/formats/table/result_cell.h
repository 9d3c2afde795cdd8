// Who and when, and the result, as people write them in a table.
#pragma once

#include <optional>

#include "bokgi/types.h"
#include "formats/table/columns.h"
#include "record/entry.h"

namespace bokgi::table {

// The event, the round, the date, the players and their ids.
void ReadHeaderCells(const Layout& layout, const Row& row, Entry& entry);
// From the columns of the result, the winner and the scores. Returns what is wrong with them.
std::optional<Message> ReadResultCells(const Layout& layout, const Row& row, Entry& entry);

}  // namespace bokgi::table
