#include "bokgi/recorder.h"

#include <filesystem>
#include <memory>
#include <optional>
#include <string_view>
#include <utility>

#include "bokgi/problem.h"
#include "bokgi/record.h"
#include "bokgi/step.h"
#include "bokgi/types.h"
#include "live/live_game.h"
#include "records/log/live_log.h"

namespace bokgi {

struct Recorder::State {
  LiveGame game;
  std::unique_ptr<LiveLog> log{};
};

Recorder::Recorder(Game game) : Recorder(NewRecord(game)) {}

Recorder::Recorder(Record record)
    : state_(std::make_unique<State>(State{LiveGame(std::move(record))})) {}

Recorder::Recorder(Recorder&& other) noexcept = default;
Recorder& Recorder::operator=(Recorder&& other) noexcept = default;
Recorder::~Recorder() = default;

std::optional<Problem> Recorder::Play(std::string_view events) { return state_->game.Play(events); }

void Recorder::KeepLiveLog(const std::filesystem::path& path) {
  state_->log = std::make_unique<LiveLog>(OpenLogFile(path));
  state_->game.KeepIn(*state_->log);
  state_->game.WriteStart();
}

Recorder Recorder::Resume(const std::filesystem::path& path) {
  auto log = std::make_unique<LiveLog>(OpenLogFile(path));
  Recorder recorder(Game::kOthello);
  *recorder.state_ = {LiveGame::Resume(*log), std::move(log)};
  return recorder;
}

Step Recorder::step() const { return state_->game.referee().Describe(); }

const Record& Recorder::record() const { return state_->game.record(); }

}  // namespace bokgi
