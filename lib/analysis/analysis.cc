#include "analysis/analysis.h"

#include <functional>

#include "analysis/openings.h"
#include "analysis/reviewers.h"
#include "base/message.h"
#include "record/codes.h"
#include "record/game_problem.h"
#include "record/line.h"
#include "referee/alkkagi_referee.h"
#include "referee/omok_referee.h"
#include "referee/referee.h"

namespace bokgi {
namespace {

std::vector<PositionInPlay> PositionsOf(const Record& record, bool last_only) {
  std::vector<PositionInPlay> positions;
  Referee referee;
  if (referee.SetUp(record, Detail::kVerdict)) return positions;
  for (LineCursor cursor(record); !cursor.done();) {
    const Event event = cursor.Next();
    const bool is_kept =
        !last_only && (event.action == Action::kMove || event.action == Action::kShot);
    if (is_kept) positions.push_back({referee, event});
    const MaybeProblem problem = referee.Play(event);
    if (!problem || problem->code == Code::kUnclaimedFoul) continue;
    if (is_kept) positions.pop_back();
    break;
  }
  positions.push_back({std::move(referee)});
  return positions;
}

}  // namespace

void ReportDone(std::size_t done, std::size_t all, const AnalysisOptions& options) {
  if (options.on_progress)
    options.on_progress(static_cast<double>(done) / static_cast<double>(all));
}

void AddRemark(AnalysedMove& analysed, const Message& remark) {
  analysed.remark =
      analysed.remark.english.empty() ? remark : Say("{} {}", "{} {}", analysed.remark, remark);
}

GameAnalysis AnalyseGame(const Record& record, const AnalysisOptions& options) {
  const std::vector<PositionInPlay> positions = PositionsOf(record, options.last_only);
  GameAnalysis review{OpeningOf(record)};
  for (const auto& [referee, event] : positions) {
    AnalysedMove& analysed = review.moves.emplace_back(AnalysedMove{.step = referee.step()});
    if (!referee.result()) analysed.side = referee.Actor(event);
    if (event.action)
      analysed.move =
          event.shot != nullptr ? ToString(StoneOf(event.shot->stone())) : ToString(event.point);
    if (referee.alkkagi() == nullptr || referee.alkkagi()->knows_positions() || referee.result() ||
        review.obstacle)
      continue;
    review.obstacle = Say(
        "where the stones rest after shot {} was not recorded, so shots from there cannot be "
        "analysed; \"rest\" would say it",
        "{}수 뒤에 알이 멈춘 자리가 기록되지 않아 그 뒤의 수는 분석할 수 없습니다. \"멈춤\"으로 "
        "적을 수 있습니다",
        referee.step());
  }
  const std::optional<Game> game = GameOf(record);
  if (!game) return review;
  switch (*game) {
    case Game::kOthello:
      AnalyseOthello(positions, options, review.moves);
      break;
    case Game::kOmok:
      AnalyseOmok(positions, RuleOf(record), options, review.moves);
      break;
    case Game::kAlkkagi:
      AnalyseAlkkagi(positions, options, review.moves);
      break;
  }
  return review;
}

std::vector<const AnalysedMove*> TurningPoints(const GameAnalysis& review) {
  constexpr std::size_t kMost = 4;
  std::vector<const AnalysedMove*> points;
  for (const AnalysedMove& analysed : review.moves) {
    if (analysed.severity >= 1) points.push_back(&analysed);
  }
  std::ranges::stable_sort(points, std::greater(), &AnalysedMove::severity);
  points.resize(std::min(points.size(), kMost));
  std::ranges::sort(points);
  return points;
}

}  // namespace bokgi
