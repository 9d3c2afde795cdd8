#include "cli/board/game_table.h"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <chrono>
#include <ctime>
#include <mutex>
#include <optional>
#include <random>
#include <string>
#include <utility>

#include "bokgi/problem.h"
#include "bokgi/record.h"
#include "bokgi/replay.h"
#include "bokgi/step.h"
#include "bokgi/types.h"
#include "cli/board/request.h"
#include "cli/board/scene.h"
#include "cli/inputs.h"
#include "cli/outputs.h"
#include "players/computer.h"
#include "players/sitting.h"
#include "record/live_game.h"
#include "record/live_log.h"
#include "record/notation/keys.h"
#include "record/notation/words.h"
#include "record/verdict.h"
#include "text/json.h"
#include "text/message.h"
#include "text/unicode.h"

namespace bokgi::board {
namespace {

Sitting::Instant Now() {
  return std::chrono::time_point_cast<Sitting::Duration>(std::chrono::steady_clock::now());
}

double InSeconds(Sitting::Duration duration) {
  return std::chrono::duration<double>(duration).count();
}

std::string Today() {
  const std::time_t now = std::time(nullptr);
  std::tm local{};
  if (localtime_r(&now, &local) == nullptr) return "";
  return fmt::format("{:%Y-%m-%d}", local);
}

Record HeaderFor(const Request& request) {
  Record header = NewRecord(cli::ParseGameOption(request.Text("game")));
  header.set_black(request.Text("black"));
  header.set_white(request.Text("white"));
  header.set_date(Today());
  for (const char* key : {"size", "rule", "clock", "stones", "mode", "best-of"}) {
    const std::string value = request.Text(key);
    if (!value.empty() && !notation::ReadKey(key, value, header))
      throw Error(Say("{} cannot be {}", "{} 항목에 쓸 수 없는 값입니다: {}", key, Quoted(value)));
  }
  std::optional<Sitting::Seat> computer;
  if (const std::string level = request.Text("computer"); !level.empty())
    computer = {notation::ParseSide(request.Text("side")).value_or(Side::kWhite),
                ParseComputer(level)};
  Sitting::Arrange(header, computer);
  return header;
}

void WriteClock(JsonWriter& json, const Sitting& sitting) {
  const Sitting::Instant now = Now();
  const std::optional<Sitting::Instant> due = sitting.next_due();
  json.Field("due_in", due ? std::optional(InSeconds(*due - now)) : std::nullopt);
  const std::optional<Sitting::Duration> clock = sitting.clock();
  if (!clock) return;
  json.Key("clock").Object([&] {
    json.Field("whole", InSeconds(*clock));
    json.Field("allowance", InSeconds(sitting.allowance().value_or(*clock)));
    json.Field("starts_in", InSeconds(sitting.turn_begins() - now));
  });
}

void WriteSitting(JsonWriter& json, const Sitting& sitting) {
  const LiveGame& game = sitting.game();
  const std::optional<Sitting::Seat>& seat = sitting.computer();
  WriteHeading(json, game.record());
  json.Field("computer", seat ? std::optional(seat->side) : std::nullopt);
  json.Field("text", ToText(game.record()));
  WriteScene(json.Key("scene"), game.referee(), game.referee().Describe());
  json.Key("story").Array([&] {
    for (const Step& step : Replay(game.record())) json.Value(CommentaryOn(step));
  });
  WriteClock(json, sitting);
}

}  // namespace

LiveLog& GameTable::Log() {
  if (!log_) cli::NoteIfTorn(log_.emplace(path_), console_);
  return *log_;
}

void GameTable::OpenLog() {
  const std::scoped_lock lock(mutex_);
  Log();
}

void GameTable::ResumeIfUnfinished(const std::optional<Record>& last) {
  if (!last || !Sitting::IsArranged(*last) || last->winner() != v1::WINNER_UNSPECIFIED ||
      Judge(*last).result)
    return;
  const std::scoped_lock lock(mutex_);
  try {
    sitting_.emplace(LiveGame::Resume(Log()), std::random_device()(), Now());
  } catch (const Error& error) {
    console_.Note(Say("note: the last game cannot be carried on: {}",
                      "참고: 마지막 대국을 이어 둘 수 없습니다: {}", error.message()));
  }
}

Reply GameTable::Look() {
  const std::scoped_lock lock(mutex_);
  return Describe();
}

Reply GameTable::Begin(const Request& request) {
  LiveGame game(HeaderFor(request));
  const std::scoped_lock lock(mutex_);
  game.KeepIn(Log());
  sitting_.emplace(std::move(game), std::random_device()(), Now());
  ++serial_;
  return Describe();
}

Reply GameTable::Play(const Request& request) {
  const std::scoped_lock lock(mutex_);
  if (!sitting_ || request.Number("serial") != serial_ ||
      request.Number("step") != sitting_->game().referee().step())
    throw Error(Say("the game has moved on meanwhile", "그사이 대국이 진행되었습니다"));
  if (const std::optional<Problem> refused = sitting_->Play(request.body(), Now()))
    throw Error(refused->message);
  return Describe();
}

Reply GameTable::Tick() {
  const std::scoped_lock lock(mutex_);
  if (sitting_) sitting_->Advance(Now());
  return Describe();
}

Reply GameTable::Describe() const {
  return JsonReply([&](JsonWriter& json) {
    json.Field("log", path_.filename().string());
    json.Field("language", console_.In({"en", "ko"}));
    if (!sitting_) return;
    json.Key("game").Object([&] {
      json.Field("serial", serial_);
      WriteSitting(json, *sitting_);
    });
  });
}

}  // namespace bokgi::board
