// The library says what would settle a problem. This says how to ask for that on the command line.
#pragma once

#include <string>

#include "bokgi/problem.h"
#include "bokgi/score.h"

namespace bokgi::cli {

Message WithHint(const Message& message, Remedy remedy);

// "bokgi render games.bokgi --index 3 --step 7 -o shot.png", safe to paste into a shell.
std::string RenderCommandFor(const GamePlace& place, int step);

}  // namespace bokgi::cli
