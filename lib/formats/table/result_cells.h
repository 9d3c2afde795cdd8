// A row's result, from all the columns that speak of it.
#pragma once

#include <optional>

#include "bokgi/types.h"
#include "formats/table/columns.h"
#include "records/record/entry.h"

namespace bokgi::table {

// The result, the winner, the loser and the scores, each compared with the others. The players must
// be in the record already. Returns what is wrong with them.
std::optional<Message> ReadResultCells(const Layout& layout, const Row& row, Entry& entry);

// Whether only the order of the columns says who won this row's game.
bool DependsOnOrder(const Layout& layout, const Row& row);

}  // namespace bokgi::table
