#include <algorithm>
#include <bit>

#include "analysis/analysis.h"
#include "analysis/reviewers.h"
#include "base/message.h"
#include "games/othello/board.h"
#include "games/othello/position.h"
#include "games/othello/search.h"
#include "games/othello/stability.h"
#include "referee/othello_referee.h"

namespace bokgi {
namespace {

constexpr int kEstimateDepth = 6;

struct Valued {
  othello::Choice choice;
  bool is_exact = false;
};

int EmptiesOf(const othello::Position& position) {
  return std::popcount(~(position.discs().black | position.discs().white));
}

// For `position.next()`.
Valued ValueOf(const othello::Position& position, bool wants_exact, int depth,
               const AnalysisOptions& options) {
  const othello::Bits own = position.discs()[position.next()];
  const othello::Bits other = position.discs()[Opponent(position.next())];
  if (wants_exact || position.over()) {
    if (const auto choice = othello::Solve(own, other, options.most_work).choice)
      return {*choice, true};
  }
  return {othello::Estimate(own, other, depth)};
}

OthelloAnalysis AnalysePosition(const othello::Position& position, const AnalysisOptions& options) {
  const bool wants_exact = EmptiesOf(position) <= options.exact_empties;
  const auto [choice, is_exact] = ValueOf(position, wants_exact, kEstimateDepth, options);
  OthelloAnalysis analysis{is_exact, wants_exact && !is_exact, choice.score, choice.move};
  for (const Side side : {Side::kBlack, Side::kWhite}) {
    const othello::Bits own = position.discs()[side];
    const othello::Bits other = position.discs()[Opponent(side)];
    analysis.mobility[side] = std::popcount(othello::LegalMoves(own, other));
    analysis.stable[side] = std::popcount(othello::StableDiscs(own, other));
  }
  return analysis;
}

void RemarkOn(const OthelloAnalysis& analysis, AnalysedMove& analysed) {
  const double lost = analysis.discs_lost.value_or(0);
  const std::string best = analysis.best ? ToString(*analysis.best) : "";
  if (analysis.ran_out)
    AddRemark(analysed, Say("The perfect score is unknown: the search ran out of work.",
                            "탐색 한도에 걸려 최선 점수는 알 수 없습니다."));
  if (analysed.move.empty() && !best.empty()) {
    AddRemark(analysed,
              analysis.is_exact
                  ? Say("With perfect play {:+}, by {}.",
                        "최선으로 두면 {:+}, 최선의 수는 {}입니다.", analysis.score, best)
                  : Say("Estimated at {:+.0f}, by {}.",
                        "형세는 약 {:+.0f}(추정), 추천 수는 {}입니다.", analysis.score, best));
  }
  // An estimate is not sure enough to cavil at less.
  if (lost < (analysis.is_exact ? 1 : 4)) return;
  const bool changes_result =
      analysis.is_exact && analysis.score >= 0 && analysis.score - lost <= 0;
  analysed.severity = lost / (analysis.is_exact ? 4 : 8) + (changes_result ? 4 : 0);
  analysed.misses_win = changes_result && analysis.score > 0;
  analysed.better = {best};
  AddRemark(analysed,
            analysis.is_exact
                ? Say("Loses {} discs: {} would have ended {:+}.",
                      "{}개 손해입니다. {}에 두면 {:+}입니다.", lost, best, analysis.score)
                : Say("Loses about {:.0f} discs, by estimate: {} looks better.",
                      "약 {:.0f}개 손해로 추정됩니다. {} 쪽이 나아 보입니다.", lost, best));
  if (changes_result)
    AddRemark(analysed, analysed.misses_win
                            ? Say("That gives up a won game.", "이긴 판을 놓쳤습니다.")
                            : Say("That gives up a draw.", "비길 판을 놓쳤습니다."));
}

const othello::Position& PositionOf(const PositionInPlay& position) {
  return position.referee.As<OthelloReferee>().position();
}

}  // namespace

void AnalyseOthello(std::span<const PositionInPlay> positions, const AnalysisOptions& options,
                    std::span<AnalysedMove> moves) {
  for (std::size_t i = positions.size(); i-- > 0;) {
    ReportDone(positions.size() - 1 - i, positions.size(), options);
    const othello::Position& position = PositionOf(positions[i]);
    auto& analysis = moves[i].analysis.emplace<OthelloAnalysis>(AnalysePosition(position, options));
    if (positions[i].event.action) {
      const othello::Position& after = PositionOf(positions[i + 1]);
      const auto& later = std::get<OthelloAnalysis>(moves[i + 1].analysis);
      // Two estimates compare only if they look to the same horizon.
      const double left =
          analysis.is_exact && later.is_exact
              ? later.score
              : ValueOf(after, analysis.is_exact, kEstimateDepth - 1, options).choice.score;
      analysis.discs_lost =
          std::max(0.0, analysis.score - (after.next() == position.next() ? left : -left));
    }
    moves[i].lead = position.next() == Side::kBlack ? analysis.score : 0 - analysis.score;
    moves[i].is_proof = analysis.is_exact;
    RemarkOn(analysis, moves[i]);
  }
}

}  // namespace bokgi
