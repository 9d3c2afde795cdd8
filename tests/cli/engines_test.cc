// Real processes as engines: one that plays, and some that fail.
#include <string>

#include "tests/cli/program.h"
#include "tests/support/support.h"

namespace bokgi::test::engines_test {
namespace {

constexpr const char* kRhino = "/usr/games/gtp-rhino";

TEST_F(Program, AMatchAgainstGrhinoPlaysEachOpeningBothWaysAndValidates) {
  if (!fs::exists(kRhino)) GTEST_SKIP() << "the package grhino is not installed";
  scratch.Write("openings.txt", "f5d6c3\nf5f6e6f4\n");
  Output(
      fmt::format("bokgi selfplay --game othello --engine '{} -l 1' --computer 1 --openings "
                  "openings.txt -o match.txt",
                  kRhino));
  EXPECT_THAT(Output("bokgi validate --strict match.txt"), HasSubstr("4 finished"));
  const std::vector<Record> games = Load(scratch / "match.txt").games;
  ASSERT_EQ(games.size(), 4U);
  EXPECT_THAT(games[0].black(), HasSubstr("GRhino"));
  EXPECT_EQ(games[1].white(), games[0].black());
  EXPECT_THAT(ToText(games[1]), HasSubstr("f5 d6 c3"));
  EXPECT_THAT(ToText(games[2]), HasSubstr("f5 f6 e6 f4"));
  EXPECT_THAT(Output(fmt::format("bokgi analyze --moves f5d6 --engine '{} -l 1' --json", kRhino)),
              HasSubstr(R"("engine":{"name":"GTP GRhino)"));
}

// It greets as an NBoard engine, and then does `then` in place of a move.
std::string FailingEngine(const std::string& then) {
  return "echo pong 1\nwhile read -r word rest; do [ \"$word\" = go ] && { " + then + "; }; done\n";
}

TEST_F(Program, AnEngineThatFailsLosesThatGameWithTheCause) {
  for (const auto& [then, cause] :
       {std::pair{"echo out of memory >&2; exit 1",
                  "ended without an answer; its last words were \"out of memory\""},
        {"echo === hello", "answered nonsense"},
        {"cat /dev/zero", "wrote a line of more than"}}) {
    scratch.Write("engine.sh", FailingEngine(then));
    EXPECT_THAT(
        Shell("bokgi selfplay --game othello --games 2 --engine 'sh engine.sh' -o match.txt").err,
        HasSubstr(cause));
    const std::vector<Record> games = Load(scratch / "match.txt").games;
    ASSERT_EQ(games.size(), 2U);
    EXPECT_EQ(games[0].winner(), v1::WINNER_WHITE);
    EXPECT_EQ(games[1].winner(), v1::WINNER_BLACK);
  }
  EXPECT_THAT(Shell("bokgi selfplay --game othello --engine no-such-engine -o none.txt").err,
              HasSubstr("not found"));
  EXPECT_FALSE(fs::exists(scratch / "none.txt"));
}

// The engine's child holds a lock for as long as it lives.
TEST_F(Program, AnEngineThatHangsLeavesNoProcessEvenIfBokgiIsKilled) {
  scratch.Write("engine.sh", FailingEngine("flock lock sh -c 'echo > started; sleep 600'"));
  const std::string analyze = "bokgi analyze --moves f5 --last --engine 'sh engine.sh'";
  EXPECT_THAT(Shell(analyze + " --engine-timeout 1").err, HasSubstr("gave no answer in 1 s"));
  Output("flock -w 30 lock true");
  Output("rm -f started; " + analyze +
         " & until [ -e started ]; do sleep 0.05; done; kill -KILL $!; flock -w 30 lock true");
}

}  // namespace
}  // namespace bokgi::test::engines_test
