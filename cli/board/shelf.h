// The records that can be reviewed. A request names a `source`: "given" on the command line, the
// "log", or its own "body". It never names a file.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <utility>

#include "batch/batch.h"
#include "bokgi/record.h"
#include "cli/board/request.h"

namespace bokgi::board {

// Whether the file is there and not empty.
bool HasContent(const std::filesystem::path& path);

class Shelf {
 public:
  Shelf(Batch given, std::filesystem::path log) : given_(std::move(given)), log_(std::move(log)) {}

  // A page of games, `from` a number on, whose names, event or date contain `search`.
  Reply List(const Request& request) const;
  // Game `number` in the text notation.
  Reply Fetch(const Request& request) const;
  std::optional<Record> LastOfLog(std::function<void(const Problem&)> on_damage) const;

 private:
  Batch LogBatch() const;
  Batch BatchFor(const Request& request) const;

  Batch given_;
  std::filesystem::path log_;
};

}  // namespace bokgi::board
