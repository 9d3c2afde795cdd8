// The forced wins in each position of an Omok game, and whether the moves kept them.
#pragma once

#include <span>
#include <vector>

#include "study/analysis/analysis.h"
#include "study/analysis/reviewers.h"

namespace bokgi {

// One for each position.
std::vector<OmokAnalysis> FindOmokWins(std::span<const PositionInPlay> positions,
                                       const AnalysisOptions& options);

}  // namespace bokgi
