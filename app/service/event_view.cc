#include "app/service/event_view.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/numbers.h"
#include "records/record/codes.h"
#include "records/record/conventions.h"

namespace bokgi::service {
namespace {

using pairing::Competitor;
using pairing::History;

// As EventBook::SetResult takes it, or else "bye".
std::string_view ResultKeyOf(const Fixture& game) {
  const std::optional<Side> winner = SideOf(game.winner);
  if (game.play == Play::kUnfinished) return "";
  if (game.play == Play::kBye) return "bye";
  if (game.play != Play::kForfeit) return winner ? ToString(*winner) : "draw";
  if (!winner) return "--";
  return winner == Side::kBlack ? "+-" : "-+";
}

std::optional<BySide<int>> StonesLeftIn(const Record& record) {
  BySide<std::optional<int>> left;
  for (const v1::Tag& tag : record.tags()) {
    if (tag.key() == kStonesLeftTags.black) left.black = ParseInteger(tag.value());
    if (tag.key() == kStonesLeftTags.white) left.white = ParseInteger(tag.value());
  }
  if (!left.black || !left.white) return std::nullopt;
  return BySide<int>{*left.black, *left.white};
}

void WriteGame(JsonWriter& json, const History& history, const Fixture& game) {
  const auto name_of = [&](PlayerIndex it) {
    return it == kNobody ? "" : history.players[it].name;
  };
  const pairing::Match match = pairing::MatchOf(game);
  json.Field("round", game.round);
  json.Field("stage", game.record->round());
  json.Field("black", name_of(match.black));
  json.Field("white", name_of(match.white));
  json.Field("result", ResultKeyOf(game));
  json.Field("score", game.score);
  json.Field("left", StonesLeftIn(*game.record));
}

std::string_view PresenceOf(const Competitor& player, int round) {
  if (!player.listed) return "unlisted";
  if (player.listed->last_round.value_or(round) < round) return "withdrawn";
  return player.IsAvailable(round) ? "plays" : "misses";
}

std::vector<std::string_view> NamesOf(std::span<const Tiebreak> tiebreaks) {
  std::vector<std::string_view> names;
  for (const Tiebreak it : tiebreaks) names.push_back(ToString(it));
  return names;
}

void WriteSettings(JsonWriter& json, const pairing::EventSettings& settings) {
  json.Field("title", settings.title);
  json.Field("date", settings.date);
  json.Field("points", std::vector{settings.points.win, settings.points.draw, settings.points.bye});
  json.Field("has_own_tiebreaks", settings.tiebreaks.has_value());
}

void WriteSection(JsonWriter& json, const Section& section) {
  json.Field("title", section.title);
  json.Key("columns").Array([&] {
    for (const Table::Column& column : section.table.columns) {
      json.Object([&] {
        json.Field("heading", column.heading);
        json.Field("is_numeric", column.numeric);
      });
    }
  });
  json.Field("rows", section.table.rows);
  json.Field("notes", section.notes);
}

}  // namespace

void WriteEvent(JsonWriter& json, const pairing::EventBook& book) {
  const History& history = book.history();

  WriteSettings(json, book.settings());
  json.Field("kind", book.event().game);
  json.Field("system", book.event().system);
  json.Key("games").Array([&] {
    for (const Fixture& game : history.games) json.Object([&] { WriteGame(json, history, game); });
  });
  json.Key("players").Array([&] {
    for (const Competitor& player : history.players) {
      json.Object([&] {
        json.Field("name", player.name);
        json.Field("listed_name", player.listed ? player.listed->name : player.name);
        json.Field("club", player.club());
        json.Field("presence", PresenceOf(player, history.next_round));
      });
    }
  });
}

void WriteStandings(JsonWriter& json, const Scores& scores, Language language) {
  json.Key("sections").Array([&] {
    for (const Section& section : ScoreSections(scores, language)) {
      if (section.kind == Section::Kind::kStandings || section.kind == Section::Kind::kBracket)
        json.Object([&] { WriteSection(json, section); });
    }
  });
  json.Field("tiebreaks", NamesOf(scores.tables.empty() ? std::vector<Tiebreak>()
                                                        : scores.tables.front().tiebreaks));
  json.Key("placings").Array([&] {
    if (scores.tables.empty()) return;
    for (const Placing& row : scores.tables.front().rows) {
      json.Object([&] {
        json.Field("rank", row.rank);
        json.Field("name", row.name);
        json.Field("points", row.points);
      });
    }
  });
}

}  // namespace bokgi::service
