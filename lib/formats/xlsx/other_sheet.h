// Writes a sheet that was read from another workbook.
#pragma once

#include "bokgi/entries.h"
#include "formats/xlsx/writer.h"

namespace bokgi::xlsx {

// Each value is in its old place. The name gets a number if the workbook has it already.
void AddOtherSheet(const OtherSheet& sheet, WorkbookWriter& book);

}  // namespace bokgi::xlsx
