#include "tests/cli/program.h"

namespace bokgi::test {
namespace {

TEST_F(Program, ATutorialNumbersItsFiguresAndRefersToThem) {
  scratch.Write("guide.md",
                "# 길잡이\n\n[@next] 그림을 보세요. <script>는 글자입니다.\n\n"
                "```bokgi --caption \"첫 수\"\nc4\n```\n\n"
                "```bokgi --continue --beside --name next\nc3\n```\n\n```sh\n[@code]\n```\n");
  Output("bokgi tutorial guide.md -o out --lang ko");
  const std::string markdown = ReadFile(scratch / "out/guide.md");
  EXPECT_THAT(markdown, HasSubstr("[그림 2] 그림을 보세요."));
  EXPECT_THAT(markdown, HasSubstr("(guide-figure-1.png) | !["));
  EXPECT_THAT(markdown, HasSubstr("```sh\n[@code]\n```"));
  const std::string html = ReadFile(scratch / "out/guide.html");
  EXPECT_THAT(html, HasSubstr("<a href=\"#figure-2\">[그림 2]</a>"));
  EXPECT_THAT(html, HasSubstr("&lt;script&gt;"));
  EXPECT_THAT(html, HasSubstr("백 c3"));
  EXPECT_THAT(html, Not(HasSubstr("src=")));
  EXPECT_TRUE(fs::exists(scratch / "out/guide-figure-2.png"));
}

TEST_F(Program, ATutorialBlockCanNameAFile) {
  scratch.Write("games/two.txt", "game: omok\nh8\ngame: omok\nk11 k12");
  scratch.Write("guide.md", "```bokgi --index 2 --step 1\ngames/two.txt\n```\n");
  Output("bokgi tutorial guide.md -o out");
  EXPECT_THAT(ReadFile(scratch / "out/guide.html"), HasSubstr("Black: k11. White: none."));
}

TEST_F(Program, AMistakeInATutorialNamesItsLineAndWritesNothing) {
  scratch.Write("guide.md",
                "# Guide\n\n```bokgi\nf5\nd6 a1\n```\n\nSee [@nothing].\n\n```bokgi --lgal\n```\n");
  const Ran ran = Shell("bokgi tutorial guide.md -o out");
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.err, HasSubstr("guide.md:5: move 3: error: a1 flips nothing"));
  EXPECT_THAT(ran.err, HasSubstr("guide.md:8: error: no figure is named"));
  EXPECT_THAT(ran.err, HasSubstr("guide.md:10: error:"));
  EXPECT_FALSE(fs::exists(scratch / "out"));
}

TEST_F(Program, TheAlkkagiTutorialHasARealShotForEachCall) {
  Output("bokgi tutorial --strict samples/tutorials/alkkagi.ko.md -o out --format svg");
  const std::string html = ReadFile(scratch / "out/alkkagi.ko.html");
  for (const char* call : {"일타이피", "일타삼피", "꽥", "쌍꽥", "논개타법", "병살타", "떡"})
    EXPECT_NE(html.find(fmt::format(" {}!", call)), std::string::npos) << call;
}

}  // namespace
}  // namespace bokgi::test
