#include <array>
#include <map>

#include "bokgi/files.h"
#include "bokgi/record.h"
#include "bokgi/replay.h"
#include "bokgi/step.h"
#include "records/notation/result/result.h"
#include "tests/support/support.h"

namespace bokgi::test {
namespace {

std::string HeadlinesOf(const Record& game) {
  std::vector<Call> headlines;
  for (const Step& step : Replay(game)) {
    const std::vector<Call>& calls = std::get<AlkkagiStep>(step.board).calls;
    if (!calls.empty()) headlines.push_back(calls.front());
  }
  return Joined(headlines);
}

TEST(ScoreSheet, TheSampleReplaysAsItIsFilledIn) {
  const Collection found = Load(SourcePath("samples/records/score-sheet.csv"));
  EXPECT_THAT(found.problems, IsEmpty());
  ASSERT_EQ(found.games.size(), 2U);
  EXPECT_EQ(HeadlinesOf(found.games[0]), "kkwaek ilta-ipi tteok nongae ilta-ipi");
  EXPECT_EQ(found.games[1].white(), "예시 라");
  EXPECT_EQ(std::get<AlkkagiStep>(Replay(found.games[1]).back().board).sets, (BySide<int>{1, 2}));
  for (const char* name : {"a.csv", "a.xlsx"})
    EXPECT_EQ(HeadlinesOf(ThroughFile(name, found.games).at(0)), HeadlinesOf(found.games[0]));
}

TEST(ScoreSheet, InfersItsSettingsAndSaysSo) {
  constexpr std::string_view kSheet = "player;own lost;their lost\nA;0;2\nA;0;0\nB;0;0\nA;0;3\n";
  EXPECT_EQ(OutcomeOf(kSheet), "black knockout");
  EXPECT_THAT(Parse(kSheet).problems.at(0).message.english, HasSubstr("stones: 5, mode: streak"));
}

TEST(ScoreSheet, MatchesMayBeMixedOrStandInSeveralTables) {
  const std::string head = "경기,판,선수,\"내\n알\",상대 알,결과\n";
  const Collection found =
      Parse(head + "1,1,가,0,4\n2,1,다,0,1\n1,,나,0,1,패\n2,,라,0,7\n1,,가,0,3\n\n" + head +
            "1,1,마,0,1\n");
  ASSERT_EQ(found.games.size(), 3U);
  EXPECT_THAT(found.problems, IsEmpty());
  EXPECT_EQ(found.games[0].moves_size(), 3);
  EXPECT_EQ(found.games[0].winner(), v1::WINNER_BLACK);
  EXPECT_THAT(ProblemsIn(head + "1,1,가,0,10\n,,나,0,1\n"),
              ElementsAre("assumed@0", "after-end@2"));
  EXPECT_THAT(ProblemsIn(head + "\"1,1,가,0,7\n"), ElementsAre("syntax@0"));
}

TEST(ScoreSheet, NamesTheRowThatIsWrong) {
  const std::string head = "경기,판,선수,내 알,상대 알\n1,1,가,0,1\n";
  EXPECT_EQ(Parse(head + "1,2,나,0,0\n").problems.at(0).line, 3);
  EXPECT_THAT(ProblemsIn(head + "1,1,나,둘,0\n"), ElementsAre("syntax@2"));
  EXPECT_THAT(ProblemsIn(head + "1,1,나,0,0\n1,1,다,0,0\n"), ElementsAre("syntax@3"));
}

TEST(ScoreSheet, ASimulatedShotIsCheckedAgainstItsCounts) {
  const std::string head = "player,stone,vx,vy,own lost,their lost\n";
  EXPECT_THAT(ProblemsIn(head + "A,b1,0,-10,1,0\n"), IsEmpty());
  EXPECT_THAT(ProblemsIn(head + "A,b1,0,-10,0,1\n"), ElementsAre("physics-mismatch@1"));
}

TEST(ResultTable, ReadsEverySpellingOfAResult) {
  const std::map<std::string, std::string> results = {
      {"1-0", "black"},        {"0 – 1", "white"},       {"½-½", "draw"},
      {"1/2", "draw"},         {"흑승", "black"},        {"백 승", "white"},
      {"무", "draw"},          {"３３-３１", "33-31"},   {"2:1", "2-1"},
      {"+-", "black forfeit"}, {"'-+", "white forfeit"}, {"백 부전승", "white forfeit"}};
  for (const auto& [cell, result] : results)
    EXPECT_EQ(result::Write(GameIn("흑\t백\t결과\n가\t나\t" + cell)), result) << cell;
  EXPECT_EQ(result::Write(GameIn("black,white,result\nA,,1/2")), "draw bye");
  EXPECT_EQ(result::Write(GameIn("흑,백,승자\n가,나,나")), "white");
}

TEST(ResultTable, AnUnreadableRowNamesItsLineAndValueAndCostsNoOther) {
  const Collection found = Parse(
      "Title\n\nblack,white,result\nA,B,2-Jan\nA,B,won't\nKim,Chulsoo,B,1-0\n\"A,B,1-"
      "0\n\"two\nlines\",B,0-1\n");
  ASSERT_EQ(found.games.size(), 1U);
  EXPECT_EQ(found.games[0].black(), "two\nlines");
  ASSERT_EQ(found.problems.size(), 4U);
  EXPECT_THAT(ToString(found.problems[0]),
              HasSubstr("game 1: error: the result \"2-Jan\" is a date"));
  EXPECT_EQ(found.problems[3].line, 7);
}

}  // namespace
}  // namespace bokgi::test
