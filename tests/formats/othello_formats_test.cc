#include "bokgi/files.h"
#include "bokgi/record.h"
#include "bokgi/replay.h"
#include "records/notation/result/result.h"
#include "tests/support/support.h"

namespace bokgi::test {
namespace {

constexpr std::string_view kStartBoard =
    "BO[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *]";

TEST(Ggf, APassMayBeWrittenOrNot) {
  for (const char* pass : {"B[PA//3.1]", "B[pass]", ""}) {
    const std::string ggf = fmt::format(
        "(;GM[Othello]{}B[f5]W[f6]B[d3]W[g5]B[h5]W[h4]B[f7]W[h6]{}W[e7];)", kStartBoard, pass);
    EXPECT_THAT(ProblemsIn(ggf), IsEmpty());
    EXPECT_EQ(LastStep(ggf).number, 9);
  }
}

TEST(Ggf, ReadsPairsKomiTimesAndReasons) {
  const Collection found =
      Parse(fmt::format("2 "
                        "(;GM[Othello]DT[947375357]KB[e6//0.9]KM[2.5]RE[-0.5]{0}B[f5/-1.5/"
                        "1:02.5];)(;GM[Othello]RE[-64.000:t]{0}B[f5];)",
                        kStartBoard));
  ASSERT_EQ(found.games.size(), 2U);
  EXPECT_EQ(MovesOf(found.games[0]), "f5");
  EXPECT_EQ(found.games[0].date(), "2000-01-08");
  EXPECT_EQ(result::Write(found.games[0]), "white 33-31");
  EXPECT_EQ(found.games[0].times_ms(0), 62'500U);
  EXPECT_EQ(found.games[0].notes(0).evaluation(), -1.5);
  EXPECT_EQ(result::Write(found.games[1]), "white timeout");
  EXPECT_THAT(ProblemsIn(fmt::format("(;GM[Othello]TY[8a]{}B[f5];)", kStartBoard)),
              ElementsAre("unsupported@0"));
}

TEST(Pgn, ReadsNoSquaresOutOfTagsOrComments) {
  const Collection found = Parse(
      "[Event \"a1 \"open\"\"]\n[Result \"0-1\"]\n\n1. f5 {b2 c3} d6 (1... f6 $2) 2.\nc3 ; "
      "h8\n0-1\n[Black \"B\"]\n1. C4 E3");
  ASSERT_EQ(found.games.size(), 2U);
  EXPECT_THAT(found.problems, IsEmpty());
  EXPECT_EQ(found.games[0].event(), "a1 \"open\"");
  EXPECT_EQ(MovesOf(found.games[0]), "f5 d6 c3");
  EXPECT_EQ(found.games[0].variations_size(), 1);
  EXPECT_EQ(found.games[0].winner(), v1::WINNER_WHITE);
  EXPECT_EQ(MovesOf(found.games[1]), "c4 e3");
}

TEST(Pgn, ABrokenGameCostsNoOtherAndACutIsOneProblem) {
  const std::string whole = "[Result \"*\"]\n\n1. f5 d6 *\n\n";
  EXPECT_EQ(MovesOf(Parse("[Black \"A\"]\n\n1. f5 {open\n\n" + whole).games.at(1)), "f5 d6");
  for (std::size_t length = 2; length < whole.size() - 3; ++length) {
    const Collection found = Parse(whole + whole.substr(0, length));
    EXPECT_EQ(found.games.size(), 1U) << length;
    EXPECT_EQ(found.problems.size(), 1U) << length;
  }
}

TEST(Pgn, GomocupsDummyChessIsNoRecord) {
  EXPECT_THAT(ProblemsIn("[White \"A\"]\n[Black \"B\"]\n[Result \"0-1\"]\n\n1. d4 d5 0-1\n"),
              ElementsAre("unsupported@0"));
}

TEST(Transcript, ComesInManyShapes) {
  for (const char* text :
       {"f5d6c3", "F5D6C3\n", "1. F5 d6 2. C3", "1. f5 d6\n2. c3\n", "ｆ５ｄ６ｃ３",
        "Tiger: F5d6C3", "f5d6c3 33-31", "f5d6\nc3", "Openings\n\nf5 d6 c3 the Tiger",
        "id;winner;game_moves\n7;1;f5d6c3", "7,x,f5d6c3"}) {
    EXPECT_EQ(MovesOf(GameIn(text)), "f5 d6 c3") << text;
  }
  EXPECT_THAT(ProblemsIn("f5d6\nc4e3\nf5d9\n"), ElementsAre("illegal-move@2"));
  EXPECT_THAT(ProblemsIn("f5d6\nc4e3\nh8i9\n"), ElementsAre("assumed@0"));
  EXPECT_EQ(Parse("1. f5d6c3\n2. f5f6e6\n").games.size(), 2U);
  EXPECT_THAT(ProblemsIn("f5d6c3\nf5d6zc3\nf5 d6 c3 d\nf5f6"), ElementsAre("syntax@3", "syntax@4"));
}

TEST(Obf, ScoresBecomeVariations) {
  const Record game =
      GameIn(std::string(27, '-') + "OX------XO" + std::string(27, '-') + " O; E3:+2; A1:-4;");
  EXPECT_EQ(game.first(), v1::SIDE_WHITE);
  EXPECT_EQ(game.variations(0).notes(0).evaluation(), 2);
  EXPECT_EQ(Validate(game).at(0).variation, 2);
}

}  // namespace
}  // namespace bokgi::test
