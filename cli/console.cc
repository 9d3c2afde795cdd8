#include "cli/console.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "bokgi/text.h"
#include "cli/hints.h"
#include "cli/say.h"
#include "cli/streams.h"

namespace bokgi::cli {
namespace {

using namespace std::chrono_literals;

std::string_view Environment(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets any.
  return value != nullptr ? value : "";
}

bool WantsColour() { return Environment("NO_COLOR").empty() && Environment("TERM") != "dumb"; }

std::string LineFor(Problem problem, Language language, bool colour) {
  problem.message = WithHint(problem.message, problem.remedy);
  const std::string line = ToString(problem, language);
  return colour ? fmt::format("\x1b[{}m{}\x1b[0m", IsError(problem.code) ? 31 : 33, line) : line;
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

Console::Console(ConsoleOptions options)
    : options_(options),
      has_colour_(IsTerminal(Stream::kOutput) && WantsColour()),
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
  if (!options_.quiet) Tell(Printable(note.In(language())));
}

bool Console::Admit(const Problem& problem) {
  const bool fails = IsError(problem.code) || options_.strict;
  has_failed_ |= fails;
  return fails || !options_.quiet;
}

void Console::Report(const Problem& problem) {
  if (Admit(problem)) Tell(LineFor(problem, language(), is_watched_ && WantsColour()));
}

void Console::PrintProblem(const Problem& problem) {
  if (Admit(problem)) Write(LineFor(problem, language(), has_colour_) + '\n');
}

void Console::Fail(const Error& error) {
  Tell("bokgi: " + Printable(WithHint(error.message(), error.remedy()).In(language())));
}

void Console::NoteSkipped(const Totals& totals) {
  if (totals.no_match) Note(*totals.no_match);
  if (totals.repeats > 0)
    Note(Say("left out {} as repeats", "겹치는 대국 {}을 뺐습니다",
             Counted(totals.repeats, "game", "판")));
  const Survey& survey = totals.survey;
  if (survey.skipped_text.empty()) return;
  Note(Say("note: skipped {} with no game record, such as {}",
           "참고: 기보가 아닌 파일 {}를 건너뛰었습니다: {}", Counted(survey.skipped, "file", "개"),
           fmt::to_string(fmt::join(survey.skipped_text, ", "))));
}

void Console::NoteWritten(const std::string& path) {
  if (!path.empty() && path != "-") Note(Say("wrote {}", "{} 파일을 만들었습니다", path));
}

void Console::NoteWritten(const Written& written, const std::string& path) {
  for (const Problem& problem : written.problems) Report(problem);
  if (written.games == 0) {
    Note({"no game to write", "쓸 대국이 없습니다"});
  } else if (path != "-") {
    Note(Say("wrote {0} to {1}", "{1}에 {0}을 썼습니다", Counted(written.games, "game", "판"),
             path));
  }
}

OnProgress Console::ProgressBar() {
  if (!is_watched_ || options_.quiet) return nullptr;
  return [this](const Progress& progress) {
    ShowProgress(progress);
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
