// What is said to an engine, against each protocol's description, and what is made of its answers.
#include <string>

#include "study/engines/engine.h"
#include "study/players/selfplay.h"
#include "tests/study/engines/scripted.h"
#include "tests/support/support.h"

namespace bokgi::test::protocol_test {
namespace {

constexpr const char* kGtpGreeting =
    "? unknown command\n? unknown command\n= Sample\n= 1.0\n=\n=\n";

Referee At(const std::string& game) { return RefereeAfter(GameIn(game)); }

std::string FaultOf(const std::string& script, const std::string& game) {
  try {
    engines::Engine({"engine"}, Scripted(script)).Ask(At(game));
  } catch (const engines::Fault& fault) {
    return fault.message().english;
  }
  return "no fault";
}

TEST(Gtp, IsToldOnlyTheMovesThatAreNewToIt) {
  std::string heard;
  engines::Engine engine(
      {"engine"}, Scripted(std::string(kGtpGreeting) + "=\n= D6\n=\n= d3\n=\n=\n= f6\n", &heard));
  EXPECT_EQ(engine.Ask(At("f5")).move, (Point{4, 6}));
  EXPECT_EQ(engine.name(), "Sample 1.0");
  engine.Ask(At("f5d6c3"));
  engine.Ask(At("f5"));
  EXPECT_THAT(
      heard,
      HasSubstr("boardsize 8\nclear_board\nplay black f5\ngenmove white\n"
                "play black c3\ngenmove white\nclear_board\nplay black f5\ngenmove white\n"));
}

TEST(Nboard, IsGivenThePositionAndReadInBothVersions) {
  std::string heard;
  engines::Engine engine(
      {"engine"},
      Scripted("set myname Sample\npong 1\nstatus busy\n=== D6/-1.50/0.2\n=== f6 2.00 0.0\n",
               &heard));
  EXPECT_EQ(engine.Ask(At("f5")).score, -1.5);
  EXPECT_EQ(engine.Ask(At("f5")).move, (Point{6, 6}));
  EXPECT_THAT(heard, HasSubstr("BO[8 " + std::string(27, '-') + "O*------***" +
                               std::string(26, '-') + " O];)\ngo\n"));
}

TEST(Gomocup, CountsFromTheUpperLeftAndKnowsItsOwnStones) {
  std::string heard;
  engines::Engine engine({"engine", 0.25},
                         Scripted("UNKNOWN\nOK\nMESSAGE thinking\n0,14\n1,0\n", &heard));
  EXPECT_EQ(engine.Ask(At("game: omok\nsize: 15\nh8 i9 j10")).move, (Point{1, 1}));
  EXPECT_EQ(engine.Ask(At("game: omok\nsize: 15\nh8 i9 j10 a1 c1")).move, (Point{2, 15}));
  EXPECT_THAT(heard, HasSubstr("START 15\nINFO rule 4\nINFO timeout_turn 250\n"));
  EXPECT_THAT(heard, HasSubstr("BOARD\n7,7,2\n8,6,1\n9,5,2\nDONE\nTURN 2,14\n"));
}

TEST(Gomocup, IsToldItsTimeAndRuleBeforeItsFirstMoveAsWhite) {
  std::string heard;
  engines::Engine({"engine", 0.25}, Scripted("OK\n0,0\n", &heard))
      .Ask(At("game: omok\nsize: 15\nh8"));
  EXPECT_THAT(heard, HasSubstr("INFO rule 4\nINFO timeout_turn 250\n"));
}

TEST(Engine, HasEveryAnswerRefereed) {
  const std::string gtp = std::string(kGtpGreeting) + "=\n";
  EXPECT_THAT(FaultOf(gtp + "= a1", "f5"), HasSubstr("illegal move"));
  EXPECT_THAT(FaultOf(gtp + "= pass", "f5"), HasSubstr("illegal move"));
  EXPECT_THAT(FaultOf(gtp + "= i9", "f5"), HasSubstr("nonsense"));
  EXPECT_THAT(FaultOf(gtp + "? busy", "f5"), HasSubstr("refused \"genmove white\""));
  const std::string double_three = "game: omok\nsize: 15\nh6 a1 h7 a3 i8 a5 j8 a7";
  EXPECT_THAT(FaultOf("OK\n7,7", double_three), HasSubstr("illegal move"));
  EXPECT_THAT(FaultOf("OK\n15,0", double_three), HasSubstr("nonsense"));
  EXPECT_THAT(FaultOf("OK\n7,7", "game: omok\nrule: korean"), HasSubstr("no Korean rule"));
  EXPECT_THAT(FaultOf("OK\n7,7", "game: omok\nsetup: b a1 a2 a3"), HasSubstr("by turns"));
}

}  // namespace
}  // namespace bokgi::test::protocol_test
