// Each game counts once and each player once, whatever holds them. Points are counted by hand.
#include <algorithm>
#include <cstdint>
#include <map>
#include <ranges>
#include <string>
#include <utility>
#include <vector>

#include "tests/support/support.h"
#include "tests/support/workbook.h"

namespace bokgi::test::counting_test {
namespace {

using Points = std::map<std::string, double>;
using ::testing::Contains;

Inputs InputsOf(const std::vector<std::string>& files) {
  Inputs inputs;
  for (const std::string& text : files)
    inputs.contents.push_back({fmt::format("file{}", inputs.contents.size()), text});
  return inputs;
}

Points PointsIn(const Scores& scores) {
  Points points;
  for (const Placing& row : scores.tables.at(0).rows) points[row.name] = row.points;
  return points;
}

// In either order of the files.
Points PointsOf(const std::vector<std::string>& files) {
  Inputs inputs = InputsOf(files);
  Points points = PointsIn(Score(inputs));
  std::ranges::reverse(inputs.contents);
  EXPECT_EQ(PointsIn(Score(inputs)), points);
  return points;
}

std::vector<std::string_view> AuditOf(const std::vector<std::string>& files) {
  std::vector<std::string_view> kinds;
  for (const AuditItem& item : Score(InputsOf(files)).audit.items) kinds.push_back(item.kind);
  return kinds;
}

std::string Rows(std::string_view rows) {
  return fmt::format("round,black,white,result\n{}", rows);
}

const std::string kFirst = Rows("1,A,B,1-0\n1,C,D,1-0\n");
const std::string kSecond = kFirst + "2,C,A,0-1\n2,D,B,1/2\n";

TEST(CountingGames, EveryRoundsWorkbookTogetherIsTheLastAlone) {
  const Scores all = Score({.paths = {SourcePath("samples/school-swiss")}});
  const Scores last = Score({.paths = {SourcePath("samples/school-swiss/round5.xlsx")}});
  EXPECT_EQ(ScoresAsCsv(all), ScoresAsCsv(last));
  EXPECT_EQ(all.tables.at(0).rows.at(0).club, last.tables.at(0).rows.at(0).club);
  EXPECT_EQ(all.audit.items.size(), 4U);
  EXPECT_EQ(RatingsAsCsv(Rate({.paths = {SourcePath("samples/school-swiss")}}), Language::kEnglish),
            RatingsAsCsv(Rate({.paths = {SourcePath("samples/school-swiss/round5.xlsx")}}),
                         Language::kEnglish));
}

TEST(CountingGames, ACopyCountsOnceInAnyOrderOfRowsAndWithoutRounds) {
  const Points once = {{"A", 2}, {"B", 0.5}, {"C", 1}, {"D", 0.5}};
  EXPECT_EQ(PointsOf({kFirst, kSecond, kSecond}), once);
  EXPECT_EQ(PointsOf({kSecond, Rows("Round 2,D,B,Draw\n1R,A,B,흑승\n")}), once);
  EXPECT_EQ(PointsOf({kSecond, "round,winner,loser\n2,A,C\n"}), once);
  const std::string bare = "black,white,result\nA,B,1-0\nC,D,1-0\nC,A,0-1\nD,B,1/2\n";
  EXPECT_EQ(PointsOf({bare, bare}), once);
  EXPECT_EQ(PointsOf({kSecond + "1,A,B,1-0\n"}), once);
}

TEST(CountingGames, AnEventThatTheEarlierListHasIsNotRatedAgain) {
  const Scratch scratch;
  const std::string spring = "Spring\n" + kSecond;
  const std::string autumn = "Autumn\n" + kSecond;
  const auto ratings_in = [](const RatingList& list) {
    std::map<std::string, std::pair<double, std::int64_t>> ratings;
    for (const RatedPlayer& it : list.players) ratings[it.name] = {it.rating, it.games};
    return ratings;
  };
  const RatingList first = Rate(InputsOf({spring}));
  const RatingList both = Rate(InputsOf({spring, autumn}));
  EXPECT_EQ(both.players.at(0).games, 4);
  for (const fs::path& path :
       {scratch.Write("a.csv", RatingsAsCsv(first, Language::kEnglish)),
        scratch.Write("a.xlsx", RatingsAsWorkbook(first, Language::kKorean))}) {
    const RatingList again = Rate(InputsOf({spring}), {.start = ReadEntryList(path)});
    EXPECT_EQ(ratings_in(again), ratings_in(first));
    EXPECT_EQ(again.audit.items.at(0).kind, "duplicate");
    const RatingList next = Rate(InputsOf({spring, autumn}), {.start = ReadEntryList(path)});
    EXPECT_EQ(ratings_in(next), ratings_in(both));
    const fs::path later = scratch.Write("b.csv", RatingsAsCsv(next, Language::kEnglish));
    EXPECT_EQ(ratings_in(Rate(InputsOf({spring, autumn}), {.start = ReadEntryList(later)})),
              ratings_in(both));
  }
}

// Pinned, since users' lists hold such marks.
TEST(CountingGames, AnEventsMarkNeverChanges) {
  EXPECT_EQ(Rate(InputsOf({"Spring\n" + kSecond})).events.at(0).marks, "wbdxrywlxr");
}

TEST(CountingGames, RoundsThatAreNamedAsAKnockoutsAreRankedAsOne) {
  // The runner-up had no first game, so by points the third would stand above.
  const std::string semifinals = Rows("8강,C,E,1-0\n8강,A,F,1-0\n4강,A,C,1-0\n4강,B,D,1-0\n");
  const Scores scores = Score(InputsOf({semifinals + "3위 결정전,C,D,1-0\n결승,A,B,1-0\n"}));
  std::string order;
  for (const Placing& row : scores.tables.at(0).rows | std::views::take(4)) order += row.name;
  EXPECT_EQ(order, "ABCD");
  const Scores league = Score(InputsOf({Rows("Final,A,B,1-0\nFinal,A,C,1-0\nFinal,B,C,1-0\n")}));
  EXPECT_THAT(league.tables.at(0).tiebreaks, Contains(Tiebreak::kBerger));
}

TEST(CountingGames, TheFileThatHasGotFurtherHasTheLastWord) {
  const std::string corrected = Rows("1,A,B,0-1\n1,C,D,1-0\n2,B,C,1-0\n2,D,A,1-0\n");
  EXPECT_EQ(PointsOf({kFirst, corrected}), (Points{{"A", 0}, {"B", 2}, {"C", 1}, {"D", 1}}));
  EXPECT_THAT(AuditOf({kFirst, corrected}), Contains("corrected"));
  // Round 2 was drawn again before it was played.
  EXPECT_THAT(AuditOf({kFirst + "2,A,D,\n2,B,C,\n", kSecond}), ElementsAre("duplicate"));
}

TEST(CountingGames, ARowAndItsRecordAreOneGame) {
  const std::string record = "game: omok\nblack: A\nwhite: B\nh8 i9 resign w\n";
  const Points once = {{"A", 1}, {"B", 0}};
  EXPECT_EQ(PointsOf({Rows("1,A,B,1-0\n"), record}), once);
  EXPECT_EQ(PointsOf({Rows("1,A,B,\n"), record, record}), once);
  EXPECT_THAT(AuditOf({Rows("1,A,B,\n"), record}), IsEmpty());
  EXPECT_EQ(PointsOf({Rows("1,A,B,1-0\n2,A,B,1-0\n"), record}), (Points{{"A", 2}, {"B", 0}}));
}

TEST(CountingGames, ShotsAndStatisticsCountOnceToo) {
  const std::string games = ReadFile(SourcePath("samples/records/tournament.txt"));
  const auto before_audit = [](const Scores& scores) {
    const std::string json = ScoresAsJson(scores, Language::kEnglish);
    return json.substr(0, json.find("\"audit\""));
  };
  EXPECT_EQ(before_audit(Score(InputsOf({games, games}))), before_audit(Score(InputsOf({games}))));
}

TEST(CountingGames, RealRematchesAllCount) {
  const Points twice = {{"A", 2}, {"B", 0}};
  EXPECT_EQ(PointsOf({"black,white,result\nA,B,1-0\nA,B,1-0\n"}), twice);
  EXPECT_EQ(PointsOf({"black,white,result\nA,B,1-0\n", "black,white,result\nA,B,1-0\n"}), twice);
  EXPECT_EQ(PointsOf({Rows("1,A,B,1-0\n"), Rows("1,B,A,0-1\n")}), twice);
  EXPECT_EQ(PointsOf({"Spring\n" + Rows("1,A,B,1-0\n"), "Autumn\n" + Rows("1,A,B,1-0\n")}), twice);
  EXPECT_EQ(
      PointsOf({"round,date,black,white,result\n1,2024-03-05,A,B,1-0\n1,2025-03-05,A,B,1-0\n"}),
      twice);
  EXPECT_EQ(PointsOf({"round,game,black,white,result\n1,1,A,B,1-0\n1,2,A,B,1-0\n"}), twice);
  EXPECT_EQ(PointsOf({Rows("1,A,B,1-0\n1,B,A,1-0\n1,A,B,1-0\n")}), (Points{{"A", 2}, {"B", 1}}));
  const std::string header = "game: omok\nround: 1\nblack: A\nwhite: B\n";
  EXPECT_EQ(PointsOf({header + "h8 i9 resign w", header + "h8 h9 resign w"}), twice);
}

TEST(CountingGames, TwoEventsThatBeganAlikeStayTwo) {
  const std::string april = Rows("1,A,B,1-0\n1,C,D,0-1\n2,D,A,1-0\n2,B,C,1-0\n");
  EXPECT_EQ(PointsOf({kSecond, april}), (Points{{"A", 3}, {"B", 1.5}, {"C", 1}, {"D", 2.5}}));
}

TEST(CountingGames, TwoRoundRobinsOfOneListStayTwo) {
  const std::string start = "League\n" + kSecond;
  EXPECT_EQ(PointsOf({start + "3,A,D,1-0\n3,B,C,1-0\n", start + "3,A,D,0-1\n3,B,C,0-1\n"}).at("A"),
            5);
}

TEST(CountingGames, ANewTitleOrANewSpellingMakesNoNewEvent) {
  EXPECT_EQ(PointsOf({"Cup\n" + kFirst, "2026 Cup\n" + kSecond}).at("A"), 2);
  EXPECT_EQ(PointsOf({"May\n" + kFirst, "June\n" + kSecond}).at("A"), 3);
  EXPECT_EQ(PointsOf({"May\n" + kSecond, "June\n" + kSecond + "3,A,D,1-0\n"}).at("A"), 3);
  const std::string respelt = Rows("1,Z,B,1-0\n1,C,D,1-0\n2,C,Z,0-1\n2,D,B,1/2\n3,Z,D,1-0\n");
  EXPECT_EQ(PointsOf({kSecond, respelt}), (Points{{"Z", 3}, {"B", 0.5}, {"C", 1}, {"D", 0.5}}));
}

TEST(CountingGames, ABackupWithoutRoundsMayLackAResult) {
  const std::string rows = "black,white,result\nA,B,1-0\nC,D,1-0\nA,C,";
  EXPECT_EQ(PointsOf({rows + "\n", rows + "1-0\n"}).at("A"), 2);
}

TEST(CountingGames, ARecordOfAnotherEventOrAReturnGameIsNoRow) {
  const std::string won = "h8 a1 h9 a2 h10 a3 h11 a4 h12\n";
  EXPECT_EQ(PointsOf({"Cup\n" + kFirst, "game: omok\nblack: A\nwhite: B\nevent: Friendly\n" + won})
                .at("A"),
            2);
  EXPECT_EQ(PointsOf({Rows("1,B,A,0-1\n"), "game: omok\nblack: A\nwhite: B\n" + won}).at("A"), 2);
}

TEST(CountingGames, WhatTwoCopiesDisagreeOnIsSaid) {
  EXPECT_THAT(AuditOf({Rows("1,A,B,40-24\n"), Rows("1,A,B,42-22\n")}), Contains("contradiction"));
}

TEST(CountingPlayers, CaseWidthAndSpacingMakeNoOtherPlayer) {
  const std::string rows = Rows(
      "1,김철수,Ana Sample,1-0\n2,ANA  SAMPLE,김 철수,0-1\n3,김철수,Ａna Sample,1-0\n4,Ana "
      "Sample,B,1-0\n");
  EXPECT_EQ(PointsOf({rows}), (Points{{"김철수", 3}, {"Ana Sample", 1}, {"B", 0}}));
  EXPECT_THAT(AuditOf({rows}), ElementsAre("merged-names", "merged-names"));
  EXPECT_EQ(PointsOf({Rows("1,김철수,B,1-0\n"), Rows("1,김 철수,B,1-0\n")}),
            (Points{{"김철수", 1}, {"B", 0}}));
  const EntryList list = {{{"김 철수"}, {"Ana Sample"}, {"B"}}};
  EXPECT_EQ(PointsIn(Score(InputsOf({rows}), {.entries = list})).at("김 철수"), 3);
}

TEST(CountingPlayers, ThoseWhoMeetShareARoundOrHaveOtherIdsStayApart) {
  EXPECT_EQ(PointsOf({Rows("1,Kim,KIM,1-0\n")}).size(), 2U);
  EXPECT_EQ(PointsOf({Rows("1,Kim,A,1-0\n1,KIM,B,1-0\n")}).size(), 4U);
  EXPECT_EQ(PointsOf({"black,black_id,white,result\nKim,1,A,1-0\nKIM,2,A,1-0\n"}).size(), 3U);
}

std::vector<std::string> DatesRated(std::string_view rows) {
  std::vector<std::string> dates;
  for (const RatedEvent& it :
       Rate(InputsOf({fmt::format("event,date,black,white,result\n{}", rows)})).events)
    dates.push_back(it.date);
  return dates;
}

TEST(CountingEvents, AnEventIsANameAndADateOrARunOfDays) {
  EXPECT_THAT(DatesRated("Cup,2025-03-01,A,B,1-0\nCup,2024-03-05,A,B,1-0\nCup,2024-03-06,B,A,1-"
                         "0\nOpen,2024-10-20,A,B,1-0\n"),
              ElementsAre("2024-03-05", "2024-10-20", "2025-03-01"));
  EXPECT_THAT(DatesRated("Cup,1977,A,B,1-0\nCup,1978,A,B,1-0\nCup,,B,A,1-0\n"),
              ElementsAre("1977", "1978"));
}

TEST(CountingEvents, ADateMayHaveItsWeekdayOrNoYear) {
  const auto events_of = [](std::string_view first, std::string_view second) {
    return Rate(InputsOf({fmt::format("date,black,white,result\n{},A,B,1-0\n{},A,B,0-1\n", first,
                                      second)}))
        .events;
  };
  EXPECT_EQ(events_of("2024. 3. 5.(화)", "2024년 4월 8일 월요일").at(1).date, "2024-04-08");
  EXPECT_EQ(events_of("Tue 5 March 2024", "2024-04-07 (일)").at(0).date, "2024-03-05");
  EXPECT_EQ(events_of("3월 5일", "4월 9일").size(), 2U);
}

TEST(CountingEvents, OneThatChangedAfterItWasRatedIsRefused) {
  const std::string rows = "event,date,black,white,result\nClub,2024-03-01,A,B,1-0\n";
  const RateOptions options = {
      .start = ParseEntryList(RatingsAsCsv(Rate(InputsOf({rows})), Language::kEnglish))};
  EXPECT_THROW(Rate(InputsOf({rows + ",,B,C,1-0\n"}), options), Error);
  EXPECT_EQ(Rate(InputsOf({"event,date,black,white,result\nClub,2024-03-01,C,D,1-0\n"}), options)
                .players.size(),
            4U);
}

TEST(CountingEvents, AColumnOfDatesIsReadOneWayOrRefused) {
  EXPECT_THAT(DatesRated("X,05.03.2024,A,B,1-0\nY,20.01.2024,A,B,1-0\n"),
              ElementsAre("2024-01-20", "2024-03-05"));
  EXPECT_THAT(DatesRated("X,1/20/2024,A,B,1-0\nY,5/3/2024 14:30,A,B,1-0\n"),
              ElementsAre("2024-01-20", "2024-05-03"));
  for (const char* rows :
       {"X,05.03.2024,A,B,1-0\nY,04.06.2024,A,B,1-0\n", "X,5/3/24,A,B,1-0\nY,4/6/24,A,B,1-0\n",
        "X,05.03.2024,A,B,1-0\nY,20.01.2024,A,B,1-0\nZ,01.20.2024,A,B,1-0\n"})
    EXPECT_THAT([&] { DatesRated(rows); },
                ::testing::ThrowsMessage<Error>(HasSubstr("which the month")));
}

TEST(CountingEvents, TheListsIdsTellNamesakesApartFromOneSeasonToTheNext) {
  const auto event = [](std::string_view id) {
    return sheets::Workbook({sheets::Sheet("Results", "round,black,white,result\n1,A,B,1-0"),
                             sheets::Sheet("Players", fmt::format("name,id\nA,{}\nB,2", id))});
  };
  EXPECT_EQ(Rate(InputsOf({event("101"), event("555")})).players.size(), 3U);
  const EntryList spring =
      ParseEntryList(RatingsAsCsv(Rate(InputsOf({event("101")})), Language::kKorean));
  EXPECT_EQ(Rate(InputsOf({event("555")}), {.start = spring}).players.size(), 3U);
  EXPECT_EQ(Rate(InputsOf({event("101")}), {.start = spring}).players.size(), 2U);
}

TEST(CountingEngines, AGameThatIsPlayedAgainDoesNotNarrowTheInterval) {
  const auto deviation = [](int rounds) {
    std::string games;
    for (int round = 1; round <= rounds; ++round) {
      for (const char* players : {"black: A\nwhite: B", "black: B\nwhite: A"})
        games += fmt::format("game: othello\nround: {}\n{}\nf5 d6 resign w\n", round, players);
    }
    return Rate(InputsOf({games}), {.are_engines = true}).players.at(0).deviation;
  };
  EXPECT_NEAR(deviation(100), deviation(1), 0.5);
}

// PAPP has it entered as 64-0. A has 2 points, C 1 and B none.
TEST(CountingDiscs, AnOthelloForfeitIsAGameThatEndedSixtyFourToNothing) {
  const Scores scores =
      Score(InputsOf({Rows("1,A,B,+-\n1,C,D,40-24\n2,C,A,30-34\n2,D,B,33-31\n")}));
  const std::vector<Placing>& rows = scores.tables.at(0).rows;
  EXPECT_THAT(rows.front().tiebreaks, ElementsAre(64 + 34 + 6 * (0 + 1), 64 + 34));
  EXPECT_THAT(rows.back().tiebreaks, ElementsAre(0 + 31 + 6 * (2 + 1), 31));
}

}  // namespace
}  // namespace bokgi::test::counting_test
