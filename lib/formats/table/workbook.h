// Tables as the sheets of an Excel workbook.
#pragma once

#include "formats/source.h"
#include "formats/table/headings.h"

namespace bokgi::table {

bool RecognisesWorkbook(Source& source);
// Whether it is bokgi's own report of standings or ratings. Its bracket only looks like games.
bool IsReport(Source& workbook);
// Reads every visible sheet of games, and says which others there are.
void ReadWorkbook(Source& source);

}  // namespace bokgi::table
