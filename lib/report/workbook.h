// A table as the columns of a sheet.
#pragma once

#include <vector>

#include "bokgi/table.h"
#include "formats/xlsx/writer.h"

namespace bokgi {

// As wide as their cells.
std::vector<xlsx::SheetColumn> SheetColumnsFor(const Table& table);

}  // namespace bokgi
