// A pairing as tables for people, and as JSON.
#include <fmt/format.h>

#include <algorithm>
#include <ranges>
#include <string>
#include <vector>

#include "bokgi/pair.h"
#include "core/base/json.h"
#include "core/base/message.h"
#include "core/base/unicode.h"
#include "events/pairing/details.h"
#include "events/pairing/elimination.h"
#include "events/pairing/round_robin.h"
#include "events/standings/cross_table.h"
#include "events/standings/exports.h"
#include "events/standings/sections.h"
#include "formats/entries/headings.h"
#include "report/tables.h"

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

namespace {

// One who has no game sits at board 0, across from the word for that.
std::vector<PairedGame> GamesAndByes(const Pairing& pairing, Language language) {
  std::vector<PairedGame> games = pairing.games;
  for (const Seat& idle : pairing.byes)
    games.push_back({0, {idle, {WordForBye(pairing).In(language)}}});
  return games;
}

std::string BoardOf(const PairedGame& game) {
  return game.board > 0 ? std::to_string(game.board) : "";
}

Message ColourOf(Side side) {
  return side == Side::kBlack ? Say("● Black", "● 흑") : Say("○ White", "○ 백");
}

Section ByBoard(const Pairing& pairing, Language language) {
  const std::vector<PairedGame> games = GamesAndByes(pairing, language);
  TableBuilder table(games, language);
  table.Figures(Say("Board", "자리"), BoardOf);
  for (const Side side : {Side::kBlack, Side::kWhite}) {
    table.Names(ColourOf(side), [&](const PairedGame& it) { return it.players[side].name; })
        .Words(Say("Club", "소속"), [&](const PairedGame& it) { return it.players[side].club; })
        .Figures(Say("Points", "승점"), [&](const PairedGame& it) {
          return it.board > 0 || side == Side::kBlack ? PointsOf(it.players[side], pairing) : "";
        });
  }
  const auto is_special = [&](const PairedGame& it) { return it.stage != pairing.round_name; };
  if (std::ranges::any_of(pairing.games, is_special))
    table.Words(Say("Match", "경기"), &PairedGame::stage);
  return {.title = Say("Pairings by board", "자리별 대진").In(language),
          .table = table.WithoutEmptyColumns()};
}

Section ByName(const Pairing& pairing, Language language) {
  struct Row {
    Seat player;
    std::string board;
    Message colour;
    std::string opponent;
  };
  std::vector<Row> rows;
  for (const PairedGame& game : pairing.games) {
    for (const Side side : {Side::kBlack, Side::kWhite})
      rows.push_back(
          {game.players[side], BoardOf(game), ColourOf(side), game.players[Opponent(side)].name});
  }
  for (const Seat& idle : pairing.byes)
    rows.push_back({idle, "", {}, WordForBye(pairing).In(language)});
  std::ranges::stable_sort(rows, {}, [](const Row& it) { return CaseFolded(it.player.name); });
  return {.title = Say("Pairings by name", "이름순 대진").In(language),
          .table = TableBuilder(rows, language)
                       .Names(Say("Player", "선수"), [](const Row& it) { return it.player.name; })
                       .Words(Say("Club", "소속"), [](const Row& it) { return it.player.club; })
                       .Figures(Say("Board", "자리"), &Row::board)
                       .Words(Say("Colour", "돌"), &Row::colour)
                       .Words(Say("Opponent", "상대"), &Row::opponent)
                       .WithoutEmptyColumns()};
}

// With empty ties up to the final, to be filled in by hand.
Bracket ToTheFinal(Bracket bracket) {
  for (std::size_t ties = bracket.rounds.back().ties.size(); ties > 1; ties /= 2) {
    const std::vector<Tie> before = bracket.rounds.back().ties;
    BracketRound& round = bracket.rounds.emplace_back(BracketRound{NameOfRoundOf(ties)});
    for (std::size_t i = 0; i + 1 < ties; i += 2)
      round.ties.push_back(
          {.players = {before[i].winner(), before[i + 1].winner()}, .is_unfinished = true});
  }
  return bracket;
}

ScoreCards CardsOf(const Pairing& pairing, Language language) {
  ScoreCards cards = {pairing.title, pairing.game};
  for (const PairedGame& game : pairing.games) {
    const auto& [black, white] = game.players;
    cards.cards.push_back(
        {game.board, game.stage.In(language), {black.name, white.name}, {black.club, white.club}});
  }
  return cards;
}

// The players' part, which has none of the organiser's notes.
void AddPostedSections(const Pairing& pairing, Language language, std::vector<Section>& sections) {
  for (Section sheet : {ByBoard(pairing, language), ByName(pairing, language)}) {
    sheet.kind = Section::Kind::kWallSheet;
    sheet.forms = OnlyIn(&Forms::html, &Forms::pdf);
    sections.push_back(std::move(sheet));
  }
  if (const PairingDetails* details = pairing.details.get();
      details != nullptr && details->bracket) {
    const auto name_of = [&](PlayerIndex it) { return details->history.players[it].name; };
    sections.push_back({.kind = Section::Kind::kBracket,
                        .title = Say("Bracket", "대진표").In(language),
                        .forms = OnlyIn(&Forms::pdf),
                        .drawing = DrawingOf(ToTheFinal(*details->bracket), name_of, language)});
  }
  sections.push_back({.forms = OnlyIn(&Forms::pdf), .drawing = CardsOf(pairing, language)});
}

}  // namespace

}  // namespace pairing

Report ReportOf(const Pairing& pairing, Language language) {
  constexpr Forms kForOrganiser = {.html = false, .pdf = false};
  const std::string title = pairing::TitleOf(pairing, language);
  std::vector<Section> sections = {{Section::Kind::kTitle, title},
                                   pairing::ByBoard(pairing, language)};
  for (const PairingNote& note : pairing.notes)
    sections.back().notes.push_back(note.message.In(language));
  if (!pairing.audit.items.empty()) sections.push_back(AuditSection(pairing.audit, language));
  for (Section& section : sections | std::views::drop(1)) section.forms = kForOrganiser;
  pairing::AddPostedSections(pairing, language, sections);
  return {title, language, std::move(sections)};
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
