// Standings and all that goes with them as titled tables, for any kind of page.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "bokgi/types.h"
#include "core/base/table.h"
#include "events/ledger/tournament.h"
#include "events/standings/knockout.h"
#include "events/standings/standings.h"

namespace bokgi {

// The title that was given or found, or else "Omok: Spring Open".
std::string TitleOf(const Standings& standings, Language language);
std::vector<Section> SectionsOf(const Standings& standings, Language language);
// The same without commands to type.
std::vector<Section> SectionsForPaper(const Standings& standings, Language language);
Section AuditSection(const Audit& audit, Language language);
// Each term of each tie-break of one player.
Section Explain(const Standings& standings, const Standing& row, Language language);

Message SeveralGroups(int groups);

// To two decimals at most.
std::string FormatFigure(double value);

}  // namespace bokgi
