// Results go to standard output; problems, notes and progress to standard error.
#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include "bokgi/inputs.h"
#include "bokgi/outputs.h"
#include "bokgi/problem.h"
#include "bokgi/sink.h"

namespace bokgi::cli {

inline constexpr int kDone = 0;
inline constexpr int kBadRecord = 1;
inline constexpr int kBadUsage = 2;

struct ConsoleOptions {
  Language language = Language::kEnglish;
  bool is_language_chosen = false;  // rather than the locale's
  bool quiet = false;
  bool strict = false;
  int jobs = 0;
};

// As a sink, it is standard output.
class Console final : public Sink {
 public:
  explicit Console(ConsoleOptions options);
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;
  ~Console() override { ClearProgress(); }

  const ConsoleOptions& options() const { return options_; }
  Language language() const { return options_.language; }
  // Whether standard output is a terminal that wants colours.
  bool has_colour() const { return has_colour_; }

  // Throws Error if standard output cannot take it.
  void Write(std::string_view text) override;
  // --quiet hides notes and warnings.
  void Note(const Message& note);
  void Report(const Problem& problem);
  // The same as a result, for the command whose results they are.
  void PrintProblem(const Problem& problem);
  // Counts a problem toward the exit status, and returns whether it is to be shown.
  bool Admit(const Problem& problem);
  void Fail(const Error& error);

  void NoteSkipped(const Totals& totals);
  void NoteWritten(const std::string& path);
  void NoteWritten(const Written& written, const std::string& path);

  // Shows a bar once a run has gone on for a while. Null if nobody would see it.
  OnProgress ProgressBar();

  // From the problems that have been reported.
  int ExitStatus() const { return has_failed_ ? kBadRecord : kDone; }

 private:
  void Tell(std::string_view line);
  void ShowProgress(const Progress& progress);
  void ClearProgress();

  ConsoleOptions options_;
  bool has_colour_;
  bool is_watched_;  // standard error is a terminal
  bool has_failed_ = false;
  bool has_bar_ = false;
  std::chrono::steady_clock::time_point next_bar_;
};

Language LanguageOfLocale();

}  // namespace bokgi::cli
