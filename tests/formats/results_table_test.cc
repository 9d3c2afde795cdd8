// Tables of results: nothing in one is skipped or guessed at without a problem.
#include "records/notation/result/result.h"
#include "tests/support/support.h"

namespace bokgi::test {
namespace {

std::string ResultOfRow(std::string_view table, const ReadOptions& options = {}) {
  return result::Write(GameIn(table, options));
}

TEST(ResultTable, FiguresBetweenWhiteAndBlackReadFromLeftToRight) {
  const std::string table = "White,Result,Black\nA,40-24,B\nC,1-0,D\n";
  EXPECT_EQ(result::Write(Parse(table).games.at(0)), "24-40");
  EXPECT_EQ(result::Write(Parse(table).games.at(1)), "white");
  EXPECT_THAT(ProblemsIn(table), ElementsAre("assumed@0"));
}

TEST(ResultTable, ElsewhereTheFirstFigureIsBlacksUnlessAnOptionSaysOtherwise) {
  const std::string table = "White,Black,Result\nA,B,1-0\n";
  EXPECT_EQ(ResultOfRow(table), "black");
  EXPECT_THAT(ProblemsIn(table), ElementsAre("ambiguous@0"));
  EXPECT_EQ(ResultOfRow(table, {.first_figure = Side::kWhite}), "white");
  EXPECT_THAT(ProblemsIn(table, {.first_figure = Side::kWhite}), IsEmpty());
  EXPECT_THAT(ProblemsIn("White,Black,Result\nA,B,흑승\n"), IsEmpty());
}

TEST(ResultTable, NeedsNoColours) {
  EXPECT_EQ(ResultOfRow("선수1,선수2,승자\n가,나,나"), "white");
  EXPECT_EQ(ResultOfRow("Player 1,Score 1,Score 2,Player 2\nA,2,1,B"), "2-1");
  EXPECT_EQ(ResultOfRow("선수1,선수2,결과\n가,나,선수2 승"), "white");
  EXPECT_EQ(ToText(GameIn("패자,승자\n가,나")),
            "game: omok\nblack: 나\nwhite: 가\nresult: black\n");
}

TEST(ResultTable, ColumnsThatSpeakOfOneResultAreCompared) {
  EXPECT_THAT(ProblemsIn("black,white,result,winner\nA,B,1-0,B"), ElementsAre("syntax@0"));
  EXPECT_THAT(ProblemsIn("black,white,winner,loser\nA,B,A,A"), ElementsAre("syntax@0"));
  EXPECT_THAT(ProblemsIn("black,white,winner,black_score,white_score\nA,B,A,20,44"),
              ElementsAre("contradiction@0"));
  EXPECT_THAT(ProblemsIn("black,white,result,outcome\nA,B,1-0,white"),
              ElementsAre("contradiction@0"));
}

TEST(ResultTable, AWordThatNamesNoSideIsOnlyAReasonWhereTheWinnerIsNamed) {
  EXPECT_THAT(ProblemsIn("흑,백,결과\n가,나,기권승"), ElementsAre("ambiguous@0"));
  EXPECT_THAT(ProblemsIn("흑,백,결과\n가,나,기권"), ElementsAre("syntax@0"));
  EXPECT_EQ(ResultOfRow("흑,백,결과,승자\n가,나,기권승,나"), "white forfeit");
  EXPECT_EQ(ResultOfRow("흑,백,결과\n,나,부전승"), "white bye");
}

TEST(ResultTable, APlayerMayBeCalledLikeAColour) {
  EXPECT_EQ(ResultOfRow("black,white,result\nA,B,B"), "white");
  EXPECT_THAT(ProblemsIn("black,white,result\nA,B,B"), ElementsAre("ambiguous@0"));
}

TEST(ResultTable, ALoneCellIsARoundOrIsReported) {
  const Collection found = Parse("1라운드\n흑,백,결과\n가,나,흑승\n강예시\n8강\n다,라,백승\n");
  EXPECT_EQ(found.games.at(0).round(), "1라운드");
  EXPECT_EQ(found.games.at(1).round(), "8강");
  ASSERT_EQ(found.problems.size(), 1U);
  EXPECT_EQ(found.problems[0].code, Code::kDropped);
  EXPECT_EQ(found.problems[0].line, 4);
}

TEST(ResultTable, AGameAboveTheHeadingsIsReported) {
  EXPECT_THAT(ProblemsIn("A,B,1-0\nblack,white,result\nC,D,0-1"), ElementsAre("dropped@0"));
}

TEST(ResultTable, ASpreadsheetsErrorIsNobody) {
  EXPECT_THAT(Parse("black,white,result\n#N/A,B,1-0\nA,#REF!,1-0").games, IsEmpty());
  EXPECT_EQ(GameIn("black,white,result\n#1,B,1-0").black(), "#1");
}

TEST(ResultTable, WholeNumbersMayHaveAPoint) {
  EXPECT_EQ(ToText(GameIn("black_id,white_id,black_score,white_score\n7.0,8.0,40.0,24.0")),
            "game: othello\nblack-id: 7\nwhite-id: 8\nresult: 40-24\n");
}

TEST(ResultTable, ACellMayHaveAnyNumberOfLinesAndBackticks) {
  Record game = GameIn("game: omok\nblack: ```\nh8 {a}");
  std::string comment = "```";
  for (int i = 0; i < 5000; ++i) comment += "\nline";
  game.mutable_notes(0)->set_comment(comment);
  EXPECT_THAT(ThroughFile("a.csv", {game}), ElementsAre(SameRecord(game)));
}

TEST(ResultTable, AlkkagiResultsWithoutShotsConvertBetweenTables) {
  const Record bare = GameIn("흑,백,결과,흑 남은 알,백 남은 알\n가,나,흑승,3,0");
  EXPECT_THAT(ThroughFile("a.xlsx", {bare}), ElementsAre(SameRecord(bare)));
  const Record played = GameIn("game: alkkagi\nphysics: observed\nblack: 다\nwhite: 라\nb fell w");
  const std::vector<Record> mixed = ThroughFile("a.csv", {bare, played});
  ASSERT_EQ(mixed.size(), 2U);
  EXPECT_EQ(mixed[0].winner(), v1::WINNER_BLACK);
  EXPECT_EQ(mixed[0].tags_size(), 2);
  EXPECT_EQ(mixed[1].shots_size(), 1);
}

TEST(ScoreSheet, ReportsARowThatIsNoShotAndResultsThatDiffer) {
  const std::string head = "선수,내 알,상대 알,결과,비고\n";
  EXPECT_THAT(ProblemsIn(head + "가,0,1,,\n,,,,알이 굴러감\n"), ElementsAre("dropped@0"));
  EXPECT_THAT(ProblemsIn(head + "가,0,1,승,\n나,0,0,승,\n"), ElementsAre("contradiction@0"));
  EXPECT_EQ(GameIn(head + "가,0,1,,\n나,0,0,기권패,\n").winner(), v1::WINNER_BLACK);
}

TEST(ResultTable, AHeadingMaySayWhoseFigureComesFirst) {
  for (const char* table : {"흑,백,결과(백:흑)\n가,나,1:0", "흑,백,결과 (백 기준)\n가,나,승",
                            "White,Black,Result (White-Black)\nA,B,1-0"}) {
    EXPECT_EQ(ResultOfRow(table), "white") << table;
    EXPECT_THAT(ProblemsIn(table), IsEmpty()) << table;
  }
  EXPECT_EQ(ResultOfRow("흑,백,결과(백승/흑승/무)\n가,나,1:0"), "black");
}

TEST(ResultTable, OtherHeadingsBeginAnotherTable) {
  const Collection found = Parse("흑,백,결과\n가,나,흑승\n백,흑,승자\n다,라,다\n마,바,바\n");
  EXPECT_THAT(found.problems, IsEmpty());
  ASSERT_EQ(found.games.size(), 3U);
  EXPECT_EQ(ToText(found.games[1]), "game: omok\nblack: 라\nwhite: 다\nresult: white\n");
  EXPECT_EQ(result::Write(found.games[2]), "black");
}

TEST(ResultTable, HeadingsMayBeTwoRowsHighOrInChinese) {
  const Record game = GameIn("흑,,백,,결과\n반,이름,반,이름,\n1,가,2,나,백승");
  EXPECT_EQ(game.black() + game.white() + result::Write(game), "가나white");
  EXPECT_EQ(ResultOfRow("黑方,白方,结果\n甲,乙,白胜"), "white");
  EXPECT_EQ(ResultOfRow("백,점수,점수,흑\n가,40,24,나"), "24-40");
}

TEST(ResultTable, OnlyATableBesideAnotherIsRefused) {
  EXPECT_EQ(ResultOfRow("선수1,선수2,선공,승자\n가,나,가,나"), "white");
  EXPECT_EQ(ResultOfRow("흑,백,결과,흑 돌,백 돌\n가,나,흑승,40,24"), "black");
  EXPECT_THAT(ProblemsIn("흑(1R),백(1R),결과,흑(2R),백(2R),결과\n가,나,흑승,나,가,흑승"),
              ElementsAre("unsupported@0"));
}

TEST(ResultTable, AFurtherColumnThatNamesAnotherWinnerIsAContradiction) {
  for (const char* table :
       {"흑,백,결과,사유\n가,나,흑승,흑 반칙패", "흑,백,승자,승자\n가,나,가,나",
        "흑,백,결과,최종 결과\n가,나,흑승,백승", "흑,백,결과,점수(흑:백)\n가,나,흑승,20:44",
        "흑,백,결과,흑돌 수,백돌 수\n가,나,흑승,20,44"})
    EXPECT_THAT(ProblemsIn(table), ElementsAre("contradiction@0")) << table;
}

TEST(ResultTable, AForfeitStaysOneWhicheverColumnSaysSo) {
  EXPECT_EQ(ResultOfRow("흑,백,결과,사유\n가,나,흑 부전승,감기"), "black forfeit");
  EXPECT_EQ(ResultOfRow("흑,백,결과,사유\n가,나,흑승,백 불참"), "black forfeit");
}

TEST(ResultTable, MarksAndTotalsAreNoPlayers) {
  EXPECT_THAT(ProblemsIn("흑,백,결과\n가,나,흑승\n〃,다,흑승"), ElementsAre("syntax@0"));
  EXPECT_EQ(Parse("라운드,흑,백,결과\n1,가,나,흑승\n〃,다,라,흑승").games.at(1).round(), "1");
  EXPECT_THAT(ProblemsIn("라운드,흑,백,결과\n1,가,나,흑승\n,합계,,1"), ElementsAre("dropped@0"));
  EXPECT_THAT(ProblemsIn("흑,백,결과\n가,나,흑승\n합계,1,0\n"), ElementsAre("dropped@0"));
  EXPECT_EQ(ResultOfRow("흑,백,결과\n가,휴식,흑승"), "black bye");
  EXPECT_EQ(ResultOfRow("흑,백,결과\n가,부전승,"), "black bye");
}

TEST(ResultTable, WithoutColoursBIsTheSecondPlayerAndAColourIsAGuess) {
  EXPECT_EQ(ResultOfRow("선수 A,선수 B,승자\n가,나,B"), "white");
  EXPECT_THAT(ProblemsIn("선수1,선수2,결과\n가,나,백승"), ElementsAre("assumed@0", "ambiguous@0"));
}

}  // namespace
}  // namespace bokgi::test
