// The Othello federations' list of players, as the pairing program PAPP keeps it.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "formats/entries/list_rows.h"

namespace bokgi::entries {

// As a table with headings, with the country for the club. Nothing if the lines are no such list.
// Throws Error at a line that is neither a comment, a country nor a player.
std::optional<NumberedRows> PappRowsOf(std::span<const std::string> lines, const std::string& file);

}  // namespace bokgi::entries
