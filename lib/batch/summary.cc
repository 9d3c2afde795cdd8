// What some files hold.
#include <algorithm>
#include <cstddef>
#include <set>
#include <utility>

#include "batch/batch.h"
#include "bokgi/describe.h"
#include "core/base/dates.h"
#include "core/base/json.h"
#include "core/base/message.h"
#include "core/base/numbers.h"
#include "core/base/table.h"

namespace bokgi {
namespace {

constexpr std::size_t kMostListed = 20;

template <typename Line>
std::int64_t CountComments(const Line& line) {
  return std::ranges::count_if(line.notes(),
                               [](const v1::Note& it) { return !it.comment().empty(); });
}

class Census {
 public:
  void Add(const Entry& entry, const Verdict& verdict) {
    const Record& record = entry.record;
    const std::optional<Game> game = GameOf(record);
    if (game) ++summary_.games[*game];
    players_.insert(record.black());
    players_.insert(record.white());
    events_.insert(record.event());
    dates_.insert(record.date());
    summary_.variations += record.variations_size();
    summary_.comments += CountComments(record);
    for (const v1::Variation& line : record.variations()) summary_.comments += CountComments(line);
    if (summary_.first_games.size() == kMostListed) return;
    summary_.first_games.push_back(
        {entry.number,
         game,
         {record.black(), record.white()},
         verdict.moves,
         verdict.result ? Describe(*verdict.result) : DescribeDeclared(record)});
  }

  void Merge(Census& other) {
    for (const auto& [game, count] : other.summary_.games) summary_.games[game] += count;
    players_.merge(other.players_);
    events_.merge(other.events_);
    dates_.merge(other.dates_);
    summary_.variations += other.summary_.variations;
    summary_.comments += other.summary_.comments;
    for (ListedGame& game : other.summary_.first_games) {
      if (summary_.first_games.size() < kMostListed)
        summary_.first_games.push_back(std::move(game));
    }
  }

  Summary Finish(Totals totals) && {
    players_.erase("");
    events_.erase("");
    std::erase_if(dates_, [](const std::string& date) { return IsoDate(date) != date; });
    summary_.totals = std::move(totals);
    summary_.players = std::ssize(players_);
    summary_.events = std::ssize(events_);
    if (!dates_.empty()) {
      summary_.first_date = *dates_.begin();
      summary_.last_date = *dates_.rbegin();
    }
    return std::move(summary_);
  }

 private:
  Summary summary_;
  std::set<std::string> players_;
  std::set<std::string> events_;
  std::set<std::string> dates_;
};

Table FactsOf(const Summary& summary, Language language) {
  std::vector<Message> files;
  files.reserve(summary.totals.survey.files_by_format.size());
  for (const auto& [format, count] : summary.totals.survey.files_by_format)
    files.push_back(Say("{0} {1}", "{1} {0}개", WithCommas(count), format));
  std::vector<Message> kinds;
  kinds.reserve(summary.games.size());
  for (const auto& [game, count] : summary.games)
    kinds.push_back(Say("{0} {1}", "{1} {0}판", WithCommas(count), game));
  Table facts{{{Say("Files", "파일").In(language)}, {Word(files, language)}}};
  const auto add = [&](const Message& name, std::int64_t count) {
    if (count > 0) facts.rows.push_back({name.In(language), WithCommas(count)});
  };
  facts.rows.push_back({Say("Games", "대국").In(language), Word(kinds, language)});
  add(Say("Finished", "끝난 대국"), summary.totals.finished);
  add(Say("Invalid", "잘못된 대국"), summary.totals.invalid);
  add(Say("Moves", "수"), summary.totals.moves);
  add(Say("Variations", "변화"), summary.variations);
  add(Say("Comments", "주석"), summary.comments);
  add(Say("Players", "선수"), summary.players);
  add(Say("Events", "대회"), summary.events);
  if (summary.first_date.empty()) return facts;
  const std::string until =
      summary.last_date != summary.first_date ? " .. " + summary.last_date : "";
  facts.rows.push_back({Say("Dates", "날짜").In(language), summary.first_date + until});
  return facts;
}

Table ListOf(const Summary& summary, Language language) {
  Table list{{{"#", true},
              {Say("Game", "종목").In(language)},
              {Say("Black", "흑").In(language)},
              {Say("White", "백").In(language)},
              {Say("Moves", "수").In(language), true},
              {Say("Result", "결과").In(language)}}};
  for (const ListedGame& it : summary.first_games) {
    list.rows.push_back({std::to_string(it.number),
                         it.game ? std::string(Word(*it.game, language)) : "?", it.players.black,
                         it.players.white, std::to_string(it.moves), it.result.In(language)});
  }
  return list;
}

}  // namespace

Summary Summarize(const Inputs& inputs) {
  const Batch batch = BatchOf(inputs);
  Census all;
  Totals totals = RunBatch<Census>(
      batch,
      [](const Entry& entry, const Verdict& verdict, Census& part) { part.Add(entry, verdict); },
      [&](Census& part) { all.Merge(part); });
  return std::move(all).Finish(RequireGames(batch, std::move(totals)));
}

std::string SummaryAsText(const Summary& summary, Language language) {
  if (summary.totals.games == 0) return "";
  const std::int64_t more = summary.totals.games - std::ssize(summary.first_games);
  return ToTerminal(FactsOf(summary, language)) + '\n' + ToTerminal(ListOf(summary, language)) +
         (more > 0 ? Say("and {} more\n", "외 {}판\n", WithCommas(more)).In(language) : "");
}

std::string SummaryAsJson(const Summary& summary) {
  const auto or_null = [](const std::string& date) {
    return date.empty() ? std::nullopt : std::optional(date);
  };
  const Totals& totals = summary.totals;
  std::string out;
  JsonWriter json(out);
  json.Object([&] {
    json.Key("formats").Object([&] {
      for (const auto& [format, files] : totals.survey.files_by_format) json.Field(format, files);
    });
    json.Field("skipped", totals.survey.skipped);
    json.Field("games", totals.games);
    json.Key("kinds").Object([&] {
      for (const auto& [game, count] : summary.games) json.Field(ToString(game), count);
    });
    json.Field("invalid", totals.invalid);
    json.Field("finished", totals.finished);
    json.Field("moves", totals.moves);
    json.Field("variations", summary.variations);
    json.Field("comments", summary.comments);
    json.Field("players", summary.players);
    json.Field("events", summary.events);
    json.Field("first_date", or_null(summary.first_date));
    json.Field("last_date", or_null(summary.last_date));
  });
  return out + '\n';
}

}  // namespace bokgi
