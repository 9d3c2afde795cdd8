// Validation that also asks whether each watched shot could have happened.
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "base/message.h"
#include "bokgi/calibrate.h"
#include "calibration/log_constants.h"
#include "games/alkkagi/plausibility.h"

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

// Of one log's shots that were checked in one way.
struct Tally {
  Constants constants{};
  std::int64_t checked = 0;
  std::int64_t unchecked = 0;
  std::int64_t accused = 0;

  void Add(const Tally& more) {
    *this = {more.constants, checked + more.checked, unchecked + more.unchecked,
             accused + more.accused};
  }
};

using Tallies = std::map<std::pair<std::string, std::string>, Tally>;

void CheckGame(Entry& entry, const Verdict& verdict, const Constants& constants, Tally& tally) {
  std::vector<GameProblem> found;
  const std::vector<ShotInPlay> shots = ObservedShotsOf(entry.record);
  for (const auto& [shot, step, spot] : shots) {
    const auto wrong = constants.surface
                           ? alkkagi::CheckShot(shot, *constants.surface, constants.leeway)
                           : alkkagi::CheckGeometry(shot);
    if (wrong) found.push_back(At({Code::kImplausibleShot, InPlayersWords(*wrong)}, step, spot));
  }
  std::vector<Problem> problems;
  entry.AppendProblems(found, problems);
  entry.problems = std::move(problems);
  tally.Add({constants, std::ssize(shots), verdict.moves - std::ssize(shots), std::ssize(found)});
}

Message NoteOn(const std::string& log, const Tally& tally) {
  const Message count = Counted(tally.checked, "shot", "수");
  const Message source = tally.constants.source;
  Message note =
      tally.constants.surface
          ? Say("{}: checked {} with {}", "{}: {}를 검사했습니다. 쓴 값: {}", log, count, source)
          : Say("{}: checked {} only for what no constants could explain, since {}",
                "{}: {}에서 어떤 상수로도 설명되지 않는 것만 찾았습니다. {}", log, count, source);
  if (tally.constants.leeway > 1) {
    note =
        Say("{}. The engine is rough or follows neither law closely, so it was given {} times the "
            "usual room",
            "{}. 계산이 거칠거나 두 법칙과 꽤 다른 엔진이라 허용 오차를 {}배로 넓혔습니다", note,
            tally.constants.leeway);
  }
  constexpr int kMany = 10;
  if (tally.accused >= kMany && kMany * tally.accused > tally.checked) {
    note = Say("{}. So many warnings suggest two engines in one file, or a wrong radius",
               "{}. 경고가 이렇게 많다면 한 파일에 두 엔진이 섞였거나 반지름이 틀렸을 수 있습니다",
               note);
  }
  if (tally.unchecked == 0) return note;
  return Say("{}. Not checked, for want of a velocity, a known start or the stones' names: {}",
             "{}. 속도나 치기 전의 자리, 알 번호가 없어 검사하지 못한 수: {}", note,
             Counted(tally.unchecked, "shot", "수"));
}

}  // namespace

Totals ValidateAll(const Inputs& inputs, const ValidateOptions& options) {
  if (!options.checks_physics) return ValidateAll(inputs);
  Batch batch = BatchOf(inputs);
  batch.games_per_task = 16;
  LogConstants logs(batch);
  const auto take = [&](Entry& entry, const Verdict& verdict, Tallies& tallies) {
    if (!IsWatched(entry.record)) return;
    const Constants constants = logs.For(entry);
    CheckGame(entry, verdict, constants, tallies[{*entry.file, constants.source.english}]);
  };
  Tallies all;
  const auto deliver = [&](const Tallies& tallies) {
    for (const auto& [key, tally] : tallies) all[key].Add(tally);
  };
  Totals totals = RequireGames(batch, RunBatch<Tallies>(batch, take, deliver));
  for (const auto& [key, tally] : options.on_note ? all : Tallies())
    options.on_note(NoteOn(key.first, tally));
  return totals;
}

}  // namespace bokgi
