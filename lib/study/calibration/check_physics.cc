#include "study/calibration/check_physics.h"

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "core/base/message.h"
#include "games/alkkagi/plausibility.h"
#include "study/calibration/log_constants.h"

namespace bokgi {
namespace {

Message InPlayersWords(const alkkagi::Implausibility& found) {
  using enum alkkagi::Implausibility::Kind;
  const StoneId stone = found.stone;
  const std::string distance = fmt::format("{:.{}f}", found.distance, found.distance < 0.5 ? 2 : 1);
  switch (found.kind) {
    case kFellUntouched:
      return Say("{} fell, but nothing came within {} of it",
                 "{} 알이 떨어졌는데, 그 알의 {}칸 안으로 지나간 알이 없습니다", stone, distance);
    case kMovedUntouched:
      return Say("{} moved, but nothing came within {} of it",
                 "{} 알이 움직였는데, 그 알의 {}칸 안으로 지나간 알이 없습니다", stone, distance);
    case kFellShort:
      return Say("{} fell, but a shot of that power leaves it {} from the edge",
                 "{} 알이 떨어졌는데, 그 세기로는 판 끝에서 {}칸 앞에 멈춥니다", stone, distance);
    case kStayed:
      return Say("{} stayed on the board, but that shot carries it off",
                 "{} 알이 판에 남았는데, 그렇게 치면 떨어집니다", stone);
    case kLeftItsLine:
      return Say("{} rests {} from the line that it was shot along, but struck nothing",
                 "{} 알이 부딪친 것도 없이 친 방향에서 {}칸 벗어나 멈췄습니다", stone, distance);
    case kWasPassedThrough:
      return Say("{} stood in the way of the shot, but did not move",
                 "{} 알이 친 알의 길을 막고 있었는데 움직이지 않았습니다", stone);
    case kRestsElsewhere:
      break;
  }
  return Say("{} rests {} from where that shot leaves it",
             "{} 알이 그렇게 쳤을 때 멈출 자리에서 {}칸 떨어진 곳에 멈췄습니다", stone, distance);
}

Message WhyNobodyIsAccused(const Constants& constants) {
  const Message why = constants.surface
                          ? Say("too many of its shots differ from what any engine with {} gives",
                                "{}로는 설명되지 않는 수가 너무 많습니다", constants.source)
                          : constants.source;
  return Say(
      "its engine is too rough to judge, so no shot is flagged: {}. That may also come of two "
      "engines in one file, or of a wrong radius",
      "엔진의 계산이 너무 거칠어 어느 수도 의심하지 않습니다. {}. 한 파일에 두 엔진이 섞였거나 "
      "반지름이 틀려도 이렇게 됩니다",
      why);
}

}  // namespace

CheckedShots PhysicsCheck::Check(Entry& entry, const Verdict& verdict) {
  const std::vector<ShotInPlay> shots = ObservedShotsOf(entry.record);
  CheckedShots game = {*entry.file, shots.empty() ? Constants() : constants_.For(entry),
                       std::ssize(shots), verdict.moves - std::ssize(shots)};
  const Constants& constants = game.constants;
  if (constants.is_too_rough) return game;
  std::vector<GameProblem> found;
  for (const auto& [shot, step, spot] : shots) {
    const auto wrong = constants.surface
                           ? alkkagi::CheckShot(shot, *constants.surface, constants.leeway)
                           : alkkagi::CheckGeometry(shot);
    if (!wrong) continue;
    game.flagged.push_back({step, shot.before[shot.shooter].id.side, InPlayersWords(*wrong)});
    found.push_back(At({Code::kImplausibleShot, game.flagged.back().why}, step, spot));
  }
  std::vector<Problem> problems;
  entry.AppendProblems(found, problems);
  entry.problems = std::move(problems);
  return game;
}

void PhysicsCheck::Count(const CheckedShots& game) {
  CheckedShots& log = logs_[{game.log, game.constants.source.english}];
  log = {game.log, game.constants, log.checked + game.checked, log.unchecked + game.unchecked};
}

std::vector<CheckedShots> PhysicsCheck::logs() const {
  std::vector<CheckedShots> logs;
  logs.reserve(logs_.size());
  for (const auto& [key, log] : logs_) logs.push_back(log);
  return logs;
}

Message HowChecked(const CheckedShots& log) {
  const Constants& constants = log.constants;
  if (constants.is_too_rough) return WhyNobodyIsAccused(constants);
  Message unchecked = Say(
      "the physics of {} cannot be checked without a velocity, a known start and the stones' names",
      "{}는 속도나 치기 전의 자리, 알 번호가 없어 물리 검사를 하지 않았습니다",
      Counted(log.unchecked, "shot", "수"));
  if (log.checked == 0) return unchecked;
  const Message count = Counted(log.checked, "shot", "수");
  Message note =
      constants.surface
          ? Say("checked {} with {}", "{}를 검사했습니다. 쓴 값: {}", count, constants.source)
          : Say("checked {} only for what no constants could explain, since {}",
                "{}에서 어떤 상수로도 설명되지 않는 것만 찾았습니다. {}", count, constants.source);
  if (constants.leeway > 1) {
    note =
        Say("{}. The engine is rough or follows neither law closely, so it was given {} times the "
            "usual room",
            "{}. 계산이 거칠거나 두 법칙과 꽤 다른 엔진이라 허용 오차를 {}배로 넓혔습니다", note,
            constants.leeway);
  }
  return log.unchecked == 0 ? note : Say("{}; {}", "{}. {}", note, unchecked);
}

}  // namespace bokgi
