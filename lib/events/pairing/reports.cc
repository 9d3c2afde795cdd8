// A pairing as tables for people, and as JSON.
#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <vector>

#include "bokgi/pair.h"
#include "core/base/json.h"
#include "core/base/message.h"
#include "core/base/table.h"
#include "core/base/unicode.h"
#include "events/pairing/details.h"
#include "events/pairing/round_robin.h"
#include "events/standings/exports.h"
#include "events/standings/sections.h"
#include "formats/entries/headings.h"

namespace bokgi {
namespace pairing {
namespace {

// Points say nothing before the first round, or in a knockout.
std::string PointsOf(const Seat& seat, const Pairing& pairing) {
  const bool tells = pairing.round > 1 && pairing.system != PairingSystem::kKnockout;
  return tells ? FormatFigure(seat.points) : "";
}

}  // namespace

std::string TitleOf(const Pairing& pairing, Language language) {
  const Message event = pairing.title.empty() ? Say("{}", "{}", pairing.system)
                                              : Message{pairing.title, pairing.title};
  return Say("{}: {}", "{} {}", event, pairing.round_name).In(language);
}

Message WordForBye(const Pairing& pairing) {
  return CyclesOf(pairing.system) > 0 ? Say("(rests)", "(쉼)") : Say("(bye)", "(부전승)");
}

Section ByBoard(const Pairing& pairing, Language language) {
  const auto in = [&](const Message& message) { return message.In(language); };
  Section section = {.title = in(Say("Pairings by board", "자리별 대진"))};
  const Table::Column club = {in(Say("Club", "소속"))};
  const Table::Column points = {in(Say("Points", "승점")), true};
  const auto names = [&](const Message& heading) {
    return Table::Column{.heading = in(heading), .is_name = true};
  };
  Table& table = section.table;
  table.columns = {{in(Say("Board", "자리")), true},
                   names(Say("● Black", "● 흑")),
                   club,
                   points,
                   names(Say("○ White", "○ 백")),
                   club,
                   points,
                   {in(Say("Match", "경기"))}};
  const bool has_stages = std::ranges::any_of(
      pairing.games, [&](const PairedGame& it) { return it.stage != pairing.round_name; });
  for (const PairedGame& game : pairing.games) {
    const auto& [black, white] = game.players;
    table.rows.push_back({std::to_string(game.board), black.name, black.club,
                          PointsOf(black, pairing), white.name, white.club,
                          PointsOf(white, pairing), has_stages ? in(game.stage) : ""});
  }
  for (const Seat& idle : pairing.byes)
    table.rows.push_back(
        {"", idle.name, idle.club, PointsOf(idle, pairing), in(WordForBye(pairing)), "", "", ""});
  DropEmptyColumns(table);
  return section;
}

Section ByName(const Pairing& pairing, Language language) {
  const auto in = [&](const Message& message) { return message.In(language); };
  Section section = {.title = in(Say("Pairings by name", "이름순 대진"))};
  Table& table = section.table;
  table.columns = {{.heading = in(Say("Player", "선수")), .is_name = true},
                   {in(Say("Club", "소속"))},
                   {in(Say("Board", "자리")), true},
                   {in(Say("Colour", "돌"))},
                   {in(Say("Opponent", "상대"))}};
  for (const PairedGame& game : pairing.games) {
    for (const Side side : {Side::kBlack, Side::kWhite}) {
      table.rows.push_back(
          {game.players[side].name, game.players[side].club, std::to_string(game.board),
           in(side == Side::kBlack ? Say("● Black", "● 흑") : Say("○ White", "○ 백")),
           game.players[Opponent(side)].name});
    }
  }
  for (const Seat& idle : pairing.byes)
    table.rows.push_back({idle.name, idle.club, "", "", in(WordForBye(pairing))});
  std::ranges::stable_sort(table.rows, {}, [](const auto& row) { return CaseFolded(row.front()); });
  DropEmptyColumns(table);
  return section;
}

}  // namespace pairing

std::vector<Section> PairingSections(const Pairing& pairing, Language language) {
  std::vector<Section> sections = {{Section::Kind::kTitle, pairing::TitleOf(pairing, language)},
                                   pairing::ByBoard(pairing, language)};
  for (const PairingNote& note : pairing.notes)
    sections.back().notes.push_back(note.message.In(language));
  if (!pairing.audit.items.empty()) sections.push_back(AuditSection(pairing.audit, language));
  return sections;
}

std::string PairingAsJson(const Pairing& pairing, Language language) {
  std::string out;
  JsonWriter json(out);
  const auto write_game = [&](const PairedGame& game) {
    json.Field("board", game.board);
    json.Field("black", game.players.black.name);
    json.Field("white", game.players.white.name);
    json.Field("points", BySide{game.players.black.points, game.players.white.points});
    json.Field("stage", game.stage.In(language));
  };
  const auto write_note = [&](const PairingNote& note) {
    json.Field("kind", note.kind);
    json.Field("message", note.message.In(language));
  };
  json.Object([&] {
    json.Field("round", pairing.round);
    json.Field("system", pairing.system);
    json.Key("pairings").Array([&] {
      for (const PairedGame& game : pairing.games) json.Object([&] { write_game(game); });
    });
    json.Key("byes").Array([&] {
      for (const Seat& idle : pairing.byes) json.Value(idle.name);
    });
    json.Key("notes").Array([&] {
      for (const PairingNote& note : pairing.notes) json.Object([&] { write_note(note); });
    });
    WriteAudit(json, pairing.audit, language);
  });
  return out + '\n';
}

}  // namespace bokgi
