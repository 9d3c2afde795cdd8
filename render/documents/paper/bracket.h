// A knockout's bracket, with the lines that lead from tie to tie.
#pragma once

#include <string>

#include "bokgi/drawings.h"
#include "render/documents/paper/paper.h"

namespace bokgi::paper {

// On pages of its own, each under those two titles.
void AddBracket(const BracketDrawing& bracket, const std::string& title,
                const std::string& subtitle, Language language, Paper& paper);

}  // namespace bokgi::paper
