// A .bokgi log that games are added to as they are played, by one writer at a time.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "bokgi/record.h"
#include "core/io/input.h"
#include "records/log/chunk.h"
#include "records/log/log_store.h"

namespace bokgi {

class LiveLog {
 public:
  // Cuts off a torn tail. Throws Error, and changes nothing, if what the store holds is no log, or
  // has any other damage.
  explicit LiveLog(std::unique_ptr<LogStore> store);

  std::int64_t games() const { return games_; }
  bool was_torn() const { return was_torn_; }
  // Of those that were there at first. Throws Error if there was none.
  Record LastGame() const;

  // Each returns once its chunk is on disk.
  void Begin(const Record& game);
  void Continue(const Record& part);
  // They also check this first. Throws Error if the file has been deleted, after saving its games.
  void RequireStillThere() const { store_->RequireStillThere(); }

 private:
  bool ReadChunk(Input& input);
  void Append(const Record& record, std::uint32_t games, std::uint32_t previous_crc);

  std::unique_ptr<LogStore> store_;
  std::int64_t games_ = 0;
  std::uint32_t last_crc_ = 0;
  bool was_torn_ = false;
  std::vector<std::string> last_bodies_;  // the last chunk of games, and those that continue it
};

}  // namespace bokgi
