#include "app/service/event_editor.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <optional>
#include <string_view>
#include <utility>

#include "app/service/scene.h"
#include "bokgi/text.h"
#include "core/base/message.h"

namespace bokgi::service {

using pairing::EventBook;

Inputs InputsOf(std::string workbook) {
  return {.contents = {{"event.xlsx", std::move(workbook)}}, .jobs = 1};
}

// Here and in Edit, each action is asked for by a field of the parcel.
std::string EventEditor::NewWorkbook() {
  using Action = std::pair<std::string_view, std::string (EventEditor::*)()>;
  static constexpr auto kPairings = std::to_array<Action>({
      {"system", &EventEditor::Begin},
      {"pair", &EventEditor::PairNextRound},
      {"pair_again", &EventEditor::PairAgain},
      {"into", &EventEditor::EditAndPairAgain},
  });
  for (const auto& [field, action] : kPairings) {
    if (parcel_.Has(field)) return (this->*action)();
  }
  EventBook book(Workbook());
  Edit(book);
  Note(book.event());
  return book.AsWorkbook(language_);
}

void EventEditor::Edit(EventBook& book) {
  using Action = std::pair<std::string_view, void (EventEditor::*)(EventBook&)>;
  static constexpr auto kEdits = std::to_array<Action>({
      {"records", &EventEditor::AddRecords},
      {"row", &EventEditor::SetResult},
      {"player", &EventEditor::SetPresence},
      {"rename", &EventEditor::RenamePlayer},
      {"list", &EventEditor::AddLateEntries},
      {"unpair", &EventEditor::TakeBackRound},
  });
  for (const auto& [field, action] : kEdits) {
    if (parcel_.Has(field)) (this->*action)(book);
  }
}

std::string EventEditor::Begin() {
  const PairOptions options = {.entries = List(),
                               .system = PairingSystemNamed(parcel_.Text("system")),
                               .title = parcel_.Text("title")};
  return PairRound({.read = {.game = GameNamed(parcel_.Text("game"))}}, options);
}

std::string EventEditor::PairNextRound() { return PairRound(Workbook(), {}); }

std::string EventEditor::PairAgain() {
  return PairRound(Workbook(), {.round = parcel_.Number("pair_again")});
}

std::string EventEditor::EditAndPairAgain() {
  EventBook book(Workbook());
  // Clear the absence first: it is stored against the next round.
  if (parcel_.Text("presence") == "plays") SetPresence(book);
  book.RemoveRound(parcel_.Number("into"));
  Edit(book);
  Inputs changed = InputsOf(book.AsWorkbook(language_));
  // Without the first round's rows, the workbook does not tell these.
  changed.read.game = book.event().game;
  return PairRound(changed, {.title = book.event().title});
}

void EventEditor::AddRecords(EventBook& book) {
  Inputs records = Files();
  if (!records.contents.empty()) records.contents.erase(records.contents.begin());
  std::ranges::move(book.AddResults(records), std::back_inserter(notes_));
}

void EventEditor::SetResult(EventBook& book) {
  std::optional<BySide<int>> left;
  if (parcel_.Has("black_left"))
    left = {parcel_.Number("black_left"), parcel_.Number("white_left")};
  book.SetResult(parcel_.Number("row"), parcel_.Text("result"), left);
}

void EventEditor::SetPresence(EventBook& book) {
  const std::string presence = parcel_.Text("presence");
  book.SetWithdrawn(parcel_.Number("player"), presence == "withdrawn");
  book.SetMissesNextRound(parcel_.Number("player"), presence == "misses");
}

void EventEditor::RenamePlayer(EventBook& book) {
  book.Rename(parcel_.Number("rename"), List().players.front().name);
}

void EventEditor::AddLateEntries(EventBook& book) {
  // Beside "rename", the list is the new name.
  if (!parcel_.Has("rename")) book.AddPlayers(List());
}

void EventEditor::TakeBackRound(EventBook& book) {
  if (parcel_.Number("unpair") <= 1)
    throw Error(Say("the first round can be paired again, but not removed",
                    "첫 라운드는 다시 짤 수는 있어도 없앨 수는 없습니다"));
  book.RemoveRound(parcel_.Number("unpair"));
}

std::string EventEditor::PairRound(const Inputs& inputs, const PairOptions& options) {
  const Pairing pairing = Pair(inputs, options);
  Note(pairing);
  return PairingAsWorkbook(pairing, language_);
}

Inputs EventEditor::Files() {
  return {.contents = parcel_.files(), .jobs = 1, .on_problem = [this](const Problem& it) {
            if (!WasAlreadyReported(it)) notes_.push_back(InBothLanguages(it));
          }};
}

// With "records", the files after the first are those.
Inputs EventEditor::Workbook() {
  Inputs inputs = Files();
  if (parcel_.Has("records") && !inputs.contents.empty()) inputs.contents.resize(1);
  return inputs;
}

// From the text that was pasted, or else from the one file.
EntryList EventEditor::List() {
  const std::vector<Content>& files = parcel_.files();
  EntryList list = parcel_.Has("list") || files.empty()
                       ? ParseEntryList(parcel_.Text("list"))
                       : ParseEntryList(files.front().bytes, files.front().name);
  for (const Problem& warning : std::exchange(list.warnings, {})) notes_.push_back(warning.message);
  return list;
}

// A workbook that this service wrote has no warning but those that were given then.
bool EventEditor::WasAlreadyReported(const Problem& problem) const {
  return parcel_.Has("kept") && !IsError(problem.code) &&
         problem.file.starts_with(parcel_.files().front().name + "[");
}

void EventEditor::Note(const Pairing& pairing) {
  for (const PairingNote& note : pairing.notes) notes_.push_back(note.message);
  for (const AuditItem& item : pairing.audit.items)
    notes_.push_back(Say("{}: {} ({})", "{}: {} ({})", item.subject, item.finding, item.action));
}

}  // namespace bokgi::service
