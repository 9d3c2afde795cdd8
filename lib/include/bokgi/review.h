// Going over a game: the best moves, and where it was lost. docs/analysis.md has the methods.
// Any thread may call these, and the same game and options always give the same review.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "bokgi/inputs.h"
#include "bokgi/record.h"
#include "bokgi/types.h"

namespace bokgi {

struct ReviewOptions {
  bool last_only = false;  // only the position at the end
  // Othello is solved exactly from this many empty squares: by default 20, or 28 with `last_only`.
  std::optional<int> exact_empties{};
  // Bounds each search: positions in Othello, and a thousandth as many fours in Omok.
  std::int64_t most_work = 2'000'000'000;
  // The standard deviations of an Alkkagi player's hand, in degrees and in the length of the pull.
  double aim_error = 1.5;
  double power_error = 0.25;
};

// One position, and the move that was played from it.
struct ReviewedMove {
  int step = 0;                // of the position; the move is the next
  std::optional<Side> side{};  // none once the game is over
  std::string move{};          // empty at the end
  Message remark{};
  double lead = 0;        // Black's: discs, stones, or 1 for a proven win in Omok
  bool is_proof = false;  // rather than an estimate
  bool is_turning_point = false;
  bool misses_win = false;            // and that is proven
  std::vector<std::string> better{};  // a line of play, in the notation
};

struct GameAnalysis;

struct Review {
  std::int64_t number = 1;  // of the game among the inputs
  Record record{};
  std::optional<Message> opening{};
  std::vector<ReviewedMove> moves{};  // empty if the record has no legal start
  std::optional<Message> obstacle{};  // why some or all of it could not be analysed
  std::optional<Message> physics{};   // which constants a watched game was analysed with
  std::shared_ptr<const GameAnalysis> details{};  // each game's own figures, for the reports
};

// Of the main line, as far as it is legal. Progress is reported after each position. A watched
// game is analysed with the constants that it states, or else with those that fit its shots; in
// ReviewAll, those of its whole log. Its Review's record then states them.
Review ReviewGame(Record record, const ReviewOptions& options = {},
                  const OnProgress& on_progress = nullptr);
Totals ReviewAll(const Inputs& inputs, const ReviewOptions& options,
                 const std::function<void(const Review&)>& on_review);

// The reports take a Review that those made. The HTML one is in <bokgi/pages.h>.

std::string ReviewAsText(const Review& review, Language language = Language::kEnglish);
// A line for each position.
std::string ReviewAsJson(const Review& review, Language language = Language::kEnglish);
// The game with each remark as a comment, and each better line as a variation.
Record ReviewAsRecord(const Review& review, Language language = Language::kEnglish);
// For a guide, under PuzzlesHeading: each win that was missed, as a position and its answer.
std::string ReviewAsPuzzles(const Review& review, Language language = Language::kEnglish);
std::string PuzzlesHeading(Language language);

}  // namespace bokgi
