#include "records/notation/result/result.h"
#include "tests/support/support.h"

namespace bokgi::test::elo_test {
namespace {

std::string Elo(std::string_view lines) { return fmt::format("%%Tournament: Sample\n{}", lines); }

// "round black-white result" for each game.
std::vector<std::string> GamesIn(std::string_view lines) {
  std::vector<std::string> games;
  for (const Record& it : Parse(Elo(lines)).games)
    games.push_back(
        fmt::format("{} {}-{} {}", it.round(), it.black_id(), it.white_id(), result::Write(it)));
  return games;
}

TEST(Elo, RoundsAreHeadedInManyWays) {
  for (const char* heading : {"%Round 2", "%%Round: 2", "%round2:", "% Ronde 2", "%Turno 2",
                              "%Day 1 - Round 2", "%2 round"})
    EXPECT_THAT(GamesIn(fmt::format("{}\n1 > 2", heading)), ElementsAre("2 1-2 black")) << heading;
  EXPECT_THAT(GamesIn("%%Round: 1\n1 > 2\n%%Final\n1 < 2"),
              ElementsAre("1 1-2 black", "Final 1-2 white"));
}

TEST(Elo, ALineMayHaveSeveralGamesAndARemark) {
  EXPECT_THAT(GamesIn("1 (40)>(24) 2 W  3 = 4 % checked\n5 < 6 on time"),
              ElementsAre(" 2-1 24-40", " 3-4 draw", " 5-6 white"));
  EXPECT_THAT(ProblemsIn(Elo("1 > 2 3\n")), ElementsAre("syntax@0"));
}

TEST(Elo, ListedPointsGiveByesWithOrWithoutACountry) {
  const std::string games = "%Round 1\n1 > 2\n%Round 2\n1 > 3\n";
  for (const char* list :
       {"%_% 1, A, a, XX, 2, 80\n%_% 2, B, b, XX, 1, 9\n%_% 3, C, c, XX, 0.5, 9\n",
        "%_% 1, A, a, 2, 80\n%_% 2, B, b, 1, 9\n%_% 3, C, c, 0,5, 9\n"})
    EXPECT_THAT(GamesIn(list + games),
                ElementsAre("1 1-2 black", "2 1-3 black", "2 2- black bye", "1 3- draw bye"));
  EXPECT_THAT(GamesIn("0 < 7"), ElementsAre(" 7- black bye"));
}

TEST(Elo, WhatItSaysTwiceIsCompared) {
  EXPECT_THAT(ProblemsIn(Elo("%_% 1, A, a, XX, 1\n%_% 2, B, b, XX, 1\n1 > 2")),
              ElementsAre("contradiction@0"));
  EXPECT_THAT(ProblemsIn(Elo("1 (15)>(49) 2")), ElementsAre("contradiction@0"));
  EXPECT_THAT(ProblemsIn(Elo("1 (32)>(32) 2")), IsEmpty());
}

TEST(Elo, QuestionMarksAreAPlayerOnlyIfJustOneHasThem) {
  EXPECT_EQ(GameIn(Elo("%_% ??????, A, a\n?????? > 2")).black(), "A a");
  EXPECT_EQ(GameIn(Elo("%_% ??????, A, a\n%_% ??????, B, b\n?????? > 2")).black(), "");
}

}  // namespace
}  // namespace bokgi::test::elo_test
