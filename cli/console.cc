#include "cli/console.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "bokgi/text.h"
#include "cli/hints.h"
#include "cli/streams.h"
#include "core/base/message.h"

namespace bokgi::cli {
namespace {

using namespace std::chrono_literals;

std::string_view Environment(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets any.
  return value != nullptr ? value : "";
}

bool WantsColour() { return Environment("NO_COLOR").empty() && Environment("TERM") != "dumb"; }

std::string HintedLine(Problem problem, Language language, bool colour) {
  problem.message = WithHint(problem.message, problem.remedy);
  const std::string line = ToString(problem, language);
  return colour ? fmt::format("\x1b[{}m{}\x1b[0m", IsError(problem.code) ? 31 : 33, line) : line;
}

operations::CallerSettings OnTerminal(operations::CallerSettings settings) {
  settings.is_terminal = true;
  settings.has_colour = IsTerminal(Stream::kOutput) && WantsColour();
  return settings;
}

void WriteError(std::string_view text) noexcept {
  try {
    StandardError().Write(text);
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): there is nowhere left to say so.
  }
}

}  // namespace

Language LanguageOfLocale() {
  std::string_view name;
  for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (name.empty()) name = Environment(variable);
  }
  const bool is_korean = name == "ko" || name.starts_with("ko_") || name.starts_with("ko.");
  return is_korean ? Language::kKorean : Language::kEnglish;
}

Console::Console(operations::CallerSettings settings)
    : Caller(OnTerminal(settings)),
      is_watched_(IsTerminal(Stream::kError) && Environment("TERM") != "dumb"),
      next_bar_(std::chrono::steady_clock::now() + 500ms) {}

void Console::Write(std::string_view text) {
  if (text.empty()) return;
  ClearProgress();
  StandardOutput().Write(text);
}

void Console::Tell(std::string_view line) {
  ClearProgress();
  WriteError(fmt::format("{}\n", line));
}

void Console::Note(const Message& note) {
  if (!settings().quiet) Tell(Printable(note.In(language())));
}

bool Console::Count(const Problem& problem) {
  const bool fails = IsError(problem.code) || settings().strict;
  has_failed_ |= fails;
  return fails || !settings().quiet;
}

void Console::Report(const Problem& problem) {
  if (Count(problem)) Tell(HintedLine(problem, language(), is_watched_ && WantsColour()));
}

Sink* Console::Result(std::string_view form) {
  return form == (settings().prints_json ? "json" : "text") ? this : nullptr;
}

std::string Console::Spelt(std::string_view option) const {
  return option == "output" ? "-o" : fmt::format("--{}", option);
}

Message Console::WithHint(const Message& message, Remedy remedy) const {
  return cli::WithHint(message, remedy);
}

std::string Console::HowToDraw(const GamePlace& place, int step) const {
  return RenderCommandFor(place, step);
}

std::string Console::LineFor(const Problem& problem) const {
  return HintedLine(problem, language(), settings().has_colour);
}

void Console::Fail(const Error& error) {
  Tell("bokgi: " + Printable(WithHint(error.message(), error.remedy()).In(language())));
}

OnProgress Console::progress() {
  if (!is_watched_ || settings().quiet) return nullptr;
  return [this](const Progress& so_far) {
    ShowProgress(so_far);
    return true;
  };
}

void Console::ShowProgress(const Progress& progress) {
  constexpr int kCells = 30;
  const auto now = std::chrono::steady_clock::now();
  if (now < next_bar_) return;
  next_bar_ = now + 100ms;
  std::string bar;
  if (progress.fraction >= 0) {
    for (int i = 0; i < kCells; ++i) bar += i < progress.fraction * kCells ? "█" : "░";
    bar += fmt::format(" {:3.0f}% ", 100 * std::min(progress.fraction, 1.0));
  }
  WriteError(
      fmt::format("\r{}{}\x1b[K", bar, Counted(progress.games, "game", "판").In(language())));
  has_bar_ = true;
}

void Console::ClearProgress() {
  if (std::exchange(has_bar_, false)) WriteError("\r\x1b[K");
}

}  // namespace bokgi::cli
