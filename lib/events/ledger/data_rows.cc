#include "events/ledger/data_rows.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <memory>

#include "core/base/csv.h"
#include "core/base/message.h"
#include "core/base/numbers.h"
#include "events/ledger/shot_tally.h"
#include "games/alkkagi/board.h"
#include "games/alkkagi/calls.h"
#include "records/record/codes.h"
#include "records/record/conventions.h"

namespace bokgi {
namespace {

std::string FigureColumn(Side side, std::string_view figure) {
  std::string name = fmt::format("{}_{}", ToString(side), figure);
  std::ranges::replace(name, '-', '_');
  return name;
}

std::string HeadingOf(const std::vector<std::string>& columns) {
  std::string out(kByteOrderMark);
  AppendCsvRow(columns, ',', out);
  return out;
}

std::string_view ResultWord(v1::Winner winner) {
  if (const std::optional<Side> side = SideOf(winner)) return ToString(*side);
  return winner == v1::WINNER_DRAW ? "draw" : "";
}

template <typename Enum>
std::optional<Enum> EnumNamed(std::string_view name, Enum last) {
  for (int i = 0; i <= static_cast<int>(last); ++i) {
    if (ToString(static_cast<Enum>(i)) == name) return static_cast<Enum>(i);
  }
  return std::nullopt;
}

template <typename Items>
std::string Spaced(const Items& items) {
  std::string text;
  for (const auto& item : items) text.append(text.empty() ? "" : " ").append(ToString(item));
  return text;
}

}  // namespace

std::string GameRowsHeading() {
  std::vector<std::string> columns = {
      "file",   "index",    "game",     "event",  "round",       "date",        "black",
      "white",  "black_id", "white_id", "result", "reason",      "black_score", "white_score",
      "length", "ending",   "stage",    "audit",  "fingerprint", "stone_margin"};
  for (const Side side : {Side::kBlack, Side::kWhite}) {
    const ShotTally any;
    ShotTally::ForEachFigure(any, [&](std::string_view name, std::int64_t /*figure*/) {
      columns.push_back(FigureColumn(side, name));
    });
  }
  return HeadingOf(columns);
}

void AppendGameRow(const ScoredGame& game, std::string& out) {
  const bool is_alkkagi = game.game == Game::kAlkkagi && game.details;
  std::vector<std::string> cells = {game.file != nullptr ? *game.file : "",
                                    std::to_string(game.index)};
  const auto add = [&](std::initializer_list<std::string_view> more) {
    cells.insert(cells.end(), more.begin(), more.end());
  };
  const auto figure = [](bool is_known, std::int64_t value) {
    return is_known ? std::to_string(value) : "";
  };
  add({game.game ? ToString(*game.game) : "", game.event, game.round, game.date, game.names.black,
       game.names.white, game.ids.black, game.ids.white, ResultWord(game.winner),
       std::to_array<std::string_view>({"", kForfeitReason, kByeReason, ""})
           .at(static_cast<std::size_t>(game.play))});
  for (const Side side : {Side::kBlack, Side::kWhite})
    add({figure(game.score.has_value(), game.score.value_or(BySide<int>{})[side])});
  // The letter keeps a spreadsheet from rounding it as a number.
  add({std::to_string(game.length), game.ending ? ToString(*game.ending) : "",
       game.play == Play::kPlayOff ? kPlayOffStage : "", ToString(game.audit_kind),
       fmt::format("g{:016x}", game.fingerprint), figure(is_alkkagi, game.stone_margin)});
  for (const Side side : {Side::kBlack, Side::kWhite}) {
    const ShotTally tally = is_alkkagi ? game.details->match.sides[side] : ShotTally{};
    ShotTally::ForEachFigure(tally, [&](std::string_view /*name*/, std::int64_t value) {
      add({figure(is_alkkagi, value)});
    });
  }
  AppendCsvRow(cells, ',', out);
}

void ReadGameRowTags(const Record& record, ScoredGame& game) {
  std::map<std::string_view, std::string_view> tags;
  for (const v1::Tag& tag : record.tags()) tags[tag.key()] = tag.value();
  if (!tags["fingerprint"].starts_with('g')) return;
  game.fingerprint = ParseInteger<std::uint64_t>(tags["fingerprint"].substr(1), 16).value_or(0);
  game.length = ParseInteger(tags["length"]).value_or(0);
  game.stone_margin = ParseInteger(tags["stone_margin"]).value_or(0);
  game.ending = EnumNamed(tags["ending"], Reason::kAgreed);
  game.audit_kind = EnumNamed(tags["audit"], AuditKind::kNoResult).value_or(AuditKind::kNone);
  if (!game.details && game.audit_kind != AuditKind::kNone)
    game.details = std::make_unique<GameDetails>();
  if (!game.details) return;
  game.details->finding = Say("{} in game {} of {}", "{2}의 {1}번 대국: {0}", tags["audit"],
                              tags["index"], tags["file"]);
  for (const Side side : {Side::kBlack, Side::kWhite}) {
    ShotTally::ForEachFigure(
        game.details->match.sides[side], [&](std::string_view name, std::int64_t& figure) {
          const auto found = tags.find(FigureColumn(side, name));
          figure = found == tags.end() ? 0 : ParseInteger(found->second).value_or(0);
        });
  }
}

std::string ShotRowsHeading() {
  return HeadingOf({"file", "index", "event", "round", "set", "step", "side", "player", "opponent",
                    "stone", "velocity_x", "velocity_y", "own_lost", "their_lost", "fell", "calls",
                    "new_tteok", "collisions", "seconds"});
}

void AppendShotRow(const Entry& entry, const Step& step, std::string& out) {
  const Record& record = entry.record;
  const auto& shot = std::get<AlkkagiStep>(step.board);
  const Side side = step.side.value_or(Side::kBlack);
  const BySide<std::string> names = {record.black(), record.white()};
  const alkkagi::Toll toll = alkkagi::TollOf(shot.fell, side);
  const auto decimal = [](double value) { return FormatMillionths(alkkagi::ToMillionths(value)); };
  const std::vector<std::string> cells = {entry.container != nullptr ? *entry.container : "",
                                          std::to_string(entry.index_in_container),
                                          record.event(),
                                          record.round(),
                                          std::to_string(shot.set),
                                          std::to_string(step.number),
                                          std::string(ToString(side)),
                                          names[side],
                                          names[Opponent(side)],
                                          shot.stone ? ToString(*shot.stone) : "",
                                          shot.velocity ? decimal(shot.velocity->x) : "",
                                          shot.velocity ? decimal(shot.velocity->y) : "",
                                          std::to_string(toll.own),
                                          std::to_string(toll.their),
                                          Spaced(shot.fell),
                                          Spaced(shot.calls),
                                          alkkagi::CountsAs(shot, Call::kTteok) ? "1" : "0",
                                          std::to_string(shot.collisions),
                                          decimal(std::min(shot.seconds, 1e9))};
  AppendCsvRow(cells, ',', out);
}

}  // namespace bokgi
