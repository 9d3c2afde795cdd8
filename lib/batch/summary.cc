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
#include "formats/table/reports.h"
#include "report/tables.h"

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
  using Fact = std::pair<Message, std::string>;
  std::vector<Fact> facts = {{Say("Games", "대국"), Word(kinds, language)}};
  const auto add = [&](const Message& name, std::int64_t count) {
    if (count > 0) facts.emplace_back(name, WithCommas(count));
  };
  add(Say("Finished", "끝난 대국"), summary.totals.finished);
  add(Say("Invalid", "잘못된 대국"), summary.totals.invalid);
  add(Say("Moves", "수"), summary.totals.moves);
  add(Say("Variations", "변화"), summary.variations);
  add(Say("Comments", "주석"), summary.comments);
  add(Say("Players", "선수"), summary.players);
  add(Say("Events", "대회"), summary.events);
  const std::string until =
      summary.last_date != summary.first_date ? " .. " + summary.last_date : "";
  if (!summary.first_date.empty())
    facts.emplace_back(Say("Dates", "날짜"), summary.first_date + until);
  return TableBuilder(facts, language)
      .Words(Say("Files", "파일"), &Fact::first)
      .Words(Say("{}", "{}", files), &Fact::second)
      .WithAllColumns();
}

Table ListOf(const Summary& summary, Language language) {
  return TableBuilder(summary.first_games, language)
      .Figures({"#", "#"}, &ListedGame::number)
      .Words(Say("Game", "종목"),
             [&](const ListedGame& it) { return it.game ? Word(*it.game, language) : "?"; })
      .Words(Say("Black", "흑"), [](const ListedGame& it) { return it.players.black; })
      .Words(Say("White", "백"), [](const ListedGame& it) { return it.players.white; })
      .Figures(Say("Moves", "수"), &ListedGame::moves)
      .Words(Say("Result", "결과"), &ListedGame::result)
      .WithAllColumns();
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

Report ReportOf(const Summary& summary, Language language) {
  const std::string& title = table::kSummaryTitle.In(language);
  Report report = {
      title, language, {{.kind = Section::Kind::kTitle, .title = title, .forms = {.text = false}}}};
  if (summary.totals.games == 0) return report;
  const Section facts = {.title = Say("In all", "전체").In(language),
                         .table = FactsOf(summary, language)};
  Section list = {.title = Say("The first games", "앞쪽의 대국").In(language),
                  .table = ListOf(summary, language)};
  if (const std::int64_t more = summary.totals.games - std::ssize(summary.first_games); more > 0)
    list.notes = {Say("and {} more", "외 {}판", WithCommas(more)).In(language)};
  // A terminal needs no titles.
  for (const Section& section : {facts, list}) {
    report.sections.emplace_back(section).forms.text = false;
    report.sections.push_back(
        {.table = section.table, .notes = section.notes, .forms = OnlyIn(&Forms::text)});
  }
  return report;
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
