// The one game in play. Any thread may call its members, which throw Error to refuse.
#pragma once

#include <filesystem>
#include <mutex>
#include <optional>
#include <utility>

#include "bokgi/record.h"
#include "cli/board/request.h"
#include "cli/console.h"
#include "players/sitting.h"
#include "record/live_log.h"

namespace bokgi::board {

class GameTable {
 public:
  GameTable(std::filesystem::path log, cli::Console& console)
      : path_(std::move(log)), console_(console) {}

  // Otherwise that waits for the first game, so that looking at records writes and locks nothing.
  void OpenLog();
  // Takes up the log's last game, if it was begun here and has no result.
  void ResumeIfUnfinished(const std::optional<Record>& last);

  // Each answers with the table as it then stands.
  Reply Look();
  Reply Begin(const Request& request);
  Reply Play(const Request& request);
  // Plays what has come due: the computer's move or a timeout.
  Reply Tick();

 private:
  LiveLog& Log();
  Reply Describe() const;

  std::filesystem::path path_;
  cli::Console& console_;
  std::mutex mutex_;
  std::optional<LiveLog> log_;
  std::optional<Sitting> sitting_;
  int serial_ = 0;  // tells this game from the last, for a page that has not seen it yet
};

}  // namespace bokgi::board
