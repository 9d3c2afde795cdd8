// Who met whom, and how it went.
#pragma once

#include <optional>
#include <string>

#include "bokgi/table.h"
#include "events/standings/knockout.h"
#include "events/standings/standings.h"

namespace bokgi {

// Nothing if there are too many players and rounds.
std::optional<Section> CrossTableOf(const Standings& standings, Language language);
Section BracketSectionOf(const Tournament& tournament, const Bracket& bracket, Language language);

// What stands beside one name in a drawn bracket: a figure, "forfeit", or nothing.
std::string FigureOf(const Tie& tie, Side side, Language language);

}  // namespace bokgi
