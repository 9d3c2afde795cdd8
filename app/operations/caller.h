// Whoever asked for a job: a terminal, or a program in Python or JavaScript.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "bokgi/inputs.h"
#include "bokgi/outputs.h"
#include "bokgi/problem.h"
#include "bokgi/score.h"
#include "bokgi/sink.h"

namespace bokgi::operations {

struct CallerSettings {
  Language language = Language::kEnglish;
  bool is_language_chosen = false;  // rather than the locale's
  int jobs = 0;

  // A terminal is not shown a result that goes to files, and a program gets it all the same.
  bool is_terminal = false;
  bool prints_json = false;
  bool has_colour = false;
  bool quiet = false;
  bool strict = false;
};

class Caller {
 public:
  explicit Caller(CallerSettings settings) : settings_(settings) {}
  Caller(const Caller&) = delete;
  Caller& operator=(const Caller&) = delete;
  virtual ~Caller() = default;

  const CallerSettings& settings() const { return settings_; }
  Language language() const { return settings_.language; }

  // Where one of Operation::results goes. Null if the caller has no use for it. "data" is what is
  // written to the file "-".
  virtual Sink* Result(std::string_view form) = 0;
  virtual void Report(const Problem& problem) = 0;
  // For a problem that is a part of the result. Returns whether it is to be shown.
  virtual bool Count(const Problem& problem) = 0;
  // What only a person needs to hear.
  virtual void Note(const Message& /*note*/) {}
  virtual OnProgress progress() = 0;

  // An option's name as this caller writes it: "--first-figure", "first_figure" or "firstFigure".
  virtual std::string Spelt(std::string_view option) const = 0;
  // With how this caller would ask for the remedy.
  virtual Message WithHint(const Message& message, Remedy /*remedy*/) const { return message; }
  virtual std::string HowToDraw(const GamePlace& /*place*/, int /*step*/) const { return ""; }
  // As a line of a result.
  virtual std::string LineFor(const Problem& problem) const {
    return ToString(problem, language());
  }

  // Calls `make` only if that form is wanted.
  template <typename Make>
  void Give(std::string_view form, Make make) {
    if (Sink* sink = Result(form)) sink->Write(make());
  }

  // The job's files. Those that it does not commit are never seen.
  virtual OutputFiles& OpenOutputs(bool force);

  void NoteSkipped(const Totals& totals);
  void NoteWritten(const std::string& path);
  void NoteWritten(const Written& written, const std::string& path);

 private:
  CallerSettings settings_;
  std::optional<OutputFiles> outputs_;
};

// Writes to each of two sinks that is there.
class BothSinks final : public Sink {
 public:
  BothSinks(Sink* first, Sink* second) : first_(first), second_(second) {}

  Sink* OrNullIfNeither() { return first_ != nullptr || second_ != nullptr ? this : nullptr; }

  void Write(std::string_view bytes) override {
    if (first_ != nullptr) first_->Write(bytes);
    if (second_ != nullptr) second_->Write(bytes);
  }

 private:
  Sink* first_;
  Sink* second_;
};

}  // namespace bokgi::operations
