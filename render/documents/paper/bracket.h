// A knockout's bracket, with the lines that lead from tie to tie.
#pragma once

#include <span>
#include <string>

#include "events/standings/knockout.h"
#include "render/documents/paper/paper.h"

namespace bokgi::paper {

// On pages of its own. `names` go by PlayerIndex.
void AddBracket(const Bracket& bracket, std::span<const std::string> names,
                const std::string& title, Language language, Paper& paper);

}  // namespace bokgi::paper
