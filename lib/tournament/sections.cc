#include "tournament/sections.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numeric>
#include <optional>
#include <string_view>
#include <utility>

#include "base/message.h"
#include "base/numbers.h"
#include "base/strings.h"
#include "games/alkkagi/calls.h"
#include "record/codes.h"
#include "tournament/shot_tally.h"

namespace bokgi {
namespace {

std::string Percent(std::int64_t part, std::int64_t whole) {
  return whole == 0
             ? "-"
             : fmt::format("{:.0f}%", 100 * static_cast<double>(part) / static_cast<double>(whole));
}

std::string WithHalves(double points) {
  const auto whole = static_cast<std::int64_t>(points);
  if (points == static_cast<double>(whole)) return std::to_string(whole);
  return whole == 0 ? "½" : fmt::format("{}½", whole);
}

class SectionMaker {
 public:
  SectionMaker(const Standings& standings, Language language)
      : standings_(standings),
        tournament_(standings.tournament),
        language_(language),
        lines_(standings.rows.size()) {
    for (std::size_t i = 0; i < standings.rows.size(); ++i)
      lines_[standings.rows[i].player] = i + 1;
  }

  std::vector<Section> Make() && {
    AddStandings();
    if (standings_.bracket) {
      AddBracket(*standings_.bracket);
    } else {
      AddCrossTable();
    }
    const auto has_shot = [](const Entrant& entrant) { return entrant.shots.shots > 0; };
    if (std::ranges::any_of(tournament_.entrants, has_shot)) {
      AddShots();
      AddCalls();
    }
    if (!tournament_.best_shots.empty()) AddBestShots();
    AddStatistics();
    return std::move(sections_);
  }

 private:
  std::string In(const Message& message) const { return message.In(language_); }
  const std::string& NameOf(PlayerIndex player) const { return tournament_.entrants[player].name; }

  Section& Begin(Section::Kind kind, const Message& title) {
    return sections_.emplace_back(Section{kind, In(title)});
  }

  // A row for each player, to which columns are then added.
  Section& BeginPlayers(Section::Kind kind, const Message& title, bool by_line = false) {
    Section& section = Begin(kind, title);
    section.table.rows.resize(standings_.rows.size());
    AddColumn(by_line ? Say("No.", "번호") : Say("#", "순위"), [&](const Standing& row) {
      return by_line ? lines_[row.player] : static_cast<std::size_t>(row.rank);
    });
    AddColumn(
        Say("Player", "선수"), [&](const Standing& row) { return NameOf(row.player); },
        /*numeric=*/false);
    return section;
  }

  template <typename Cell>
  void AddColumn(const Message& heading, Cell cell, bool numeric = true) {
    Table& table = sections_.back().table;
    table.columns.push_back({In(heading), numeric});
    for (std::size_t i = 0; i < table.rows.size(); ++i)
      table.rows[i].push_back(fmt::to_string(std::invoke(cell, standings_.rows[i])));
  }

  const ShotTally& ShotsOf(const Standing& row) const { return standings_.entrant(row).shots; }

