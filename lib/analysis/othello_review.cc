#include <algorithm>
#include <bit>

#include "analysis/review.h"
#include "analysis/reviewers.h"
#include "othello/board.h"
#include "othello/position.h"
#include "othello/search.h"
#include "othello/stability.h"
#include "record/othello_referee.h"
#include "text/message.h"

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
               const ReviewOptions& options) {
  const othello::Bits own = position.discs()[position.next()];
  const othello::Bits other = position.discs()[Opponent(position.next())];
  if (wants_exact || position.over()) {
    if (const auto choice = othello::Solve(own, other, options.most_work).choice)
      return {*choice, true};
  }
  return {othello::Estimate(own, other, depth)};
}

OthelloFindings FindingsOf(const othello::Position& position, const ReviewOptions& options) {
  const bool wants_exact = EmptiesOf(position) <= options.exact_empties;
  const auto [choice, is_exact] = ValueOf(position, wants_exact, kEstimateDepth, options);
  OthelloFindings findings{is_exact, wants_exact && !is_exact, choice.score, choice.move};
  for (const Side side : {Side::kBlack, Side::kWhite}) {
    const othello::Bits own = position.discs()[side];
    const othello::Bits other = position.discs()[Opponent(side)];
    findings.mobility[side] = std::popcount(othello::LegalMoves(own, other));
    findings.stable[side] = std::popcount(othello::StableDiscs(own, other));
  }
  return findings;
}

void RemarkOn(const OthelloFindings& findings, Turn& turn) {
  const double lost = findings.discs_lost.value_or(0);
  const std::string best = findings.best ? ToString(*findings.best) : "";
  if (findings.ran_out)
    AddRemark(turn, Say("The perfect score is unknown: the search ran out of work.",
                        "탐색 한도에 걸려 최선 점수는 알 수 없습니다."));
  if (turn.move.empty() && !best.empty()) {
    AddRemark(turn,
              findings.is_exact
                  ? Say("With perfect play {:+}, by {}.",
                        "최선으로 두면 {:+}, 최선의 수는 {}입니다.", findings.score, best)
                  : Say("Estimated at {:+.0f}, by {}.",
                        "형세는 약 {:+.0f}(추정), 추천 수는 {}입니다.", findings.score, best));
  }
  // An estimate is not sure enough to cavil at less.
  if (lost < (findings.is_exact ? 1 : 4)) return;
  const bool changes_result =
      findings.is_exact && findings.score >= 0 && findings.score - lost <= 0;
  turn.fault = lost / (findings.is_exact ? 4 : 8) + (changes_result ? 4 : 0);
  turn.misses_win = changes_result && findings.score > 0;
  turn.better = {best};
  AddRemark(turn, findings.is_exact
                      ? Say("Loses {} discs: {} would have ended {:+}.",
                            "{}개 손해입니다. {}에 두면 {:+}입니다.", lost, best, findings.score)
                      : Say("Loses about {:.0f} discs, by estimate: {} looks better.",
                            "약 {:.0f}개 손해로 추정됩니다. {} 쪽이 나아 보입니다.", lost, best));
  if (changes_result)
    AddRemark(turn, turn.misses_win ? Say("That gives up a won game.", "이긴 판을 놓쳤습니다.")
                                    : Say("That gives up a draw.", "비길 판을 놓쳤습니다."));
}

const othello::Position& PositionOf(const Juncture& juncture) {
  return juncture.referee.As<OthelloReferee>().position();
}

}  // namespace

void ReviewOthello(std::span<const Juncture> junctures, const ReviewOptions& options,
                   std::span<Turn> turns) {
  for (std::size_t i = junctures.size(); i-- > 0;) {
    const othello::Position& position = PositionOf(junctures[i]);
    auto& findings = turns[i].findings.emplace<OthelloFindings>(FindingsOf(position, options));
    if (junctures[i].event.action) {
      const othello::Position& after = PositionOf(junctures[i + 1]);
      const auto& later = std::get<OthelloFindings>(turns[i + 1].findings);
      // Two estimates compare only if they look to the same horizon.
      const double left =
          findings.is_exact && later.is_exact
              ? later.score
              : ValueOf(after, findings.is_exact, kEstimateDepth - 1, options).choice.score;
      findings.discs_lost =
          std::max(0.0, findings.score - (after.next() == position.next() ? left : -left));
    }
    turns[i].lead = position.next() == Side::kBlack ? findings.score : 0 - findings.score;
    turns[i].is_proof = findings.is_exact;
    RemarkOn(findings, turns[i]);
  }
}

}  // namespace bokgi
