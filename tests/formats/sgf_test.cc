#include "bokgi/files.h"
#include "bokgi/record.h"
#include "bokgi/replay.h"
#include "tests/support/support.h"

namespace bokgi::test {
namespace {

TEST(Sgf, FindsTheEncodingWithOrWithoutALabel) {
  EXPECT_EQ(GameIn("(;GM[4]PB[\xb1\xe8\x8c\x63];B[hh])").black(), "김똠");
  EXPECT_THAT(ProblemsIn("(;GM[4]PB[\xb1\xe8\x8c\x63];B[hh])"), ElementsAre("assumed@0"));
  EXPECT_EQ(GameIn("(;GM[4]CA[EUC-KR]PB[\xb1\xe8\x8c\x63];B[hh])").black(), "김똠");
  EXPECT_EQ(GameIn("(;GM[4]CA[UTF-8]PB[\xb1\xe8\x8c\x63];B[hh])").black(), "김똠");
  const Record game = GameIn("(;GM[4]C[\x95\x5c]CA[Shift_JIS];B[hh])");
  EXPECT_EQ(MovesOf(game), "h8");
  EXPECT_EQ(game.notes(0).comment(), "表");
}

TEST(Sgf, JoinedFilesKeepTheirOwnEncodings) {
  const Collection found = Parse(
      "(;GM[4]CA[UTF-8]PB[돌])\n(;GM[4]CA[EUC-KR]PB[\xb1\xe8])\n(;GM[4]CA[Shift_JIS]PB[\x95\x5c])");
  EXPECT_EQ(found.games.at(0).black() + found.games.at(1).black() + found.games.at(2).black(),
            "돌김表");
}

TEST(Sgf, EscapesSurviveARoundTrip) {
  const Record game = ThroughFile("a.sgf", {GameIn(R"((;GM[4]PB[a[3k\]]C[x\\];B[hh]))")}).at(0);
  EXPECT_EQ(game.black(), "a[3k]");
  EXPECT_EQ(game.notes(0).comment(), "x\\");
}

TEST(Sgf, NestingIsNoVariationAndNeedsNoStack) {
  std::string sgf = "(;GM[4]SZ[19]";
  for (int i = 0; i < 361; ++i)
    sgf += fmt::format("(;{}[{:c}{:c}]", "BW"[i % 2], 'a' + i % 19, 'a' + i / 19);
  const Record game = GameIn(sgf + std::string(362, ')'));
  EXPECT_EQ(game.moves_size(), 361);
  EXPECT_EQ(game.variations_size(), 0);
  std::string deep = "(;GM[4]";
  for (int i = 0; i < 50'000; ++i) deep += fmt::format("(;{0}[aa])(;{0}[bb]", "BW"[i % 2]);
  EXPECT_EQ(ThroughFile("a.sgf", {GameIn(deep + std::string(50'001, ')'))}).at(0).variations_size(),
            50'000);
}

TEST(Sgf, ReadsOthelloInBothStylesWithEveryKindOfPass) {
  const Record plain = GameIn("(;GM[2];B[fe];W[ff];B[dc];W[ge];B[he];W[hd];B[fg];W[hf];W[eg])");
  EXPECT_EQ(MovesOf(plain), "f5 f6 d3 g5 h5 h4 f7 h6 e7");
  EXPECT_THAT(Validate(plain), IsEmpty());
  for (const char* pass : {";B[PA]", ";B[]", ";B[tt]", ";"}) {
    EXPECT_THAT(GameIn(fmt::format("(;GM[2]AB[e4][d5]AW[d4][e5]PL[B]B[f5];W[f6];B[d3];W[g5];B[h5];"
                                   "W[h4];B[f7];W[h6]{};W[e7];)",
                                   pass)),
                SameRecord(plain));
  }
}

TEST(Sgf, RefereesVariationsAndSides) {
  EXPECT_THAT(ProblemsIn("(;GM[4];B[hh](;W[ii])(;W[hh]))"), ElementsAre("illegal-move@2"));
  EXPECT_THAT(ProblemsIn("(;GM[4];B[hh];B[ii])"), ElementsAre("out-of-turn@2"));
}

TEST(Sgf, AnotherGameNeedsTheOptionThatTheProblemNames) {
  EXPECT_EQ(Parse("(;GM[1]SZ[15];B[hh])").problems.at(0).remedy, Remedy::kReadAsOmok);
  EXPECT_EQ(MovesOf(GameIn("(;GM[1];B[hh])", {.game = Game::kOmok})), "h8");
  EXPECT_EQ(MovesOf(GameIn("(;GM[4];B[hh];W[qq])")), "h12 q3");
}

TEST(Sgf, KeepsUnknownPropertiesMarksAndSetups) {
  const Record game =
      GameIn("(;GM[4]XY[1][2]PC[Seoul]AB[aa:ab]PL[W];W[hh]TR[aa][ab]AR[aa:hh]ZZ[q])");
  EXPECT_EQ(game.setup().pieces_size(), 2);
  EXPECT_EQ(game.notes(0).marks_size(), 3);
  EXPECT_THAT(ThroughFile("a.sgf", {game}).at(0), SameRecord(game));
}

TEST(Sgf, ABrokenGameCostsNoOtherAndACutIsOneProblem) {
  for (const char* broken : {"(;GM[4];B[hh]", "(;GM[4];B[hh];W[ii", "(;GM[4]C[never closed",
                             "(;GM[4];B[hh]what;W[ii])"}) {
    const Collection found = Parse(fmt::format("{}\n(;GM[4];B[aa])", broken));
    ASSERT_EQ(found.games.size(), 2U) << broken;
    EXPECT_THAT(Validate(found.games[0]), Not(IsEmpty())) << broken;
    EXPECT_EQ(MovesOf(found.games[1]), "a15");
  }
  EXPECT_EQ(Parse("(;GM[4];B[aa])(;GM[4];B[hh];W[i").games.size(), 1U);
  EXPECT_THAT(ProblemsIn("(;GM[4];B[aa])(;GM[4];B[hh];W[i"), ElementsAre("damaged@0"));
}

}  // namespace
}  // namespace bokgi::test
