#include "app/service/event.h"

#include <algorithm>
#include <iterator>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "app/service/event_view.h"
#include "app/service/scene.h"
#include "bokgi/text.h"
#include "core/base/markup.h"
#include "core/base/message.h"
#include "events/pairing/event_book.h"

namespace bokgi::board {
namespace {

using pairing::EventBook;

Inputs InputsOf(std::string workbook) {
  return {.contents = {{"event.xlsx", std::move(workbook)}}, .jobs = 1};
}

// Of an event that comes to an end by itself, once every result is in.
std::optional<Message> WhyNoNextRound(const EventBook& book, const std::string& workbook) {
  if (book.event().system == PairingSystem::kSwiss ||
      std::ranges::count(book.history().games, Play::kUnfinished, &Fixture::play) > 0)
    return std::nullopt;
  try {
    Pair(InputsOf(workbook));
    return std::nullopt;
  } catch (const Error& error) {
    return error.message();
  }
}

// One request's work, and what there is to say about it.
class Clerk {
 public:
  Clerk(const Parcel& parcel, Language language) : parcel_(parcel), language_(language) {}

  std::string NewWorkbook() {
    if (parcel_.Has("system")) return Begin();
    if (parcel_.Has("pair")) return PairRound(Given(), {});
    if (parcel_.Has("pair_again"))
      return PairRound(Given(), {.round = parcel_.Number("pair_again")});
    if (parcel_.Has("into")) return ChangeAndPairAgain(parcel_.Number("into"));
    Inputs inputs = Given();
    Inputs records = inputs;
    if (parcel_.Has("records") && !inputs.contents.empty()) {
      inputs.contents.resize(1);
      records.contents.erase(records.contents.begin());
    }
    EventBook book(inputs);
    if (parcel_.Has("records"))
      std::ranges::move(book.AddResults(records), std::back_inserter(notes_));
    Note(book.event());
    Change(book);
    return book.AsWorkbook(language_);
  }

  const std::vector<Message>& notes() const { return notes_; }

 private:
  Inputs Given() {
    return {.contents = parcel_.files(), .jobs = 1, .on_problem = [this](const Problem& it) {
              if (!WasAlreadyReported(it)) notes_.push_back(InBothLanguages(it));
            }};
  }

  // A workbook that this service wrote has no warning but those that were given then.
  bool WasAlreadyReported(const Problem& problem) const {
    return parcel_.Has("kept") && !IsError(problem.code) &&
           problem.file.starts_with(parcel_.files().front().name + "[");
  }

  // From the text that was pasted, or else from the one file.
  EntryList List() {
    const std::vector<Content>& files = parcel_.files();
    EntryList list = parcel_.Has("list") || files.empty()
                         ? ParseEntryList(parcel_.Text("list"))
                         : ParseEntryList(files.front().bytes, files.front().name);
    for (const Problem& warning : std::exchange(list.warnings, {}))
      notes_.push_back(warning.message);
    return list;
  }

  std::string Begin() {
    const PairOptions options = {.entries = List(),
                                 .system = PairingSystemNamed(parcel_.Text("system")),
                                 .title = parcel_.Text("title")};
    return PairRound({.read = {.game = GameNamed(parcel_.Text("game"))}}, options);
  }

  std::string ChangeAndPairAgain(int round) {
    EventBook book(Given());
    // The absence that this ends was entered for the round after.
    if (parcel_.Text("presence") == "plays") Change(book);
    book.RemoveRound(round);
    Change(book);
    Inputs changed = InputsOf(book.AsWorkbook(language_));
    // Without the first round's rows, the workbook does not tell these.
    changed.read.game = book.event().game;
    return PairRound(changed, {.title = book.event().title});
  }

  std::string PairRound(const Inputs& inputs, const PairOptions& options) {
    const Pairing pairing = Pair(inputs, options);
    Note(pairing);
    return PairingAsWorkbook(pairing, language_);
  }

  void Note(const Pairing& pairing) {
    for (const PairingNote& note : pairing.notes) notes_.push_back(note.message);
    for (const AuditItem& item : pairing.audit.items)
      notes_.push_back(Say("{}: {} ({})", "{}: {} ({})", item.subject, item.finding, item.action));
  }

  void Change(EventBook& book) {
    if (parcel_.Has("row")) {
      std::optional<BySide<int>> left;
      if (parcel_.Has("black_left"))
        left = {parcel_.Number("black_left"), parcel_.Number("white_left")};
      book.SetResult(parcel_.Number("row"), parcel_.Text("result"), left);
    }
    if (parcel_.Has("player")) {
      const std::string presence = parcel_.Text("presence");
      book.SetWithdrawn(parcel_.Number("player"), presence == "withdrawn");
      book.SetMissesNextRound(parcel_.Number("player"), presence == "misses");
    }
    if (parcel_.Has("rename")) {
      book.Rename(parcel_.Number("rename"), List().players.front().name);
    } else if (parcel_.Has("list")) {
      book.AddPlayers(List());
    }
    if (!parcel_.Has("unpair")) return;
    if (parcel_.Number("unpair") <= 1)
      throw Error(Say("the first round can be paired again, but not removed",
                      "첫 라운드는 다시 짤 수는 있어도 없앨 수는 없습니다"));
    book.RemoveRound(parcel_.Number("unpair"));
  }

  const Parcel& parcel_;
  Language language_;
  std::vector<Message> notes_;
};

}  // namespace

BoardReply ChangeEvent(const Request& request) {
  const Parcel parcel(request.body());
  Clerk clerk(parcel, request.language());
  const std::string workbook = clerk.NewWorkbook();
  // What is shown is read back from what is kept, so the two cannot differ.
  const EventBook book(InputsOf(workbook));
  const Scores scores = Score(InputsOf(workbook));
  return JsonReply([&](JsonWriter& json) {
    json.Field("workbook", Base64(workbook));
    json.Field("notes", clerk.notes());
    json.Field("ending", WhyNoNextRound(book, workbook));
    WriteEvent(json, book);
    WriteStandings(json, scores, request.language());
  });
}

Scores ScoresIn(const Parcel& parcel) { return Score({.contents = parcel.files(), .jobs = 1}); }

Pairing RoundIn(const Parcel& parcel) {
  return Pair({.contents = parcel.files(), .jobs = 1},
              {.round = parcel.Number("round"), .reprints = true, .allows_missing = true});
}

}  // namespace bokgi::board
