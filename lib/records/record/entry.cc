#include "records/record/entry.h"

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <utility>

#include "core/base/unicode.h"
#include "records/record/bounds.h"

namespace bokgi {
namespace {

Problem Locate(const GameProblem& found, const Entry& entry) {
  Problem problem = ToProblem(found);
  problem.line = entry.line;
  const auto subject =
      std::ranges::find(entry.subjects, found.subject, &Entry::Whereabouts::subject);
  if (subject != entry.subjects.end()) {
    problem.line = subject->line;
    if (!subject->explanation.english.empty()) problem.message = subject->explanation;
  }
  if (found.spot && found.spot->line < std::ssize(entry.event_lines)) {
    const std::vector<std::int64_t>& lines = entry.event_lines[found.spot->line];
    if (found.spot->index < std::ssize(lines)) problem.line = lines[found.spot->index];
  }
  return problem;
}

}  // namespace

void Entry::Clear() {
  record.Clear();
  line = 0;
  event_lines.resize(1);
  event_lines[0].clear();
  subjects.clear();
  occasion.reset();
  problems.clear();
  own_cells.clear();
  names_no_game = is_typed_row = lost = false;
  has_colours = true;
}

void Entry::Report(Code code, Message message, std::int64_t at_line) {
  problems.push_back(
      {.code = code, .message = std::move(message), .line = at_line > 0 ? at_line : line});
}

void Entry::Lose(Code code, Message message, std::int64_t at_line) {
  Report(code, std::move(message), at_line);
  lost = true;
}

void Entry::KeepUnread(std::string_view words, Message explanation, std::int64_t at_line) {
  RequireShort(List::kUnread, subjects.size());
  record.add_unread(std::string(words));
  subjects.push_back({std::string(words), at_line, std::move(explanation)});
}

void Entry::AppendProblems(std::span<const GameProblem> refereed, std::vector<Problem>& out) const {
  const auto add = [&](Problem problem) {
    if (file != nullptr) problem.file = *file;
    problem.game = number;
    out.push_back(std::move(problem));
  };
  for (const Problem& problem : problems) add(problem);
  for (const GameProblem& problem : refereed) add(Locate(problem, *this));
}

Message CannotRead(std::string_view words, const Message& expected) {
  return Say("cannot read {}; expected {}", "읽을 수 없습니다: {}. 이렇게 적어 주세요: {}",
             Quoted(words), expected);
}

}  // namespace bokgi
