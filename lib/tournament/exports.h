// Standings for programs. docs/json.md lists the fields.
#pragma once

#include <span>
#include <string>

#include "bokgi/types.h"
#include "tournament/standings.h"
#include "tournament/tournament.h"

namespace bokgi {

std::string StandingsAsJson(std::span<const Standings> tables, const Audit& audit,
                            Language language);
// One row a player, with the columns of all tables.
std::string StandingsAsCsv(std::span<const Standings> tables);

}  // namespace bokgi
