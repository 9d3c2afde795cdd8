#include "app/service/collections.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "app/service/downloads.h"
#include "app/service/request.h"
#include "app/service/scene.h"
#include "app/service/tree_editor.h"
#include "batch/batch.h"
#include "bokgi/explore.h"
#include "bokgi/outputs.h"
#include "bokgi/problem.h"
#include "bokgi/record.h"
#include "bokgi/types.h"
#include "core/base/json.h"
#include "core/base/message.h"
#include "core/base/unicode.h"
#include "records/record/entry.h"
#include "records/record/line.h"
#include "records/referee/steps.h"
#include "records/referee/verdict.h"
#include "study/calibration/log_constants.h"

namespace bokgi::service {
namespace {

// A game goes to the page without its log, so a watched one has to take the constants along.
std::optional<Record> GameAt(Batch batch, std::int64_t number, bool with_constants) {
  std::optional<Record> game;
  if (number < batch.index.first || number > batch.index.last) return game;
  batch.index = {number, number};
  batch.jobs = 1;
  batch.referees = false;
  std::optional<LogConstants> logs;
  if (with_constants) logs.emplace(batch);
  ForEachEntry(batch, [&](Entry& entry, const Verdict& /*verdict*/) {
    const Constants constants = logs && IsWatched(entry.record) ? logs->For(entry) : Constants{};
    if (constants.surface) State(*constants.surface, entry.record);
    game = std::move(entry.record);
  });
  return game;
}

void WriteExplored(JsonWriter& json, const ExploredMove& move) {
  json.Field("move", move.move);
  json.Field("games", move.outcomes.games);
  json.Field("black", move.outcomes.black);
  json.Field("draws", move.outcomes.draws);
  json.Field("white", move.outcomes.white);
  json.Field("opening", move.opening);
  json.Key("examples").Array([&] {
    for (const ExampleGame& game : move.examples) {
      json.Object([&] {
        json.Field("number", game.number);
        json.Field("black", game.players.black);
        json.Field("white", game.players.white);
        json.Field("date", game.date);
      });
    }
  });
}

// Several parts are joined as logs, which leave nothing unsaid.
Inputs AsOnePart(Parts parts) {
  if (parts.size() == 1) return std::move(parts.front());
  Inputs all = {.on_progress = parts.front().on_progress};
  for (const Inputs& part : parts) {
    std::vector<Record> games;
    Batch batch = BatchOf(part);
    batch.jobs = 1;
    batch.referees = false;
    ForEachEntry(batch, [&](Entry& entry, const Verdict& /*verdict*/) {
      games.push_back(std::move(entry.record));
    });
    if (!games.empty()) all.contents.push_back({"", Serialize(games, {.format = "bokgi"}).bytes});
  }
  return all;
}

}  // namespace

std::shared_ptr<const Catalogue> Collections::CatalogueFor(const Request& request) {
  const std::string key = sources_.KeyFor(request);
  const std::shared_ptr<const Catalogue> known = catalogues_.Find(key);
  return known ? known : catalogues_.Put(key, Catalogue(sources_.For(request)));
}

BoardReply Collections::Browse(const Request& request) {
  return CatalogueFor(request)->List(request);
}

BoardReply Collections::Fetch(const Request& request) const {
  const int number = request.Number("number").value_or(1);
  const Parts parts = sources_.For(request);
  const std::optional<int> part = request.Number("part");
  std::optional<Record> game;
  if (std::cmp_less(part.value_or(0), parts.size()))
    game = GameAt(BatchOf(part ? parts[*part] : AsOnePart(parts)), number, /*with_constants=*/true);
  if (!game) throw Error(Say("there is no game {}", "{}번 대국은 없습니다", number));
  return JsonReply([&](JsonWriter& json) { json.Field("text", ToText(*game)); });
}

BoardReply Collections::Convert(const Request& request) {
  const std::shared_ptr<const Catalogue> catalogue = CatalogueFor(request);
  const std::vector<const Catalogue::Card*> wanted = catalogue->Matching(request);
  const Parts parts = sources_.For(request);
  RecordDownload download(request);
  for (std::size_t part = 0; part < parts.size(); ++part) {
    download.Add(BatchOf(parts[part]), [&](std::int64_t number) {
      return std::ranges::binary_search(wanted, Whereabouts{part, number}, {},
                                        &Catalogue::Card::where);
    });
  }
  return std::move(download).Finish();
}

BoardReply Collections::Explore(const Request& request) const {
  const Record game = GameInText(request.body());
  const Record position = LineOf(game, RequireLine(game, request.Number("variation").value_or(0)),
                                 request.Number("step"));
  const Exploration found =
      bokgi::Explore(AsOnePart(sources_.For(request)), {.position = position});
  return JsonReply([&](JsonWriter& json) {
    json.Field("opening", found.opening);
    json.Key("moves").Array([&] {
      for (const MoveTree& tree : found.trees) {
        for (const ExploredMove& move : tree.moves) json.Object([&] { WriteExplored(json, move); });
      }
    });
  });
}

std::optional<Record> Collections::LastOfLog(std::function<void(const Problem&)> on_damage) const {
  const Batch log = BatchOf(sources_.Log());
  Batch counting = log;
  counting.on_lost = std::move(on_damage);
  counting.index.first = counting.index.last;
  return GameAt(log, RunBatch(counting, nullptr).games_met, /*with_constants=*/false);
}

}  // namespace bokgi::service
