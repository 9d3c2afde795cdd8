// Recording a game as it is played.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string_view>

#include "bokgi/problem.h"
#include "bokgi/record.h"
#include "bokgi/step.h"

namespace bokgi {

// A referee that writes down what it accepts.
class Recorder {
 public:
  explicit Recorder(Game game);
  // Carries on from `record`: names, settings, and any events so far. Throws Error if its header
  // or its main line has an error.
  explicit Recorder(Record record);
  Recorder(Recorder&& other) noexcept;
  Recorder& operator=(Recorder&& other) noexcept;
  Recorder(const Recorder&) = delete;
  Recorder& operator=(const Recorder&) = delete;
  ~Recorder();

  // Plays events in the text notation: "h8", "resign w", "b3 pull 0,-4 {a bold try}". Returns why
  // they are refused, and then nothing has changed.
  std::optional<Problem> Play(std::string_view events);

  // Adds the game to the log at `path`, after any that are there. From then on each event is on
  // disk before Play returns. Throws Error if another recorder is writing there, or if the file is
  // no log or a damaged one.
  void KeepLiveLog(const std::filesystem::path& path);

  // Carries on the last game of a log, and goes on keeping it. An event that was half written when
  // a program died had not been accepted, and is cut off. Throws Error like KeepLiveLog.
  static Recorder Resume(const std::filesystem::path& path);

  // Where the game stands.
  Step step() const;
  const Record& record() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace bokgi
