#include "tests/support/support.h"

namespace bokgi::test {
namespace {

// After an opening of three stones the first seat is White, so "1" here is not Black.
constexpr std::string_view kJudgedGame =
    "Piskvorky 15x15, 11:11, "
    "0\r\n8,8,0\r\n1,1,0\r\n9,15,0\r\n2,3,67\r\nONE.zip\r\nTWO.ZIP\r\n-1\r\n1,Renju\r\n";

TEST(Psq, RowsCountFromTheTopAndTheResultIsByColour) {
  const Scratch scratch;
  EXPECT_THAT(Load(scratch.Write("3_0_1_2.psq", kJudgedGame)).games,
              ElementsAre(SameRecord(
                  GameIn("game: omok\nsize: 15\nrule: renju\nfouls: loses\nevent: Renju\nround: 3\n"
                         "black: ONE\nwhite: TWO\nresult: white\nh8 a15 i1 b13 [0.067s]"))));
}

TEST(Psq, ARenamedFileHasNoResult) {
  EXPECT_EQ(GameIn(kJudgedGame).winner(), v1::WINNER_UNSPECIFIED);
}

TEST(Psq, TheLeagueHintsAtTheRule) {
  const auto in_league = [](const char* league) {
    return fmt::format("Piskvorky 20x20, 11:11, 0\n1,1,0\na\nb\n-1\n1,{}", league);
  };
  EXPECT_EQ(GameIn(in_league("Standard1")).rule(), v1::RULE_EXACT_FIVE);
  EXPECT_EQ(GameIn(in_league("Fastgame")).rule(), v1::RULE_FREESTYLE);
  EXPECT_THAT(ProblemsIn(in_league("Caro")), ElementsAre("unsupported@0"));
  EXPECT_THAT(ProblemsIn("Piskvorky 20x20, 0:0, 0\n1,1,5\n0\n"), ElementsAre("assumed@0"));
  EXPECT_THAT(ProblemsIn("Piskvorky 20x20, 0:0, 0\n1,1,5\n0\n", {.rule = v1::RULE_RENJU}),
              IsEmpty());
}

TEST_F(Corpus, GomocupsIllegalMovesAreItsOnlyProblems) {
  std::vector<Code> codes;
  const Collection league = Load(Path("omok/gomocup2019-renju"));
  for (const Record& game : league.games) {
    for (const Problem& problem : Validate(game)) codes.push_back(problem.code);
  }
  EXPECT_EQ(league.games.size(), 1320U);
  EXPECT_EQ(codes, std::vector(8, Code::kIllegalMove));
}

}  // namespace
}  // namespace bokgi::test
