// A position drawn in characters.
#pragma once

#include <string>

#include "bokgi/step.h"

namespace bokgi {

// Plain, it is ASCII with X for Black and O for White. With `colour`, it has ANSI colours too.
std::string TerminalBoard(const Step& step, bool colour);

}  // namespace bokgi