  void AddStandings() {
    Section& section = BeginPlayers(Section::Kind::kStandings, Say("Standings", "순위"));
    if (const std::optional<Bracket>& bracket = standings_.bracket)
      AddColumn(
          Say("Reached", "성적"),
          [&](const Standing& row) { return In(bracket->reached[row.player]); }, /*numeric=*/false);
    AddColumn(Say("Points", "승점"),
              [](const Standing& row) { return FormatFigure(row.points()); });
    AddColumn(Say("Games", "경기"), &Standing::games);
    AddColumn(Say("Won", "승"), &Standing::wins);
    AddColumn(Say("Drawn", "무"), &Standing::draws);
    AddColumn(Say("Lost", "패"), &Standing::losses);
    if (TraitsOf(tournament_.game).is_played_in_sets)
      AddColumn(Say("Sets", "세트"), [&](const Standing& row) {
        return fmt::format("{}-{}", ShotsOf(row).sets_won, ShotsOf(row).sets_lost);
      });
    for (std::size_t i = 0; i < standings_.tiebreaks.size(); ++i)
      AddColumn(Say("{}", "{}", standings_.tiebreaks[i]),
                [i](const Standing& row) { return FormatFigure(row.tiebreaks[i]); });
    AddColumn(Say("Elo", "레이팅"), [](const Standing& row) {
      return row.rating ? fmt::format("{:.0f}", row.rating->elo) : "-";
    });
    AddColumn(Say("95% interval", "95% 신뢰구간"), [](const Standing& row) {
      return row.rating ? fmt::format("±{:.0f}", row.rating->margin) : "";
    });
    if (standings_.rating_groups < 2) return;
    AddColumn(Say("Group", "그룹"), [](const Standing& row) {
      return row.rating ? std::to_string(row.rating->group) : "";
    });
    section.notes.push_back(In(
        Say("The players form {} groups that never met, so ratings compare only within a group.",
            "서로 만난 적 없는 {}개 그룹으로 나뉘어, 레이팅은 같은 그룹 안에서만 견줄 수 있습니다.",
            standings_.rating_groups)));
  }

  std::string RoundCell(const Encounter& it) const {
    const char result = "-=+"[it.half_points];
    if (it.kind == Encounter::Kind::kAbsent) return "·";
    if (it.kind == Encounter::Kind::kBye) return In(Say("{}bye", "{}부전", result));
    if (it.kind == Encounter::Kind::kAgainstUnknown) return fmt::format("{}?", result);
    if (it.kind == Encounter::Kind::kForfeit)
      return In(Say("{}{}f", "{}{}기권", result, lines_[it.opponent]));
    return In(it.side == Side::kBlack ? Say("{}{}b", "{}{}흑", result, lines_[it.opponent])
                                      : Say("{}{}w", "{}{}백", result, lines_[it.opponent]));
  }

  void AddRoundByRound() {
    Section& section =
        BeginPlayers(Section::Kind::kCrossTable, Say("Cross table", "대진 결과"), /*by_line=*/true);
    for (std::uint32_t round = 0; round < tournament_.rounds.size(); ++round) {
      AddColumn(Say("{}", "{}", tournament_.rounds[round]), [&](const Standing& row) {
        std::vector<std::string> cells;
        for (const Encounter& it : standings_.entrant(row).encounters) {
          if (it.round == round) cells.push_back(RoundCell(it));
        }
        return fmt::format("{}", fmt::join(cells, " "));
      });
    }
    section.notes.push_back(
        In(Say("+ won, = drawn, - lost; then the opponent's number, and b or w for one's own "
               "colour or f for a forfeit.",
               "+ 승, = 무, - 패. 숫자는 상대의 번호, 흑·백은 자기 돌, 기권은 두지 않고 끝난 "
               "경기입니다.")));
  }

  void AddAllAgainstAll() {
    Section& section =
        BeginPlayers(Section::Kind::kCrossTable, Say("Cross table", "대진 결과"), /*by_line=*/true);
    for (const Standing& opponent : standings_.rows) {
      AddColumn(Say("{}", "{}", lines_[opponent.player]), [&](const Standing& row) -> std::string {
        std::optional<double> points;
        for (const Encounter& it : standings_.entrant(row).encounters) {
          if (it.opponent == opponent.player) points = points.value_or(0) + it.points();
        }
        if (row.player == opponent.player) return "×";
        return points ? WithHalves(*points) : "·";
      });
    }
    section.notes.push_back(In(Say("The points of each row's player against each column's.",
                                   "가로줄의 선수가 세로줄 번호의 선수에게서 얻은 승점입니다.")));
  }

  // "2-1", "+-", or nothing for a bye.
  static std::string ScoreOf(const Tie& tie) {
    if (tie.players.white == kNobody) return "";
    if (tie.is_forfeit) return {tie.points.black > 0 ? '+' : '-', tie.points.white > 0 ? '+' : '-'};
    if (tie.score.black >= 0) return fmt::format("{}-{}", tie.score.black, tie.score.white);
    return WithHalves(tie.points.black) + "-" + WithHalves(tie.points.white);
  }

