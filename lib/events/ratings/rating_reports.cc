// A rating list as tables for people, and as JSON.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <string>
#include <vector>

#include "bokgi/rate.h"
#include "core/base/csv.h"
#include "core/base/json.h"
#include "core/base/message.h"
#include "core/base/numbers.h"
#include "core/base/table.h"
#include "events/ratings/event_marks.h"
#include "events/standings/exports.h"
#include "events/standings/ratings.h"
#include "events/standings/sections.h"
#include "formats/xlsx/sections.h"

namespace bokgi {
namespace season {
namespace {

constexpr std::size_t kMostEventsShown = 12;

std::string Whole(double value) { return fmt::to_string(std::llround(value)); }
std::string Signed(double value) {
  return std::llround(value) == 0 ? "0" : fmt::format("{:+}", std::llround(value));
}

// "12-1-3 (78%)"
std::string CellOf(const Tally& tally) {
  if (tally.games() == 0) return "";
  const double share =
      static_cast<double>(2 * tally.wins + tally.draws) / static_cast<double>(2 * tally.games());
  return fmt::format("{}-{}-{} ({:.0f}%)", tally.wins, tally.draws, tally.losses, 100 * share);
}

class ListTable {
 public:
  ListTable(const RatingList& list, Language language) : list_(list), language_(language) {
    table_.rows.resize(list.players.size());
  }

  // Ids and marks are for the next run, and not for the wall.
  Table Make(bool is_read_back) && {
    Add(Say("#", "순위"), [](const RatedPlayer& it) { return std::to_string(it.rank); });
    Add(Say("Player", "선수"), [](const RatedPlayer& it) { return it.name; }, /*numeric=*/false);
    table_.columns.back().is_name = true;
    if (is_read_back)
      Add(Say("Id", "선수 번호"), [](const RatedPlayer& it) { return it.id; }, /*numeric=*/false);
    Add(Say("Club", "소속"), [](const RatedPlayer& it) { return it.club; }, /*numeric=*/false);
    Add(Say("Rating", "레이팅"), [](const RatedPlayer& it) { return Whole(it.rating); });
    if (list_.are_engines) {
      AddEngineColumns();
    } else {
      AddSeasonColumns();
    }
    if (is_read_back)
      Add(
          MarksHeading(), [](const RatedPlayer& it) { return MarksThatFit(it.event_marks); },
          /*numeric=*/false);
    DropEmptyColumns(table_);
    return std::move(table_);
  }

 private:
  template <typename Cell>
  void Add(const Message& heading, Cell cell, bool numeric = true) {
    table_.columns.push_back({heading.In(language_), numeric});
    for (std::size_t i = 0; i < table_.rows.size(); ++i)
      table_.rows[i].push_back(cell(list_.players[i]));
  }

  void AddGames() {
    Add(Say("Games", "대국 수"), [](const RatedPlayer& it) { return std::to_string(it.games); });
  }

  void AddEngineColumns() {
    Add(Say("95% interval", "95% 신뢰구간"), [](const RatedPlayer& it) {
      return it.deviation > 0 ? "±" + Whole(kDeviationsOfMargin * it.deviation) : "";
    });
    Add(Say("Stronger than next", "바로 아래보다 셀 확률"), [](const RatedPlayer& it) {
      if (!it.stronger_than_next) return std::string();
      return *it.stronger_than_next > 0.999 ? ">99.9%"
                                            : fmt::format("{:.1f}%", 100 * *it.stronger_than_next);
    });
    AddGames();
    Add(Say("As Black (W-D-L)", "흑일 때(승-무-패)"),
        [](const RatedPlayer& it) { return CellOf(it.by_colour.black); });
    Add(Say("As White (W-D-L)", "백일 때(승-무-패)"),
        [](const RatedPlayer& it) { return CellOf(it.by_colour.white); });
  }

