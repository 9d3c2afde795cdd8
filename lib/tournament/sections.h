// Standings and all that goes with them as titled tables, for any kind of page.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "bokgi/types.h"
#include "text/table.h"
#include "tournament/knockout.h"
#include "tournament/standings.h"
#include "tournament/tournament.h"

namespace bokgi {

struct Section {
  enum class Kind : std::uint8_t { kStandings, kCrossTable, kBracket, kBestShots, kOther };

  Kind kind = Kind::kOther;
  std::string title{};
  Table table{};
  std::vector<std::string> notes{};
};

// "Omok: Spring Open"
std::string TitleOf(const Standings& standings, Language language);
std::vector<Section> SectionsOf(const Standings& standings, Language language);
Section AuditSection(const Audit& audit, Language language);
// Each term of each tie-break of one player.
Section Explain(const Standings& standings, const Standing& row, Language language);

// "bokgi render games.bokgi --index 3 --step 7 -o shot.png", safe to paste into a shell.
std::string CommandFor(const BestShot& best);
// To two decimals at most.
std::string FormatFigure(double value);

}  // namespace bokgi