  void AddCrossTable() {
    constexpr std::size_t kMostColumns = 40;
    const bool rounds_fit = tournament_.has_rounds && tournament_.rounds.size() <= kMostColumns;
    const bool players_fit = standings_.rows.size() <= kMostColumns;
    if (rounds_fit && !(tournament_.is_round_robin && players_fit)) return AddRoundByRound();
    if (players_fit) return AddAllAgainstAll();
    sections_.back().notes.push_back(
        In(Say("There are too many players or rounds for a cross table.",
               "선수나 라운드가 너무 많아 대진 결과표는 생략합니다.")));
  }

  void AddBracket(const Bracket& bracket) {
    if (bracket.has_comeback) {
      sections_.back().notes.push_back(
          In(Say("Someone played on after losing, so the places may be wrong; check the results "
                 "and the names of the rounds.",
                 "진 뒤에도 경기를 한 선수가 있어 순위가 틀릴 수 있습니다. 결과와 라운드 이름을 "
                 "확인해 주세요.")));
    }
    Table& table = Begin(Section::Kind::kBracket, Say("Bracket", "대진표")).table;
    table.columns = {{In(Say("Round", "라운드"))},
                     {In(Say("Black", "흑"))},
                     {In(Say("Result", "결과"))},
                     {In(Say("White", "백"))},
                     {In(Say("Winner", "승자"))}};
    for (const BracketRound& round : bracket.rounds) {
      for (const Tie& tie : round.ties) {
        table.rows.push_back({&tie == round.ties.data() ? In(round.label) : "",
                              NameOf(tie.players.black), ScoreOf(tie),
                              tie.players.white == kNobody ? In(Say("(bye)", "(부전승)"))
                                                           : NameOf(tie.players.white),
                              tie.winner() == kNobody ? "" : NameOf(tie.winner())});
      }
    }
  }

  void AddShots() {
    BeginPlayers(Section::Kind::kOther, Say("Shots", "치기 기록"));
    const auto add = [&](const Message& heading, std::int64_t ShotTally::* figure) {
      AddColumn(heading, [&](const Standing& row) { return ShotsOf(row).*figure; });
    };
    add(Say("Shots", "친 횟수"), &ShotTally::shots);
    AddColumn(Say("Hit rate", "명중률"),
              [&](const Standing& row) { return Percent(ShotsOf(row).hits, ShotsOf(row).shots); });
    add(Say("Knocked off", "떨어뜨린 알"), &ShotTally::knocked_off);
    add(Say("Lost", "잃은 알"), &ShotTally::lost);
    add(Say("Longest run", "최다 연속"), &ShotTally::longest_run);
    add(Say("Timeouts", "시간 초과"), &ShotTally::timeouts);
  }

  void AddCalls() {
    Section& section = BeginPlayers(Section::Kind::kOther, Say("Calls", "타법"));
    for (const Call call : alkkagi::kCalls) {
      AddColumn(Say("{}", "{}", call), [&](const Standing& row) {
        const std::int64_t count = ShotsOf(row).count(call);
        return count == 0 ? "0" : fmt::format("{} ({})", count, Percent(count, ShotsOf(row).shots));
      });
    }
    section.notes.push_back(
        In(Say("With the share of the player's shots. Kkwaek includes ssang-kkwaek, and ilta-dapi "
               "includes ilta-ipi.",
               "괄호 안은 친 횟수에 대한 비율입니다. 꽥에는 쌍꽥이, 일타다피에는 일타이피가 들어 "
               "있습니다.")));
  }

