// The records that can be reviewed. A request names a `source`: "given" at the start, the
// "log", or its own "body". It never names a file.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <utility>

#include "batch/batch.h"
#include "bokgi/record.h"
#include "live/service/request.h"

namespace bokgi::board {

class GameList {
 public:
  GameList(Batch given, std::filesystem::path log)
      : given_(std::move(given)), log_(std::move(log)) {}

  // A page of games, `from` a number on, whose names, event or date contain `search`.
  BoardReply List(const Request& request) const;
  // Game `number` in the text notation.
  BoardReply Fetch(const Request& request) const;
  std::optional<Record> LastOfLog(std::function<void(const Problem&)> on_damage) const;

 private:
  Batch LogBatch() const;
  Batch BatchFor(const Request& request) const;

  Batch given_;
  std::filesystem::path log_;
};

}  // namespace bokgi::board
