// A tournament's report as one self-contained page.
#pragma once

#include <span>
#include <string>

#include "bokgi/types.h"
#include "tournament/standings.h"
#include "tournament/tournament.h"

namespace bokgi::pages {

std::string ScoreReport(std::span<const Standings> tables, const Audit& audit, Language language);

}  // namespace bokgi::pages
