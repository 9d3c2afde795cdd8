// Records as a file for the page, in any format, with what that format drops.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "app/service/request.h"
#include "app/service/studied_games.h"
#include "batch/batch.h"
#include "batch/record_file.h"
#include "core/io/record_sink.h"

namespace bokgi::service {

class RecordDownload {
 public:
  // By the request's `format`.
  explicit RecordDownload(const Request& request);

  void Add(const Record& game) { file_.Add(game, losses_); }
  // The games whose numbers `is_wanted` accepts, which any thread may call.
  void Add(const Batch& batch, const std::function<bool(std::int64_t)>& is_wanted,
           StudiedGames& studies);
  void Note(Message note) { notes_.push_back(std::move(note)); }
  // Where the format has files beside its own, they come too if the request allows a `zip`.
  // Throws Error if it can hold none of the games.
  BoardReply Finish() &&;

 private:
  const Request& request_;
  MemorySink memory_;
  RecordFile file_;
  Losses losses_;
  std::atomic<std::int64_t> offered_ = 0;
  std::atomic<std::int64_t> studied_ = 0;
  std::atomic<std::int64_t> rerouted_ = 0;  // of those, the ones with another main line
  std::vector<Message> notes_;
  std::int64_t unreadable_ = 0;
};

// Each that can be written, with its extension and the games that it can hold.
void WriteFormats(JsonWriter& json);

}  // namespace bokgi::service
