// Going over one game. Each request's body is that game in the text notation, so the server keeps
// nothing, and any number of pages can review at once.
#pragma once

#include "cli/board/request.h"

namespace bokgi::board {

// Every scene of `variation`. With `play`, of that line up to `step` and then those events.
Reply ShowLine(const Request& request);
Reply AnalyseLine(const Request& request);
// In a `format` of records, or as a picture of `step`.
Reply ExportLine(const Request& request);

}  // namespace bokgi::board
