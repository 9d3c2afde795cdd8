// bokgi's own reports. Parts of them look like tables of games, but they hold no work.
#pragma once

#include <string_view>

#include "bokgi/types.h"
#include "formats/source.h"

namespace bokgi::table {

// The first lines of those two reports, by which they are known.
inline const Message kSummaryTitle = {"What the files hold", "파일에 든 내용"};
inline const Message kExplorationTitle = {"What was played from here", "이 국면에서 둔 수"};

bool IsReportWorkbook(Source& source);
bool IsReportCsv(Source& source);
bool IsReportMarkdown(std::string_view markdown);

}  // namespace bokgi::table
