#include <set>

#include "cli/commands.h"
#include "cli/inputs.h"
#include "text/dates.h"
#include "text/json.h"
#include "text/numbers.h"
#include "text/table.h"

namespace bokgi::cli {
namespace {

constexpr std::size_t kMostListed = 20;

struct Contents {
  std::map<Game, std::int64_t> games;
  std::set<std::string> players;
  std::set<std::string> events;
  std::set<std::string> dates;
  std::int64_t variations = 0;
  std::int64_t comments = 0;
  std::vector<std::vector<std::string>> first_games;

  void Add(const Entry& entry, const Verdict& verdict, const Console& console) {
    const Record& record = entry.record;
    const std::optional<Game> game = GameOf(record);
    if (game) ++games[*game];
    players.insert(record.black());
    players.insert(record.white());
    events.insert(record.event());
    dates.insert(record.date());
    variations += record.variations_size();
    const auto count_comments = [&](const auto& line) {
      for (const v1::Note& note : line.notes()) comments += note.comment().empty() ? 0 : 1;
    };
    count_comments(record);
    std::ranges::for_each(record.variations(), count_comments);
    if (first_games.size() == kMostListed) return;
    first_games.push_back(
        {std::to_string(entry.number), game ? std::string(Word(*game, console.language())) : "?",
         record.black(), record.white(), std::to_string(verdict.moves),
         console.In(verdict.result ? Describe(*verdict.result) : DescribeDeclared(record))});
  }

  void Merge(Contents& other) {
    for (const auto& [game, count] : other.games) games[game] += count;
    players.merge(other.players);
    events.merge(other.events);
    dates.merge(other.dates);
    variations += other.variations;
    comments += other.comments;
    for (auto& row : other.first_games) {
      if (first_games.size() < kMostListed) first_games.push_back(std::move(row));
    }
  }
};

std::string InfoAsJson(const Contents& contents, const Totals& totals) {
  std::string out;
  JsonWriter json(out);
  json.Object([&] {
    json.Key("formats").Object([&] {
      for (const auto& [format, files] : totals.survey.files_by_format) json.Field(format, files);
    });
    json.Field("skipped", totals.survey.skipped);
    json.Field("games", totals.games);
    json.Key("kinds").Object([&] {
      for (const auto& [game, count] : contents.games) json.Field(ToString(game), count);
    });
    json.Field("invalid", totals.invalid);
    json.Field("finished", totals.finished);
    json.Field("moves", totals.moves);
    json.Field("variations", contents.variations);
    json.Field("comments", contents.comments);
    json.Field("players", contents.players.size());
    json.Field("events", contents.events.size());
    json.Field("first_date",
               contents.dates.empty() ? std::nullopt : std::optional(*contents.dates.begin()));
    json.Field("last_date",
               contents.dates.empty() ? std::nullopt : std::optional(*contents.dates.rbegin()));
  });
  return out + '\n';
}

std::string InfoAsText(const Contents& contents, const Totals& totals, const Console& console) {
  std::vector<Message> files;
  files.reserve(totals.survey.files_by_format.size());
  for (const auto& [format, count] : totals.survey.files_by_format) {
    files.push_back(Say("{0} {1}", "{1} {0}개", WithCommas(count), format));
  }
  std::vector<Message> kinds;
  kinds.reserve(contents.games.size());
  for (const auto& [game, count] : contents.games)
    kinds.push_back(Say("{0} {1}", "{1} {0}판", WithCommas(count), game));
  Table facts{{{console.In(Say("Files", "파일"))}, {console.In(Say("{}", "{}", files))}}};
  const auto add = [&](const Message& name, std::int64_t count) {
    if (count > 0) facts.rows.push_back({console.In(name), WithCommas(count)});
  };
  facts.rows.push_back({console.In(Say("Games", "대국")), console.In(Say("{}", "{}", kinds))});
  add(Say("Finished", "끝난 대국"), totals.finished);
  add(Say("Invalid", "잘못된 대국"), totals.invalid);
  add(Say("Moves", "수"), totals.moves);
  add(Say("Variations", "변화"), contents.variations);
  add(Say("Comments", "주석"), contents.comments);
  add(Say("Players", "선수"), std::ssize(contents.players));
  add(Say("Events", "대회"), std::ssize(contents.events));
  if (!contents.dates.empty()) {
    const std::string last = contents.dates.size() > 1 ? " .. " + *contents.dates.rbegin() : "";
    facts.rows.push_back({console.In(Say("Dates", "날짜")), *contents.dates.begin() + last});
  }
  const Table list{{{"#", true},
                    {console.In(Say("Game", "종목"))},
                    {console.In(Say("Black", "흑"))},
                    {console.In(Say("White", "백"))},
                    {console.In(Say("Moves", "수")), true},
                    {console.In(Say("Result", "결과"))}},
                   contents.first_games};
  const std::int64_t more = totals.games - std::ssize(contents.first_games);
  return ToTerminal(facts) + '\n' + ToTerminal(list) +
         (more > 0 ? console.In(Say("and {} more\n", "외 {}판\n", WithCommas(more))) : "");
}

}  // namespace

void RunInfo(const InputOptions& input, Console& console) {
  Batch batch = MakeBatch(input, console);
  // What is wrong with single games is validate's to tell.
  batch.on_problem = [&](const Problem& problem) {
    problem.game == 0 ? console.Report(problem) : void(console.Admit(problem));
  };
  Contents contents;
  const Totals totals = RunBatch<Contents>(
      batch,
      [&](Entry& entry, const Verdict& verdict, Contents& part) {
        part.Add(entry, verdict, console);
      },
      [&](Contents& part) { contents.Merge(part); });
  Conclude(batch, totals, console);
  contents.players.erase("");
  contents.events.erase("");
  std::erase_if(contents.dates, [](const std::string& date) { return IsoDate(date) != date; });
  if (console.options().json) return console.Print(InfoAsJson(contents, totals));
  if (totals.games > 0) console.Print(InfoAsText(contents, totals, console));
}

}  // namespace bokgi::cli
