// Results go to standard output; problems, notes and progress to standard error.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

#include "batch/batch.h"
#include "cli/options.h"

namespace bokgi::cli {

inline constexpr int kDone = 0;
inline constexpr int kBadRecord = 1;
inline constexpr int kBadUsage = 2;

class Console {
 public:
  explicit Console(CommonOptions options);
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;
  ~Console() { ClearProgress(); }

  const CommonOptions& options() const { return options_; }
  Language language() const { return language_; }
  const std::string& In(const Message& message) const { return message.In(language_); }
  // Whether standard output is a terminal that wants colours.
  bool has_colour() const { return has_colour_; }

  // Throws Error if standard output cannot take it.
  void Print(std::string_view text);
  // --quiet hides notes and warnings.
  void Note(const Message& note);
  void Report(const Problem& problem);
  // The same as a result, for the command whose results they are.
  void PrintProblem(const Problem& problem);
  // Counts a problem toward the exit status, and returns whether it is to be shown.
  bool Admit(const Problem& problem);
  void Fail(const Message& message);

  // Shows a bar once a run has gone on for a while. `fraction` is negative if unknown.
  void Progress(std::int64_t games, double fraction);
  bool shows_progress() const { return is_watched_ && !options_.quiet; }

  // From the problems that have been reported.
  int ExitStatus() const;

 private:
  void Tell(std::string_view line);
  void ClearProgress();

  CommonOptions options_;
  Language language_;
  bool has_colour_;
  bool is_watched_;  // standard error is a terminal
  bool has_failed_ = false;
  bool has_bar_ = false;
  std::chrono::steady_clock::time_point next_bar_;
};

}  // namespace bokgi::cli
