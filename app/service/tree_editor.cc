#include "app/service/tree_editor.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "app/service/promotion.h"
#include "core/base/message.h"
#include "core/base/strings.h"
#include "live/live_game.h"
#include "records/notation/marks.h"
#include "records/record/canonical.h"
#include "records/referee/steps.h"

namespace bokgi {
namespace {

bool IsSameShot(const v1::Shot& a, const v1::Shot& b) {
  return a.stone() == b.stone() && a.launch() == b.launch() && a.x() == b.x() && a.y() == b.y();
}

bool IsSamePlay(const Event& a, const Event& b) {
  if (a.action != b.action) return false;
  if (a.action == Action::kShot) return IsSameShot(*a.shot, *b.shot);
  return a.action == Action::kMove ? a.point == b.point : a.side == b.side;
}

// Those after the first `steps` of a record with one line.
std::vector<Event> StepsAfter(const Record& line, int steps) {
  std::vector<Event> events;
  for (LineCursor cursor(line); !cursor.done();) {
    const Event event = cursor.Next();
    if (IsStep(event, line) && steps-- <= 0) events.push_back(event);
  }
  return events;
}

template <typename Item, typename Predicate>
void EraseIf(Repeated<Item>& items, Predicate predicate) {
  items.erase(std::remove_if(items.begin(), items.end(), predicate), items.end());
}

bool IsEmpty(v1::Note note) {
  note.clear_after();
  return note.ByteSizeLong() == 0;
}

}  // namespace

int RequireLine(const Record& record, int variation) {
  if (variation < LineCount(record)) return variation;
  throw Error(Say("there is no variation {}", "{}번 변화는 없습니다", variation));
}

TreeEditor::TreeEditor(Record record, int variation, int step)
    : variation_(RequireLine(record, variation)), step_(step) {
  entry_.record = std::move(record);
  if (Spots().empty()) throw Error(Say("there is no step {}", "{}수는 없습니다", step));
}

TreeEditor TreeEditor::Following(Record record, const Record& line, int variation) {
  const std::vector<Event> events = StepsAfter(line, 0);
  TreeEditor game(std::move(record), 0, 0);
  if (variation < LineCount(game.record())) {
    const Record numbered = LineOf(game.record(), variation);
    const std::vector<Event> own = StepsAfter(numbered, 0);
    if (std::ranges::mismatch(events, own, IsSamePlay).in1 == events.end()) {
      game.variation_ = variation;
      game.step_ = static_cast<int>(events.size());
      return game;
    }
  }
  for (const Event& event : events) {
    const std::optional<int> next = game.LineThatPlays(event);
    if (!next) break;
    game.variation_ = *next;
    ++game.step_;
  }
  return game;
}

void TreeEditor::GoBackTo(int step) {
  if (step > step_)
    throw Error(Say("that variation has been removed", "그 변화는 이미 지워졌습니다"));
  step_ = step;
}

std::vector<Spot> TreeEditor::Spots() const { return SpotsOfStep(record(), variation_, step_); }

void TreeEditor::Play(std::string_view events, bool extends) {
  LiveGame trial(LineOf(record(), variation_, step_));
  if (const std::optional<Problem> refused = trial.Play(events)) throw Error(refused->message);
  const int before = step_;
  for (const Event& event : StepsAfter(trial.record(), before)) {
    if (const std::optional<int> line = LineThatPlays(event)) {
      variation_ = *line;
    } else {
      Add(event, extends);
    }
    ++step_;
  }
  step_ = std::min(step_, before + 1);
}

std::optional<int> TreeEditor::LineThatPlays(const Event& event) const {
  const Record line = LineOf(record(), variation_, step_ + 1);
  const std::vector<Event> next = StepsAfter(line, step_);
  if (!next.empty() && IsSamePlay(next.front(), event)) return variation_;
  for (const Fork& fork : ForksOf(record(), variation_)) {
    if (fork.step == step_ && IsSamePlay(fork.first, event)) return fork.variation;
  }
  return std::nullopt;
}

void TreeEditor::Add(const Event& event, bool extends) {
  std::vector<Spot> spots = Spots();
  // The very start of a variation is a place in its parent.
  std::erase_if(spots, [](Spot it) { return it.line != 0 && it.index == 0; });
  Builder builder(entry_);
  builder.GoTo(spots.back());
  if (spots.back().line == 0 && !extends) builder.Branch();
  builder.Add(event);
  const std::vector<int> former = SortVariations(entry_.record);
  variation_ = static_cast<int>(std::ranges::find(former, builder.here().line) - former.begin());
}

template <typename Edit>
void TreeEditor::EditNotes(Edit edit) {
  for (const Spot spot : Spots()) {
    Repeated<v1::Note>& notes =
        *EditLine(entry_.record, spot.line, [](auto& line) { return line.mutable_notes(); });
    for (v1::Note& note : notes) {
      if (std::cmp_equal(note.after(), spot.index)) edit(note);
    }
    EraseIf(notes, IsEmpty);
  }
}

void TreeEditor::SetComment(std::string_view comment) {
  EditNotes([](v1::Note& note) { note.clear_comment(); });
  Builder builder(entry_);
  builder.GoTo(Spots().front());
  builder.AddComment(Trim(comment));
}

void TreeEditor::ToggleMarks(std::string_view marks) {
  const std::vector<Mark> parsed = notation::ParseMarks(marks);
  if (parsed.empty()) throw Error(Say("{} is no mark", "표시가 아닙니다: {}", Quoted(marks)));
  for (const Mark& mark : parsed) {
    bool was_there = false;
    EditNotes([&](v1::Note& note) {
      EraseIf(*note.mutable_marks(), [&](const v1::Mark& it) {
        if (it.at() != mark.at || it.to() != mark.to) return false;
        was_there |=
            ShapeOf(it) == mark.shape && it.text() == mark.text && ColourOf(it) == mark.colour;
        return true;
      });
    });
    Builder builder(entry_);
    builder.GoTo(Spots().front());
    if (!was_there) builder.AddMark(mark);
  }
}

void TreeEditor::ClearMarks() {
  EditNotes([](v1::Note& note) { note.clear_marks(); });
}

int TreeEditor::RequireVariation() const {
  if (const int line = Spots().front().line; line != 0) return line;
  throw Error(Say("that is the game itself, and no variation", "변화가 아니라 실전 수순입니다"));
}

// With all that branches from it. A place in any of those moves to its parent.
void TreeEditor::Erase(int line) {
  constexpr int kGone = -1;
  std::vector<int> numbers = {0};  // that each line has afterwards
  Repeated<v1::Variation> kept;
  for (int other = 1; other < LineCount(record()); ++other) {
    const int parent = numbers[ParentOf(record(), other)];
    numbers.push_back(other == line || parent == kGone ? kGone : kept.size() + 1);
    if (numbers.back() == kGone) continue;
    v1::Variation& variation = *kept.Add() = record().variations(other - 1);
    variation.set_parent(static_cast<std::uint32_t>(parent));
  }
  variation_ = numbers[numbers[variation_] == kGone ? ParentOf(record(), line) : variation_];
  entry_.record.mutable_variations()->Swap(&kept);
}

void TreeEditor::RemoveVariation() {
  const int removed = RequireVariation();
  while (Spots().front().line == removed) --step_;
  Erase(removed);
}

void TreeEditor::PromoteVariation(Language language) {
  const int promoted = RequireVariation();
  if (variation_ == promoted) variation_ = ParentOf(record(), promoted);
  SwapWithParent(promoted, language, entry_.record);
  const std::vector<int> former = SortVariations(entry_.record);
  const auto renumbered = [&](int line) {
    return static_cast<int>(std::ranges::find(former, line) - former.begin());
  };
  variation_ = renumbered(variation_);
  if (LineCursor(record(), renumbered(promoted)).done()) Erase(renumbered(promoted));
}

}  // namespace bokgi
