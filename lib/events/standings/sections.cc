#include "events/standings/sections.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numeric>
#include <optional>
#include <string_view>
#include <utility>

#include "core/base/message.h"
#include "core/base/numbers.h"
#include "core/base/strings.h"
#include "events/ledger/shot_tally.h"
#include "events/standings/cross_table.h"
#include "events/standings/player_table.h"
#include "games/alkkagi/calls.h"
#include "records/record/codes.h"

namespace bokgi {
namespace {

std::string Percent(std::int64_t part, std::int64_t whole) {
  return whole == 0
             ? "-"
             : fmt::format("{:.0f}%", 100 * static_cast<double>(part) / static_cast<double>(whole));
}

void AddRatings(const Standings& standings, PlayerTable& table) {
  table.Add(Say("Elo", "레이팅"), [](const Standing& row) {
    return row.rating ? fmt::format("{:.0f}", row.rating->elo) : "-";
  });
  table.Add(Say("95% interval", "95% 신뢰구간"), [](const Standing& row) {
    return row.rating ? fmt::format("±{:.0f}", row.rating->margin) : "";
  });
  if (standings.rating_groups < 2) return;
  table.Add(Say("Group", "그룹"), [](const Standing& row) {
    return row.rating ? std::to_string(row.rating->group) : "";
  });
  table.Note(SeveralGroups(standings.rating_groups));
}

void AddResults(const Standings& standings, PlayerTable& table) {
  const auto has_drawn = [](const Standing& row) { return row.draws > 0; };
  const auto has_sets = [](const Entrant& it) { return it.shots.sets_won > 0; };
  table.Add(Say("Points", "승점"), [](const Standing& row) { return FormatFigure(row.points); });
  table.Add(Say("Games", "경기"), &Standing::games);
  table.Add(Say("Won", "승"), &Standing::wins);
  if (!standings.bracket || std::ranges::any_of(standings.rows, has_drawn))
    table.Add(Say("Drawn", "무"), &Standing::draws);
  table.Add(Say("Lost", "패"), &Standing::losses);
  if (std::ranges::none_of(standings.tournament.entrants, has_sets)) return;
  table.Add(Say("Sets", "세트"), [&](const Standing& row) {
    const ShotTally& shots = standings.entrant(row).shots;
    return fmt::format("{}-{}", shots.sets_won, shots.sets_lost);
  });
}

// Only the names that do not explain themselves.
std::optional<Message> MeaningOf(Tiebreak tiebreak) {
  switch (tiebreak) {
    case Tiebreak::kBuchholz:
      return Say("the sum of the opponents' points", "만난 상대들의 승점을 더한 값");
    case Tiebreak::kBuchholzCut1:
      return Say("the sum of the opponents' points but the lowest",
                 "만난 상대들의 승점에서 가장 낮은 것을 빼고 더한 값");
    case Tiebreak::kBerger:
      return Say("the sum of the opponents' points, each times the points won from them",
                 "상대의 승점에 그 상대에게서 얻은 승점을 곱해 더한 값");
    case Tiebreak::kBrightwell:
      return Say("one's own discs, plus a multiple of the opponents' points",
                 "자기 돌 수에 상대들의 승점의 일정한 배수를 더한 값");
    default:
      return std::nullopt;
  }
}

void AddTiebreaks(const Standings& standings, PlayerTable& table) {
  const bool are_some_level =
      std::ranges::adjacent_find(standings.rows, {}, &Standing::points) != standings.rows.end();
  for (std::size_t i = 0; i < standings.tiebreaks.size(); ++i) {
    const Tiebreak tiebreak = standings.tiebreaks[i];
    table.Add(Say("{}", "{}", tiebreak),
              [i](const Standing& row) { return FormatFigure(row.tiebreaks[i]); });
    if (const std::optional<Message> meaning = MeaningOf(tiebreak); meaning && are_some_level)
      table.Note(Say("{}: {}.", "{}: {}입니다.", tiebreak, *meaning));
  }
}

Section StandingsSection(const Standings& standings, Language language) {
  PlayerTable table(standings, language, Section::Kind::kStandings, Say("Standings", "순위"));
  table.AddWords(Say("Club", "소속"),
                 [&](const Standing& row) { return standings.entrant(row).club; });
  const std::optional<Bracket>& bracket = standings.bracket;
  table.AddWords(Say("Reached", "성적"), [&](const Standing& row) {
    return bracket ? bracket->reached[row.player].In(language) : "";
  });
  AddResults(standings, table);
  AddTiebreaks(standings, table);
  if (HasMeaningfulRatings(standings)) AddRatings(standings, table);
  if (const PointScale scale = standings.options.scale(); scale != PointScale())
    table.Note(Say("Points: {} for a win, {} for a draw and {} for a bye.",
                   "승점은 승 {}점, 무 {}점, 부전승 {}점입니다.", scale.win, scale.draw,
                   scale.bye));
  if (bracket && bracket->has_comeback) {
    table.Note(
        Say("Someone played on after losing, so the places may be wrong; check the results "
            "and the names of the rounds.",
            "진 뒤에도 경기를 한 선수가 있어 순위가 틀릴 수 있습니다. 결과와 라운드 이름을 "
            "확인해 주세요."));
  }
  return std::move(table).Finish();
}

Section ShotsSection(const Standings& standings, Language language) {
  PlayerTable table(standings, language, Section::Kind::kOther, Say("Shots", "치기 기록"));
  const auto add = [&](const Message& heading, std::int64_t ShotTally::* figure) {
    table.Add(heading, [&](const Standing& row) { return standings.entrant(row).shots.*figure; });
  };
  add(Say("Shots", "친 횟수"), &ShotTally::shots);
  table.Add(Say("Hit rate", "명중률"), [&](const Standing& row) {
    return Percent(standings.entrant(row).shots.hits, standings.entrant(row).shots.shots);
  });
  add(Say("Knocked off", "떨어뜨린 알"), &ShotTally::knocked_off);
  add(Say("Lost", "잃은 알"), &ShotTally::lost);
  add(Say("Longest run", "최다 연속"), &ShotTally::longest_run);
  add(Say("Timeouts", "시간 초과"), &ShotTally::timeouts);
  return std::move(table).Finish();
}

Section CallsSection(const Standings& standings, Language language) {
  PlayerTable table(standings, language, Section::Kind::kOther, Say("Calls", "타법"));
  for (const Call call : alkkagi::kCalls) {
    table.Add(Say("{}", "{}", call), [&](const Standing& row) {
      const ShotTally& tally = standings.entrant(row).shots;
      const std::int64_t count =
          tally.count(call) - (call == Call::kIltaDapi ? tally.count(Call::kIltaIpi) : 0);
      return count == 0 ? "0" : fmt::format("{} ({})", count, Percent(count, tally.shots));
    });
  }
  table.Note(
      Say("With the share of the player's shots. Kkwaek includes ssang-kkwaek. Ilta-ipi is two "
          "stones, and ilta-dapi three or more.",
          "괄호 안은 친 횟수에 대한 비율입니다. 꽥에는 쌍꽥이 들어 있습니다. 일타이피는 두 알, "
          "일타다피는 세 알 이상입니다."));
  return std::move(table).Finish();
}

Section BestShotsSection(std::span<const BestShot> shots, Language language) {
  const auto in = [&](const Message& message) { return message.In(language); };
  Section section = {Section::Kind::kBestShots, in(Say("Best shots", "명장면"))};
  section.table.columns = {
      {in(Say("Call", "타법"))},
      {in(Say("Player", "선수"))},
      {in(Say("Against", "상대"))},
      {shots[0].how_to_draw.empty() ? "" : in(Say("To draw it", "그리는 명령"))}};
  for (const BestShot& best : shots)
    section.table.rows.push_back(
        {in(best.shot.call), best.player, best.opponent, best.how_to_draw});
  return section;
}

std::optional<Section> StatisticsSection(const GameStatistics& statistics, Language language) {
  const auto in = [&](const Message& message) { return message.In(language); };
  const std::int64_t games =
      std::accumulate(statistics.by_winner.begin(), statistics.by_winner.end(), std::int64_t{0});
  if (games == 0) return std::nullopt;
  Section section = {Section::Kind::kStatistics, in(Say("Games played", "대국 통계"))};
  section.table.columns = {{in(Say("Outcome", "결과"))},
                           {in(Say("Games", "대국")), true},
                           {in(Say("Share", "비율")), true}};
  const auto add = [&](const Message& name, std::int64_t count) {
    section.table.rows.push_back({in(name), WithCommas(count), Percent(count, games)});
  };
  add(Say("Black won", "흑 승"), statistics.by_winner[v1::WINNER_BLACK]);
  add(Say("White won", "백 승"), statistics.by_winner[v1::WINNER_WHITE]);
  add(Say("Drawn", "무승부"), statistics.by_winner[v1::WINNER_DRAW]);
  for (const auto& [ending, count] : statistics.by_ending)
    add(ending ? Say("Ended: {}", "끝난 까닭: {}", *ending)
               : Say("Not decided on the board", "판 위에서 끝나지 않음"),
        count);
  if (statistics.by_length.empty()) return section;
  section.notes.push_back(in(Say("Games lasted {} to {} moves, {:.1f} on average.",
                                 "대국의 길이는 {}수에서 {}수, 평균 {:.1f}수입니다.",
                                 statistics.by_length.begin()->first,
                                 statistics.by_length.rbegin()->first, statistics.MeanLength())));
  return section;
}

}  // namespace

std::string FormatFigure(double value) {
  return FormatMillionths(10'000 * std::llround(100 * value));
}

std::string TitleOf(const Standings& standings, Language language) {
  const Tournament& tournament = standings.tournament;
  const std::string game = tournament.game ? std::string(Word(*tournament.game, language)) : "";
  const std::string which =
      game + (game.empty() || tournament.event.empty() ? "" : ": ") + tournament.event;
  if (tournament.title.empty())
    return which.empty() ? Say("Results", "대회 결과").In(language) : which;
  return standings.is_one_of_several && !which.empty()
             ? fmt::format("{} ({})", tournament.title, which)
             : tournament.title;
}

Message SeveralGroups(int groups) {
  return Say(
      "The players form {} groups that never met, so ratings compare only within a group.",
      "서로 만난 적 없는 {}개 그룹으로 나뉘어, 레이팅은 같은 그룹 안에서만 견줄 수 있습니다.",
      groups);
}

std::vector<Section> SectionsOf(const Standings& standings, Language language) {
  const Tournament& tournament = standings.tournament;
  std::vector<Section> sections = {StandingsSection(standings, language)};
  if (tournament.rounds.empty()) return sections;
  if (standings.bracket) {
    sections.push_back(BracketSectionOf(tournament, *standings.bracket, language));
  } else if (std::optional<Section> cross_table = CrossTableOf(standings, language)) {
    sections.push_back(std::move(*cross_table));
  } else {
    sections.back().notes.push_back(Say("There are too many players or rounds for a cross table.",
                                        "선수나 라운드가 너무 많아 대진 결과표는 생략합니다.")
                                        .In(language));
  }
  const auto has_shot = [](const Entrant& entrant) { return entrant.shots.shots > 0; };
  if (std::ranges::any_of(tournament.entrants, has_shot)) {
    sections.push_back(ShotsSection(standings, language));
    sections.push_back(CallsSection(standings, language));
  }
  if (!tournament.best_shots.empty())
    sections.push_back(BestShotsSection(tournament.best_shots, language));
  if (std::optional<Section> statistics = StatisticsSection(tournament.statistics, language))
    sections.push_back(std::move(*statistics));
  return sections;
}

std::vector<Section> SectionsForPaper(const Standings& standings, Language language) {
  std::vector<Section> sections = SectionsOf(standings, language);
  for (Section& section : sections) {
    if (section.kind != Section::Kind::kBestShots) continue;
    for (std::vector<std::string>& row : section.table.rows) row.back().clear();
    DropEmptyColumns(section.table);
  }
  return sections;
}

Section AuditSection(const Audit& audit, Language language) {
  const auto in = [&](const Message& message) { return message.In(language); };
  Section section = {Section::Kind::kAudit, in(Say("Audit", "검증"))};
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
  DropEmptyColumns(section.table);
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
