// A game in play: a referee, and the record of what it has accepted. The public Recorder, the
// `record` command and the browser board are all this.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "bokgi/problem.h"
#include "bokgi/record.h"
#include "records/log/live_log.h"
#include "records/referee/referee.h"

namespace bokgi {

class LiveGame {
 public:
  // Throws Error if the record has an error.
  explicit LiveGame(Record record);
  // The last game of the log, which must outlive it.
  static LiveGame Resume(LiveLog& log);

  // Makes it the next game of the log, which must outlive it. Nothing is written until an event is
  // accepted or WriteStart is called, so a game that never began leaves no trace.
  void KeepIn(LiveLog& log);
  void WriteStart();

  // All of the events or, with the reason, none. They are on disk before it returns.
  std::optional<Problem> Play(std::string_view events);

  // Whether an event has been accepted, or WriteStart called.
  bool has_begun() const { return has_begun_; }
  const Record& record() const { return record_; }
  const Referee& referee() const { return referee_; }

 private:
  bool is_simulated() const { return record_.physics() != v1::PHYSICS_OBSERVED; }

  Record record_;
  Referee referee_;
  std::size_t bytes_ = 0;  // at least as many as the record has
  LiveLog* log_ = nullptr;
  bool has_begun_ = false;
};

}  // namespace bokgi
