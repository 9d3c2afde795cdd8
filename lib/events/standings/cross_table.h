// Who met whom, and how it went.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "bokgi/table.h"
#include "events/standings/knockout.h"
#include "events/standings/standings.h"

namespace bokgi {

// Nothing if there are too many players and rounds.
std::optional<Section> CrossTableOf(const Standings& standings, Language language);
Section BracketSectionOf(const Tournament& tournament, const Bracket& bracket, Language language);

using NameOfPlayer = std::function<std::string(PlayerIndex)>;
BracketDrawing DrawingOf(const Bracket& bracket, const NameOfPlayer& name_of, Language language);

}  // namespace bokgi
