// What the analysis has to say about the game in a request's body.
#pragma once

#include "app/service/request.h"

namespace bokgi::service {

// Of each position, or with `step` of that one alone. `values` asks for those of Othello's moves.
BoardReply AnalyseLine(const Request& request);

}  // namespace bokgi::service
