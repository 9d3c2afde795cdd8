// Going over one game. Each request's body is that game in the text notation, so the server keeps
// nothing, and any number of pages can review at once.
#pragma once

#include "live/service/request.h"

namespace bokgi::board {

// Every scene of `variation`. With `play`, of that line up to `step` and then those events.
BoardReply ShowLine(const Request& request);
BoardReply AnalyseLine(const Request& request);
// In a `format` of records, or as a picture of `step`.
BoardReply ExportLine(const Request& request, const BoardPainter& painter);

}  // namespace bokgi::board
