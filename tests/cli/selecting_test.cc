#include "tests/support/program.h"

namespace bokgi::test {
namespace {

TEST_F(Program, EachCommandThatReadsGamesSelects) {
  scratch.Write("a.txt",
                "game: othello\nblack: Ann\nwhite: Bo\nresult: black\nf5 a1\n"
                "game: othello\nblack: Cy\nwhite: Di\nresult: white\nf5 d6\n");
  for (const char* command :
       {"info", "replay", "score", "rate", "explore", "analyze --empties 0", "article -o -"}) {
    const std::string out = Output(fmt::format("bokgi {} a.txt --black cy", command));
    EXPECT_THAT(out, HasSubstr("Di")) << command;
    EXPECT_THAT(out, Not(HasSubstr("Ann"))) << command;
  }
  Output(
      "cat a.txt | bokgi render - --player di --unique -o a.svg; bokgi validate a.txt --player di");
  EXPECT_THAT(ReadFile(scratch / "a.svg"), HasSubstr("after move 2"));
  EXPECT_EQ(Shell("bokgi validate a.txt --player Anne").status, 2);
}

TEST_F(Program, ConvertSaysThatItSelectedNothingAndGoesOn) {
  const Ran ran = Shell("bokgi convert samples/records --player 'Sampel A' -o a.txt");
  EXPECT_EQ(ran.status, 0);
  EXPECT_THAT(ran.err, HasSubstr("did you mean \"Sample A\""));
}

}  // namespace
}  // namespace bokgi::test
