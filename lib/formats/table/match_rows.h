// One match of Alkkagi's score sheet, which has a row for each shot. What a sheet leaves unsaid
// (the stones a side, the turn mode, the sets) is whatever its rows can be replayed by.
#pragma once

#include <cstdint>
#include <vector>

#include "formats/table/columns.h"
#include "records/record/entry.h"

namespace bokgi::table {

struct NumberedRow {
  std::int64_t line = 0;
  Row cells;
};
using Match = std::vector<NumberedRow>;

// Any other row of a match only adds to its header.
bool IsShotRow(const Row& row, const Layout& layout);

void ReadMatch(const Match& match, const Layout& layout, Entry& entry);

}  // namespace bokgi::table
