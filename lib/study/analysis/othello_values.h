// What Othello positions and their moves are worth, proven as far as the work allows.
#pragma once

#include <cstdint>
#include <optional>

#include "games/othello/position.h"
#include "games/othello/search.h"
#include "games/othello/transpositions.h"
#include "study/analysis/analysis.h"

namespace bokgi {

// Give it a game's positions from the last to the first: each proof then builds on those before.
class OthelloValuer {
 public:
  // The move that was played, and what is known of the position that it led to.
  struct Played {
    Point move;
    const OthelloAnalysis& later;
  };

  OthelloValuer(const AnalysisOptions& options, int most_empties);

  OthelloAnalysis Analyse(const othello::Position& position, const std::optional<Played>& played);

 private:
  std::optional<othello::Choice> Solve(const othello::Position& position, othello::ScoreRange range,
                                       std::int64_t most_work);
  std::optional<othello::Choice> ProveOutcome(const othello::Position& position);
  bool KeepsOutcome(const othello::Position& position, Point move, double proven);
  void Estimate(const othello::Position& position, const std::optional<Played>& played,
                OthelloAnalysis& analysis);
  OthelloValue ValueOf(const othello::Position& position, Point move,
                       const OthelloAnalysis& analysis);

  const AnalysisOptions& options_;
  othello::Transpositions known_;
  std::int64_t spare_work_;
};

}  // namespace bokgi
