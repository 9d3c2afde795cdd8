// Shows how a player's tie-breaks come about.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "core/base/message.h"
#include "events/ledger/tournament.h"
#include "events/standings/sections.h"
#include "events/standings/standings.h"
#include "events/standings/tiebreaks.h"
#include "report/tables.h"

namespace bokgi {
namespace {

Message WhatHappened(const Encounter& it) {
  const auto index = static_cast<std::size_t>(it.half_points);
  if (it.kind == Encounter::Kind::kAbsent) return Say("absent", "불참");
  if (it.kind == Encounter::Kind::kUnfinished) return Say("no result", "결과 없음");
  if (it.kind == Encounter::Kind::kBye)
    return index == 2 ? Say("bye", "부전승") : Say("half-point bye", "부전(½점)");
  if (it.kind == Encounter::Kind::kForfeit)
    return index == 2 ? Say("won by forfeit", "기권승") : Say("lost by forfeit", "기권패");
  return std::array{Say("lost", "패"), Say("drew", "무"), Say("won", "승")}.at(index);
}

Message RuleBehind(Term::Basis basis, UnplayedRule rule) {
  const std::string_view edition = rule == UnplayedRule::kFide2023 ? "fide-2023" : "fide-2026";
  switch (basis) {
    case Term::Basis::kOpponentWithDraws:
      return Say("{}: the opponent's last absences count as draws",
                 "{}: 상대가 끝까지 빠진 라운드는 무승부로 침", edition);
    case Term::Basis::kDummy:
      return Say("{}: unplayed, so against a dummy with the player's own points",
                 "{}: 두지 않은 라운드는 자기와 승점이 같은 가상의 상대로 침", edition);
    case Term::Basis::kCappedDummy:
      return Say("{}: unplayed, so against a dummy whose points are capped",
                 "{}: 두지 않은 라운드는 승점에 상한을 둔 가상의 상대로 침", edition);
    case Term::Basis::kOwnPoints:
      return Say("unplayed, so 32 discs and the player's own points",
                 "두지 않은 라운드는 돌 32개와 자기 승점으로 침");
    case Term::Basis::kWithdrawn:
      return Say("the opponent withdrew, so 32 discs and the player's own points",
                 "상대가 중도에 빠져 돌 32개와 자기 승점으로 침");
    case Term::Basis::kRest:
      return Say("a round robin counts only rounds with an opponent",
                 "풀리그에서는 상대가 있는 라운드만 셉니다");
    case Term::Basis::kUnfinished:
      return Say("a game without a result counts for nothing", "결과가 없는 경기는 세지 않습니다");
    case Term::Basis::kForfeit:
      return Say("a forfeit counts as a game that ended 64-0",
                 "기권은 64 대 0으로 끝난 대국으로 침");
    case Term::Basis::kNoDiscs:
      return Say("no discs were recorded, so 32", "돌 수가 기록되지 않아 32개로 침");
    default:
      return {};
  }
}

Message DefinitionOf(Tiebreak tiebreak) {
  return std::array{
      Say("points against the players who are level, if all of them met",
          "동점자끼리 모두 두었을 때 그들 사이의 승점"),
      Say("games won, byes and forfeits included", "부전승과 기권승을 포함한 승수"),
      Say("the sum of the opponents' points", "상대들의 승점 합"),
      Say("the same without the lowest, a round that the player chose to miss going first",
          "상대들의 승점 합에서 가장 낮은 하나를 뺀 것(스스로 빠진 라운드가 먼저)"),
      Say("each opponent's points times the points scored against them",
          "상대의 승점에 그 상대에게서 얻은 승점을 곱한 합"),
      Say("own discs plus a constant times the opponent's points",
          "자기 돌 수에 상수 × 상대 승점을 더한 합"),
      Say("official discs; 40 for a bye", "공식 돌 수(부전승은 40)"),
      Say("their stones that fell, less one's own", "떨어진 상대 알에서 떨어진 내 알을 뺀 것"),
  }
      .at(static_cast<std::size_t>(tiebreak));
}

Message CellOf(Tiebreak tiebreak, const Term& term, double scored, double constant) {
  const std::string value = FormatFigure(term.value);
  if (term.is_cut) return Say("({}, cut)", "({}, 제외)", value);
  std::string sum;
  if (tiebreak == Tiebreak::kBerger)
    sum = fmt::format("{} × {} = ", FormatFigure(term.points), FormatFigure(scored));
  if (tiebreak == Tiebreak::kBrightwell)
    sum = fmt::format("{} + {} × {} = ", term.discs, FormatFigure(constant),
                      FormatFigure(term.points));
  return {sum + value, sum + value};
}

}  // namespace

Section Explain(const Standings& standings, const Standing& row, Language language) {
  const Tournament& tournament = standings.tournament;
  const Entrant& entrant = standings.entrant(row);
  const Tiebreaker tiebreaker(tournament, standings.options);
  Section section{.title = Say("{}: rank {}, {} points", "{}: {}위, 승점 {}", entrant.name,
                               row.rank, FormatFigure(row.points))
                               .In(language)};
  TableBuilder table(entrant.encounters, language);
  table
      .Words(Say("Round", "라운드"),
             [&](const Encounter& it) { return tournament.rounds[it.round]; })
      .Words(Say("Opponent", "상대"),
             [&](const Encounter& it) {
               return it.opponent == kNobody ? "-" : tournament.entrants[it.opponent].name;
             })
      .Words(Say("Result", "결과"), WhatHappened);
  std::vector<std::string> totals = {Say("Total", "합계").In(language), "",
                                     FormatFigure(row.points)};
  std::map<const Encounter*, std::set<std::string>> rules;
  for (std::size_t t = 0; t < standings.tiebreaks.size(); ++t) {
    const Tiebreak tiebreak = standings.tiebreaks[t];
    std::vector<PlayerIndex> tied = TiedWith(standings, row, t);
    if (tiebreak == Tiebreak::kDirect && !tiebreaker.HaveAllMet(tied)) tied.clear();
    const std::vector<Term> terms = tiebreaker.TermsOf(tiebreak, row.player, tied);
    table.Figures(Say("{}", "{}", tiebreak), [&](const Encounter& it) {
      const Term& term = terms.at(static_cast<std::size_t>(&it - entrant.encounters.data()));
      if (term.basis != Term::Basis::kPlain)
        rules[&it].insert(RuleBehind(term.basis, standings.options.rules.unplayed).In(language));
      return CellOf(tiebreak, term, it.points(standings.options.scale()),
                    tiebreaker.brightwell_constant());
    });
    totals.push_back(FormatFigure(row.tiebreaks[t]));
    section.notes.push_back(
        Say("{}: {}.", "{}: {}.", tiebreak, DefinitionOf(tiebreak)).In(language));
  }
  table.Words(Say("Rule", "규정"),
              [&](const Encounter& it) { return fmt::to_string(fmt::join(rules[&it], "; ")); });
  section.table = table.WithAllColumns();
  // Without rounds the games are in the order of the inputs, which means nothing.
  if (!tournament.has_rounds) std::ranges::sort(section.table.rows);
  totals.emplace_back();
  section.table.rows.push_back(std::move(totals));
  return section;
}

}  // namespace bokgi
