// Results go to standard output; problems, notes and progress to standard error.
#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include "app/operations/caller.h"
#include "bokgi/inputs.h"
#include "bokgi/outputs.h"
#include "bokgi/problem.h"
#include "bokgi/sink.h"

namespace bokgi::cli {

inline constexpr int kDone = 0;
inline constexpr int kBadRecord = 1;
inline constexpr int kBadUsage = 2;

// As a sink, it is standard output.
class Console final : public operations::Caller, public Sink {
 public:
  explicit Console(operations::CallerSettings settings);
  ~Console() override { ClearProgress(); }

  // Throws Error if standard output cannot take it.
  void Write(std::string_view text) override;

  // Text or JSON, whichever was asked for.
  Sink* Result(std::string_view form) override;
  // --quiet hides notes and warnings.
  void Note(const Message& note) override;
  void Report(const Problem& problem) override;
  // Toward the exit status.
  bool Count(const Problem& problem) override;
  // Shows a bar once a run has gone on for a while. Null if nobody would see it.
  OnProgress progress() override;

  std::string Spelt(std::string_view option) const override;
  Message WithHint(const Message& message, Remedy remedy) const override;
  std::string HowToDraw(const GamePlace& place, int step) const override;
  std::string LineFor(const Problem& problem) const override;

  void Fail(const Error& error);
  // From the problems that have been reported.
  int ExitStatus() const { return has_failed_ ? kBadRecord : kDone; }

 private:
  void Tell(std::string_view line);
  void ShowProgress(const Progress& progress);
  void ClearProgress();

  bool is_watched_;  // standard error is a terminal
  bool has_failed_ = false;
  bool has_bar_ = false;
  std::chrono::steady_clock::time_point next_bar_;
};

Language LanguageOfLocale();

}  // namespace bokgi::cli
