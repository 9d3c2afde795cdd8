// Who played and when, as people write it in a table.
#pragma once

#include <optional>
#include <string_view>

#include "bokgi/types.h"
#include "formats/table/columns.h"
#include "records/record/entry.h"

namespace bokgi::table {

// The event, the round, the date, the players, their ids and the stones that they had left. Returns
// what is wrong with them.
std::optional<Message> ReadHeaderCells(const Layout& layout, const Row& row, Entry& entry);

// Programs that hold a column in floating point write 3 as "3.0".
std::string_view WithoutZeroFraction(std::string_view number);

// Whether a cell on its own, or a sheet's tab, names a round: "Round 2", "3라운드", "8강", "결승".
bool IsRoundLabel(std::string_view text);

// A mark for "the same as above".
bool IsDitto(std::string_view cell);

}  // namespace bokgi::table
