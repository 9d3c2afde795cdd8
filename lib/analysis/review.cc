#include "analysis/review.h"

#include <functional>

#include "analysis/openings.h"
#include "analysis/reviewers.h"
#include "record/alkkagi_referee.h"
#include "record/codes.h"
#include "record/fault.h"
#include "record/line.h"
#include "record/omok_referee.h"
#include "record/referee.h"
#include "text/message.h"

namespace bokgi {
namespace {

std::vector<Juncture> JuncturesOf(const Record& record, bool last_only) {
  std::vector<Juncture> junctures;
  Referee referee;
  if (referee.SetUp(record, Detail::kVerdict)) return junctures;
  for (LineCursor cursor(record); !cursor.done();) {
    const Event event = cursor.Next();
    const bool is_kept =
        !last_only && (event.action == Action::kMove || event.action == Action::kShot);
    if (is_kept) junctures.push_back({referee, event});
    const MaybeFault fault = referee.Play(event);
    if (!fault || fault->code == Code::kUnclaimedFoul) continue;
    if (is_kept) junctures.pop_back();
    break;
  }
  junctures.push_back({std::move(referee)});
  return junctures;
}

}  // namespace

void AddRemark(Turn& turn, const Message& remark) {
  turn.remark = turn.remark.english.empty() ? remark : Say("{} {}", "{} {}", turn.remark, remark);
}

Review ReviewGame(const Record& record, const ReviewOptions& options) {
  const std::vector<Juncture> junctures = JuncturesOf(record, options.last_only);
  Review review{OpeningOf(record)};
  for (const auto& [referee, event] : junctures) {
    Turn& turn = review.turns.emplace_back(Turn{.step = referee.step()});
    if (!referee.result()) turn.side = referee.Actor(event);
    if (event.action)
      turn.move =
          event.shot != nullptr ? ToString(StoneOf(event.shot->stone())) : ToString(event.point);
    if (referee.alkkagi() == nullptr || referee.alkkagi()->knows_positions() || referee.result() ||
        review.obstacle)
      continue;
    review.obstacle =
        Say("where the stones rest after shot {} was not recorded, so shots from there cannot be "
            "analysed; \"rest\" would say it",
            "{}수 뒤에 알이 멈춘 자리가 기록되지 않아 그 뒤의 수는 분석할 수 없습니다. \"rest\"로 "
            "적을 수 있습니다",
            referee.step());
  }
  if (record.game() == v1::GAME_OTHELLO) ReviewOthello(junctures, options, review.turns);
  if (record.game() == v1::GAME_OMOK) ReviewOmok(junctures, RuleOf(record), options, review.turns);
  if (record.game() == v1::GAME_ALKKAGI) ReviewAlkkagi(junctures, options, review.turns);
  return review;
}

std::vector<const Turn*> TurningPoints(const Review& review) {
  constexpr std::size_t kMost = 4;
  std::vector<const Turn*> points;
  for (const Turn& turn : review.turns) {
    if (turn.fault >= 1) points.push_back(&turn);
  }
  std::ranges::stable_sort(points, std::greater(), &Turn::fault);
  points.resize(std::min(points.size(), kMost));
  std::ranges::sort(points);
  return points;
}

}  // namespace bokgi
