#include "cli/console.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <utility>

#include "io/descriptor.h"
#include "text/strings.h"
#include "text/unicode.h"

namespace bokgi::cli {
namespace {

using namespace std::chrono_literals;

std::string_view Environment(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets any.
  return value != nullptr ? value : "";
}

bool WantsColour() { return Environment("NO_COLOR").empty() && Environment("TERM") != "dumb"; }

std::string Coloured(const Problem& problem, Language language, bool colour) {
  const std::string line = ToString(problem, language);
  return colour ? fmt::format("\x1b[{}m{}\x1b[0m", IsError(problem.code) ? 31 : 33, line) : line;
}

void WriteError(std::string_view text) { WriteAll(kStandardError, text); }

// From --lang, or else from the locale.
Language LanguageOf(const CommonOptions& options) {
  std::string_view name = options.language;
  for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (name.empty()) name = Environment(variable);
  }
  return name == "ko" || name.starts_with("ko_") || name.starts_with("ko.") ? Language::kKorean
                                                                            : Language::kEnglish;
}

}  // namespace

Console::Console(CommonOptions options)
    : options_(std::move(options)),
      language_(LanguageOf(options_)),
      has_colour_(isatty(STDOUT_FILENO) != 0 && WantsColour()),
      is_watched_(isatty(STDERR_FILENO) != 0 && Environment("TERM") != "dumb"),
      next_bar_(std::chrono::steady_clock::now() + 500ms) {}

void Console::Print(std::string_view text) {
  if (text.empty()) return;
  ClearProgress();
  if (!WriteAll(kStandardOutput, text)) throw CannotWrite("-");
}

void Console::Tell(std::string_view line) {
  ClearProgress();
  WriteError(fmt::format("{}\n", line));
}

void Console::Note(const Message& note) {
  if (!options_.quiet) Tell(Printable(In(note)));
}

bool Console::Admit(const Problem& problem) {
  const bool fails = IsError(problem.code) || options_.strict;
  has_failed_ |= fails;
  return fails || !options_.quiet;
}

void Console::Report(const Problem& problem) {
  if (Admit(problem)) Tell(Coloured(problem, language_, is_watched_ && WantsColour()));
}

void Console::PrintProblem(const Problem& problem) {
  if (Admit(problem)) Print(Coloured(problem, language_, has_colour_) + '\n');
}

void Console::Fail(const Message& message) { Tell("bokgi: " + Printable(In(message))); }

void Console::Progress(std::int64_t games, double fraction) {
  const auto now = std::chrono::steady_clock::now();
  if (!shows_progress() || now < next_bar_) return;
  next_bar_ = now + 100ms;
  constexpr int kCells = 30;
  std::string bar;
  if (fraction >= 0) {
    for (int i = 0; i < kCells; ++i) bar += i < fraction * kCells ? "█" : "░";
    bar += fmt::format(" {:3.0f}% ", 100 * std::min(fraction, 1.0));
  }
  WriteError(fmt::format("\r{}{}\x1b[K", bar, In(Counted(games, "game", "판"))));
  has_bar_ = true;
}

void Console::ClearProgress() {
  if (std::exchange(has_bar_, false)) WriteError("\r\x1b[K");
}

int Console::ExitStatus() const { return has_failed_ ? kBadRecord : kDone; }

}  // namespace bokgi::cli
