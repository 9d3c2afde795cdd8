#include "record/steps.h"

#include <algorithm>

#include "bokgi/replay.h"
#include "record/verdict.h"

namespace bokgi {
namespace {

// From the start to the end of `variation`. A note that opens a line comes as an event of its own,
// with the action kStart.
std::vector<Event> EventsTo(const Record& record, int variation) {
  std::vector<Spot> ends = {{variation, LineCursor(record, variation).size()}};
  for (int line = variation; line != 0; line = ends.back().line) {
    ends.push_back({ParentOf(record, line), BranchOf(record, line)});
  }
  std::ranges::reverse(ends);
  std::vector<Event> events;
  for (const Spot end : ends) {
    LineCursor cursor(record, end.line);
    events.push_back({.action = Action::kStart, .note = cursor.opening_note()});
    while (cursor.index() < end.index) events.push_back(cursor.Next());
  }
  return events;
}

}  // namespace

void ForEachStep(
    const Record& record, int variation, Detail detail,
    const std::function<bool(const Referee&, std::span<const v1::Note* const>)>& visit) {
  Referee referee;
  if (variation < 0 || variation >= LineCount(record) || referee.SetUp(record, detail)) return;
  std::vector<const v1::Note*> notes;
  bool visited = false;
  for (const Event& event : EventsTo(record, variation)) {
    // An Othello pass is no step, so its note joins those of the step before.
    const bool is_step = event.action != Action::kStart &&
                         (event.action != Action::kPass || record.game() != v1::GAME_OTHELLO);
    if (is_step) {
      if (!visit(referee, notes)) return;
      notes.clear();
      visited = true;
    }
    const MaybeFault fault = event.action == Action::kStart ? std::nullopt : referee.Play(event);
    if (fault && fault->code != Code::kUnclaimedFoul) break;
    if (event.note != nullptr) notes.push_back(event.note);
    visited = false;
  }
  if (!visited) visit(referee, notes);
}

Step DescribeStep(const Referee& referee, std::span<const v1::Note* const> notes) {
  Step step = referee.Describe();
  for (const v1::Note* note : notes) {
    if (!step.comment.empty() && !note->comment().empty()) step.comment += '\n';
    step.comment += note->comment();
    for (const v1::Mark& mark : note->marks()) {
      if (mark.shape() < v1::SHAPE_LABEL || mark.shape() > v1::SHAPE_LINE) continue;
      step.marks.push_back(
          {static_cast<Shape>(mark.shape() - 1), mark.at(), mark.to(), mark.text()});
    }
  }
  return step;
}

std::vector<Step> Replay(const Record& record, int variation) {
  std::vector<Step> steps;
  ForEachStep(record, variation, Detail::kPaths, [&](const Referee& referee, auto notes) {
    steps.push_back(DescribeStep(referee, notes));
    return true;
  });
  return steps;
}

std::vector<Problem> Validate(const Record& record) {
  std::vector<Problem> problems;
  for (const Finding& finding : Judge(record).findings) problems.push_back(ToProblem(finding));
  return problems;
}

}  // namespace bokgi
