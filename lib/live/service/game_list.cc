#include "live/service/game_list.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <ranges>
#include <string>
#include <utility>
#include <vector>

#include "base/json.h"
#include "base/message.h"
#include "base/unicode.h"
#include "batch/batch.h"
#include "batch/names.h"
#include "bokgi/problem.h"
#include "bokgi/record.h"
#include "bokgi/types.h"
#include "calibration/log_constants.h"
#include "live/service/request.h"
#include "live/service/scene.h"
#include "record/entry.h"
#include "record/line.h"
#include "referee/verdict.h"
#include "system/folders.h"

namespace bokgi::board {
namespace {

constexpr std::size_t kGamesAPage = 40;
constexpr std::size_t kProblemsAPage = 5;

struct Listing {
  std::int64_t number = 0;
  Record heading;
  int moves = 0;
  Message result;
  bool is_invalid = false;
};

std::string SearchedTextOf(const Record& record) {
  return fmt::format("{}\n{}\n{}\n{}", record.black(), record.white(), record.event(),
                     record.date());
}

void WriteListing(JsonWriter& json, const Listing& game) {
  json.Field("number", game.number);
  WriteHeading(json, game.heading);
  json.Field("moves", game.moves);
  json.Field("result", game.result);
  json.Field("is_invalid", game.is_invalid);
}

// A game goes to the page without its log, so a watched one has to take the constants along.
std::optional<Record> GameAt(Batch batch, std::int64_t number, bool with_constants) {
  std::optional<Record> game;
  if (number < batch.index.first || number > batch.index.last) return game;
  batch.index = {number, number};
  batch.jobs = 1;
  batch.referees = false;
  std::optional<LogConstants> logs;
  if (with_constants) logs.emplace(batch);
  RunBatch<int>(
      batch,
      [&](Entry& entry, const Verdict& /*verdict*/, int /*unused*/) {
        const Constants constants =
            logs && IsWatched(entry.record) ? logs->For(entry) : Constants{};
        if (constants.surface) State(*constants.surface, entry.record);
        game = std::move(entry.record);
      },
      [](int /*unused*/) {});
  return game;
}

}  // namespace

Batch GameList::LogBatch() const { return SizeOfFile(log_) > 0 ? Batch{.paths = {log_}} : Batch{}; }

Batch GameList::BatchFor(const Request& request) const {
  const std::string source = request.Text("source");
  if (source == "given") return given_;
  if (source == "log") return LogBatch();
  if (source == "body") return {.contents = {{request.Text("name"), std::string(request.body())}}};
  throw Error(Say("the source is given, log or body, not {}",
                  "source는 given, log, body 가운데 하나입니다: {}", Quoted(source)));
}

BoardReply GameList::List(const Request& request) const {
  Batch batch = BatchFor(request);
  batch.index.first = std::max<std::int64_t>(batch.index.first, request.Number("from").value_or(1));
  batch.jobs = 1;
  std::vector<Message> problems;
  batch.on_lost = [&](const Problem& problem) {
    if (problems.size() < kProblemsAPage) problems.push_back(InBothLanguages(problem));
  };
  const WantedName search(request.Text("search"));
  std::vector<Listing> games;
  const auto take = [&](Entry& entry, const Verdict& verdict, int /*unused*/) {
    if (games.size() > kGamesAPage || !search.IsIn(SearchedTextOf(entry.record))) return;
    const Message result =
        verdict.result ? Describe(*verdict.result) : DescribeDeclared(entry.record);
    ClearPlay(entry.record);
    games.push_back({entry.number, entry.record, verdict.moves, result, IsInvalid(entry, verdict)});
    // One too many shows where the next page begins, and reading stops there.
    if (games.size() > kGamesAPage) batch.index.last = entry.number;
  };
  RunBatch<int>(batch, take, [](int /*unused*/) {});
  return JsonReply([&](JsonWriter& json) {
    json.Key("games").Array([&] {
      for (const Listing& game : games | std::views::take(kGamesAPage))
        json.Object([&] { WriteListing(json, game); });
    });
    json.Field("next",
               games.size() > kGamesAPage ? std::optional(games.back().number) : std::nullopt);
    json.Field("problems", problems);
  });
}

BoardReply GameList::Fetch(const Request& request) const {
  const int number = request.Number("number").value_or(1);
  const std::optional<Record> game = GameAt(BatchFor(request), number, /*with_constants=*/true);
  if (!game) throw Error(Say("there is no game {}", "{}번 대국은 없습니다", number));
  return JsonReply([&](JsonWriter& json) { json.Field("text", ToText(*game)); });
}

std::optional<Record> GameList::LastOfLog(std::function<void(const Problem&)> on_damage) const {
  Batch counting = LogBatch();
  counting.on_lost = std::move(on_damage);
  counting.index.first = counting.index.last;
  return GameAt(LogBatch(), RunBatch(counting, nullptr).games_met, /*with_constants=*/false);
}

}  // namespace bokgi::board