  void AddBestShots() {
    Table& table = Begin(Section::Kind::kBestShots, Say("Best shots", "명장면")).table;
    table.columns = {
        {In(Say("Call", "타법"))},
        {In(Say("Player", "선수"))},
        {In(Say("Against", "상대"))},
        {tournament_.best_shots[0].how_to_draw.empty() ? ""
                                                       : In(Say("To draw it", "그리는 명령"))}};
    for (const BestShot& best : tournament_.best_shots)
      table.rows.push_back({In(best.shot.call), best.player, best.opponent, best.how_to_draw});
  }

  void AddStatistics() {
    const GameStatistics& statistics = tournament_.statistics;
    const std::int64_t games =
        std::accumulate(statistics.by_winner.begin(), statistics.by_winner.end(), std::int64_t{0});
    if (games == 0) return;
    Section& section = Begin(Section::Kind::kOther, Say("Games played", "대국 통계"));
    section.table.columns = {{In(Say("Outcome", "결과"))},
                             {In(Say("Games", "대국")), true},
                             {In(Say("Share", "비율")), true}};
    const auto add = [&](const Message& name, std::int64_t count) {
      section.table.rows.push_back({In(name), WithCommas(count), Percent(count, games)});
    };
    add(Say("Black won", "흑 승"), statistics.by_winner[v1::WINNER_BLACK]);
    add(Say("White won", "백 승"), statistics.by_winner[v1::WINNER_WHITE]);
    add(Say("Drawn", "무승부"), statistics.by_winner[v1::WINNER_DRAW]);
    for (const auto& [ending, count] : statistics.by_ending)
      add(ending ? Say("Ended: {}", "끝난 까닭: {}", *ending)
                 : Say("Not decided on the board", "판 위에서 끝나지 않음"),
          count);
    if (statistics.by_length.empty()) return;
    section.notes.push_back(In(Say("Games lasted {} to {} moves, {:.1f} on average.",
                                   "대국의 길이는 {}수에서 {}수, 평균 {:.1f}수입니다.",
                                   statistics.by_length.begin()->first,
                                   statistics.by_length.rbegin()->first, statistics.MeanLength())));
  }

  const Standings& standings_;
  const Tournament& tournament_;
  Language language_;
  std::vector<std::size_t> lines_;  // of each player in the standings, from 1
  std::vector<Section> sections_;
};

}  // namespace

std::string FormatFigure(double value) {
  return FormatMillionths(10'000 * std::llround(100 * value));
}

std::string TitleOf(const Standings& standings, Language language) {
  const Tournament& tournament = standings.tournament;
  const std::string game = tournament.game ? std::string(Word(*tournament.game, language)) : "";
  if (game.empty() && tournament.event.empty()) return Say("Results", "대회 결과").In(language);
  return game + (game.empty() || tournament.event.empty() ? "" : ": ") + tournament.event;
}

std::vector<Section> SectionsOf(const Standings& standings, Language language) {
  return SectionMaker(standings, language).Make();
}

Section AuditSection(const Audit& audit, Language language) {
  const auto in = [&](const Message& message) { return message.In(language); };
  Section section{.title = in(Say("Audit", "검증"))};
  section.table.columns = {{in(Say("Where", "위치"))},
                           {in(Say("What", "대상"))},
                           {in(Say("Finding", "내용"))},
                           {in(Say("What was done", "처리"))}};
  for (const AuditItem& item : audit.items) {
    const std::string place = item.place.index > 0
                                  ? fmt::format("{} #{}", item.place.file, item.place.index)
                                  : item.place.file;
    section.table.rows.push_back({place, in(item.subject), in(item.finding), in(item.action)});
  }
  if (audit.items.empty())
    section.notes.push_back(
        in(Say("Nothing to report: each game has a result, and no replay contradicts one.",
               "모든 대국에 결과가 있고, 복기와 어긋나는 것도 없습니다.")));
  if (audit.unlisted > 0)
    section.notes.push_back(in(Say("And {} more; the rows of games have each one's.",
                                   "그 밖에 {}건이 더 있습니다. 대국별 표에는 모두 나옵니다.",
                                   WithCommas(audit.unlisted))));
  return section;
}

}  // namespace bokgi
