// The one game in play. Any thread may call its members, which throw Error to refuse.
#pragma once

#include <filesystem>
#include <mutex>
#include <optional>
#include <utility>

#include "app/service/request.h"
#include "app/service/timed_game.h"
#include "bokgi/record.h"
#include "live/log_file.h"
#include "records/log/live_log.h"

namespace bokgi::service {

class GameInPlay {
 public:
  GameInPlay(std::filesystem::path log, Language language, OnNote on_note)
      : path_(std::move(log)), language_(language), on_note_(std::move(on_note)) {}

  // Otherwise that waits for the first game, so that looking at records writes and locks nothing.
  void OpenLog();
  // Takes up the log's last game, if it was begun here and has no result.
  void ResumeIfUnfinished(const std::optional<Record>& last);

  // Each answers with the game as it then stands.
  BoardReply Look();
  BoardReply Begin(const Request& request);
  BoardReply Play(const Request& request);
  // Plays what has come due: the computer's move or a timeout.
  BoardReply Tick();

 private:
  LiveLog& Log();
  BoardReply Describe() const;

  std::filesystem::path path_;
  Language language_;
  OnNote on_note_;
  std::mutex mutex_;
  std::unique_ptr<LiveLog> log_;
  std::optional<TimedGame> timed_game_;
};

}  // namespace bokgi::service
