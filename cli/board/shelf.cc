#include "cli/board/shelf.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <ranges>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

#include "batch/batch.h"
#include "batch/selection.h"
#include "bokgi/problem.h"
#include "bokgi/record.h"
#include "bokgi/types.h"
#include "cli/board/game_table.h"
#include "cli/board/request.h"
#include "cli/board/scene.h"
#include "record/entry.h"
#include "record/line.h"
#include "record/verdict.h"
#include "text/json.h"
#include "text/message.h"
#include "text/unicode.h"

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

std::optional<Record> GameAt(Batch batch, std::int64_t number) {
  std::optional<Record> game;
  if (number < batch.index.first || number > batch.index.last) return game;
  batch.index = {number, number};
  batch.jobs = 1;
  batch.referees = false;
  RunBatch<int>(
      batch,
      [&](Entry& entry, const Verdict& /*verdict*/, int /*unused*/) {
        game = std::move(entry.record);
      },
      [](int /*unused*/) {});
  return game;
}

}  // namespace

bool HasContent(const std::filesystem::path& path) {
  std::error_code error;
  return std::filesystem::is_regular_file(path, error) && !std::filesystem::is_empty(path, error);
}

Batch Shelf::LogBatch() const { return HasContent(log_) ? Batch{.paths = {log_}} : Batch{}; }

Batch Shelf::BatchFor(const Request& request) const {
  const std::string source = request.Text("source");
  if (source == "given") return given_;
  if (source == "log") return LogBatch();
  if (source == "body") return {.inline_inputs = {{request.Text("name"), request.body()}}};
  throw Error(Say("the source is given, log or body, not {}",
                  "source는 given, log, body 가운데 하나입니다: {}", Quoted(source)));
}

Reply Shelf::List(const Request& request) const {
  Batch batch = BatchFor(request);
  batch.index.first = std::max<std::int64_t>(batch.index.first, request.Number("from").value_or(1));
  batch.jobs = 1;
  std::vector<Message> problems;
  batch.on_lost = [&](const Problem& problem) {
    if (problems.size() < kProblemsAPage) problems.push_back(InBothLanguages(problem));
  };
  const std::string search = request.Text("search");
  std::vector<Listing> games;
  const auto take = [&](Entry& entry, const Verdict& verdict, int /*unused*/) {
    if (games.size() > kGamesAPage || !Mentions(SearchedTextOf(entry.record), search)) return;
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

Reply Shelf::Fetch(const Request& request) const {
  const int number = request.Number("number").value_or(1);
  const std::optional<Record> game = GameAt(BatchFor(request), number);
  if (!game) throw Error(Say("there is no game {}", "{}번 대국은 없습니다", number));
  return JsonReply([&](JsonWriter& json) { json.Field("text", ToText(*game)); });
}

std::optional<Record> Shelf::LastOfLog(std::function<void(const Problem&)> on_damage) const {
  Batch counting = LogBatch();
  counting.on_lost = std::move(on_damage);
  counting.index.first = counting.index.last;
  return GameAt(LogBatch(), RunBatch(counting, nullptr).games_met);
}

}  // namespace bokgi::board
