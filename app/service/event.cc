#include <algorithm>
#include <optional>
#include <string>

#include "app/operations/event_options.h"
#include "app/service/event_editor.h"
#include "app/service/event_view.h"
#include "app/service/routes.h"
#include "bokgi/pages.h"
#include "core/base/markup.h"
#include "formats/entries/namesakes.h"

namespace bokgi::service {
namespace {

RankingOptions RankingIn(const Parcel& parcel) {
  RankingOptions ranking;
  Options options;
  operations::AddRankingOptions(options, ranking);
  for (const JsonValue& setting : parcel["ranking"].items)
    options.Set(setting.key, setting.text, setting.key);
  return ranking;
}

// Of an event that comes to an end by itself, once every result is in.
std::optional<Message> WhyNoNextRound(const pairing::EventBook& book) {
  if (book.event().system == PairingSystem::kSwiss ||
      std::ranges::count(book.history().games, Play::kUnfinished, &Fixture::play) > 0)
    return std::nullopt;
  try {
    book.NextRound();
    return std::nullopt;
  } catch (const Error& error) {
    return error.message();
  }
}

BoardReply Changed(const Parcel& parcel, Language language) {
  EventEditor editor(parcel, language);
  const std::string workbook = editor.NewWorkbook();
  // What is shown is read back from what is kept, so the two cannot differ.
  const pairing::EventBook book(InputsOf(workbook));
  const Scores scores = Score(InputsOf(workbook), {.ranking = RankingIn(parcel)});
  return JsonReply([&](JsonWriter& json) {
    json.Field("workbook", Base64(workbook));
    json.Field("notes", editor.notes());
    json.Field("warnings", NotesOn(book.event()));
    json.Field("ending", WhyNoNextRound(book));
    WriteEvent(json, book);
    WriteStandings(json, scores, language);
  });
}

// A refusal that also lists them, so that the page can ask who they are.
BoardReply AskAbout(const entries::Namesakes& namesakes) {
  BoardReply reply = JsonReply([&](JsonWriter& json) {
    json.Field("error", namesakes.message());
    json.Key("namesakes").Array([&] {
      for (const ListedPlayer& player : namesakes.players()) {
        json.Object([&] {
          json.Field("name", player.name);
          json.Field("club", player.club);
        });
      }
    });
  });
  reply.status = 422;
  return reply;
}

}  // namespace

BoardReply ChangeEvent(const Request& request) {
  try {
    return Changed(Parcel(request.body()), request.language());
  } catch (const entries::Namesakes& namesakes) {
    return AskAbout(namesakes);
  }
}

BoardReply PrintEvent(const Request& request) {
  const Parcel parcel(request.body());
  const Inputs inputs = {.contents = parcel.files(), .jobs = 1};
  const Language language = request.language();
  if (parcel.Has("round")) {
    const PairOptions as_it_stands = {
        .round = parcel.Number("round"), .reprints = true, .allows_missing = true};
    return PictureReply(PairingAsPdf(Pair(inputs, as_it_stands), language));
  }
  const Scores scores =
      Score(inputs, {.ranking = RankingIn(parcel), .title = parcel.Text("title")});
  if (!parcel.Has("places")) return PictureReply(ScoresAsPdf(scores, language));
  return PictureReply(CertificatesAsPdf(
      scores, {.places = parcel.Number("places"), .signer = parcel.Text("signer")}, language));
}

}  // namespace bokgi::service
