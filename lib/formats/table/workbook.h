// Tables as the sheets of an Excel workbook.
#pragma once

#include "formats/source.h"
#include "formats/table/headings.h"

namespace bokgi::table {

bool RecognisesWorkbook(Source& source);

// Reads every visible sheet of games, and says which others there are.
void ReadWorkbook(Source& source);

}  // namespace bokgi::table