  void AddSeasonColumns() {
    Add(Say("Deviation", "편차"), [](const RatedPlayer& it) { return Whole(it.deviation); });
    AddGames();
    Add(Say("Start", "시작"), [](const RatedPlayer& it) {
      return Whole(it.changes.empty() ? it.rating : it.changes[0].before);
    });
    const std::size_t count = list_.events.size();
    for (std::size_t event = count - std::min(count, kMostEventsShown); event < count; ++event) {
      const auto& [name, date, marks] = list_.events[event];
      const bool is_yearly = std::ranges::count(list_.events, name, &RatedEvent::name) > 1;
      Add(Say("{}", "{}", is_yearly ? fmt::format("{} {}", name, date) : name),
          [&](const RatedPlayer& it) {
            const auto change = std::ranges::find(it.changes, event, &RatingChange::event);
            return change == it.changes.end() ? "" : Signed(change->after - change->before);
          });
    }
  }

  const RatingList& list_;
  Language language_;
  Table table_;
};

void WriteTally(JsonWriter& json, const Tally& tally) {
  json.Field("wins", tally.wins);
  json.Field("draws", tally.draws);
  json.Field("losses", tally.losses);
}

void WritePlayer(JsonWriter& json, const RatedPlayer& player) {
  json.Field("rank", player.rank);
  json.Field("player", player.name);
  json.Field("rating", Tenths(player.rating));
  json.Field("deviation", Tenths(player.deviation));
  json.Field("games", player.games);
  json.Key("as_black").Object([&] { WriteTally(json, player.by_colour.black); });
  json.Key("as_white").Object([&] { WriteTally(json, player.by_colour.white); });
  json.Field("stronger_than_next", player.stronger_than_next);
  json.Key("changes").Array([&] {
    for (const RatingChange& change : player.changes) {
      json.Object([&] {
        json.Field("event", change.event);
        json.Field("before", change.before);
        json.Field("after", change.after);
      });
    }
  });
}

}  // namespace
}  // namespace season

std::vector<Section> RatingSections(const RatingList& list, Language language) {
  const std::string name = Say("Rating list", "레이팅 순위").In(language);
  Section section = {Section::Kind::kStandings, Say("Ratings", "레이팅").In(language),
                     season::ListTable(list, language).Make(/*is_read_back=*/false)};
  for (const Message& note : list.notes) section.notes.push_back(note.In(language));
  if (list.events.size() > season::kMostEventsShown) {
    section.notes.push_back(Say("The changes are those of the last {} events, of {}.",
                                "대회 {1}개 가운데 마지막 {0}개의 변동만 보입니다.",
                                season::kMostEventsShown, list.events.size())
                                .In(language));
  }
  std::vector<Section> sections = {{Section::Kind::kTitle, list.title.empty() ? name : list.title},
                                   section};
  if (!list.audit.items.empty()) sections.push_back(AuditSection(list.audit, language));
  return sections;
}

std::string RatingsAsJson(const RatingList& list, Language language) {
  std::string out;
  JsonWriter json(out);
  json.Object([&] {
    json.Key("players").Array([&] {
      for (const RatedPlayer& player : list.players)
        json.Object([&] { season::WritePlayer(json, player); });
    });
    json.Key("events").Array([&] {
      for (const RatedEvent& event : list.events) {
        json.Object([&] {
          json.Field("name", event.name);
          json.Field("date", event.date.empty() ? std::nullopt : std::optional(event.date));
        });
      }
    });
    json.Key("notes").Array([&] {
      for (const Message& note : list.notes) json.Value(note.In(language));
    });
    WriteAudit(json, list.audit, language);
  });
  return out + '\n';
}

std::string RatingsAsCsv(const RatingList& list, Language language) {
  Table table = season::ListTable(list, language).Make(/*is_read_back=*/true);
  std::string out(kByteOrderMark);
  AppendCsvRow(xlsx::HeadingsOf(table), ',', out);
  for (std::vector<std::string>& row : table.rows) {
    // A spreadsheet takes "+12" for a formula.
    for (std::size_t i = 0; i < row.size(); ++i) {
      if (table.columns[i].numeric && row[i].starts_with('+')) row[i].erase(0, 1);
    }
    AppendCsvRow(row, ',', out);
  }
  return out;
}

std::string RatingsAsWorkbook(const RatingList& list, Language language) {
  std::vector<Section> sections = RatingSections(list, language);
  sections[1].table = season::ListTable(list, language).Make(/*is_read_back=*/true);
  // They would be read back as players.
  sections[1].notes.clear();
  return xlsx::SectionsAsWorkbook(sections);
}

}  // namespace bokgi
