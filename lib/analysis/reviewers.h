// Each game's part of a review.
#pragma once

#include <span>

#include "analysis/analysis.h"
#include "bokgi/types.h"
#include "games/omok/rules.h"
#include "record/line.h"
#include "referee/referee.h"

namespace bokgi {

// A position, and what happened next.
struct PositionInPlay {
  Referee referee;
  Event event{};  // with no action at the end
};

// `moves` has one for each position, with its step, side and move.
void AnalyseOthello(std::span<const PositionInPlay> positions, const AnalysisOptions& options,
                    std::span<AnalysedMove> moves);
void AnalyseOmok(std::span<const PositionInPlay> positions, omok::Rule rule,
                 const AnalysisOptions& options, std::span<AnalysedMove> moves);
void AnalyseAlkkagi(std::span<const PositionInPlay> positions, const AnalysisOptions& options,
                    std::span<AnalysedMove> moves);

void ReportDone(std::size_t done, std::size_t all, const AnalysisOptions& options);

// Adds a sentence.
void AddRemark(AnalysedMove& analysed, const Message& remark);

}  // namespace bokgi
