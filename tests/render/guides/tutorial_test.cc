#include <fmt/ranges.h>

#include "tests/support/program.h"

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

TEST_F(Program, KoreanProseSurvivesInMarkdownAndHtml) {
  scratch.Write("g.md", "[@a]를 3~4년 본 **삼삼(3·3)**은 [@a](위)\n\n```bokgi --name a\nh8\n```\n");
  Output("bokgi tutorial g.md -o out");
  EXPECT_THAT(ReadFile(scratch / "out/g.md"),
              HasSubstr("[그림 1]을 3\\~4년 본 **삼삼(3·3)**<!-- -->은 [그림 1]\\(위)"));
  EXPECT_THAT(ReadFile(scratch / "out/g.html"),
              HasSubstr("</a>을 3~4년 본 <strong>삼삼(3·3)</strong>은"));
}

TEST_F(Program, ABlogPostIsPlainHtmlWithPicturesInOrder) {
  Output("bokgi tutorial samples/tutorials/alkkagi.ko.md --blog -o out");
  const std::string html = ReadFile(scratch / "out/alkkagi.ko.html");
  for (const char* dropped : {"<style", "<svg", "class=", "data:", "href=\"#"})
    EXPECT_THAT(html, Not(HasSubstr(dropped)));
  EXPECT_EQ(Output("grep -o 'alkkagi[^\"]*png' out/*.html"), Output("cd out; ls *.png"));
}

TEST_F(Program, NoTextOrPictureOfAGuideIsLost) {
  scratch.Write("g.md",
                "<!-- a --> one <!-- b -->\n\ntwo![@a]\n\n- ```bokgi --name a\n  f5\nthree\n\n"
                "![](g-01.png)\n");
  scratch.Write("g-01.png", "a photograph");
  Output("bokgi tutorial g.md -o out");
  EXPECT_THAT(ReadFile(scratch / "out/g.html"), HasSubstr("<p>one</p>\n<p>two!<a "));
  EXPECT_THAT(ReadFile(scratch / "out/g.md"), HasSubstr("three"));
  EXPECT_THAT(Shell("bokgi tutorial g.md --blog -o post").err, HasSubstr("two different pictures"));
}

TEST_F(Program, SeveralGuidesMakeAPageEachOrOneTogether) {
  for (const char* name : {"a.md", "b.md", "more/a.md"})
    scratch.Write(name, "[@x]\n\n```bokgi --name x\nf5\n```\n");
  Output("bokgi tutorial a.md b.md -o out; bokgi tutorial a.md more/a.md -o all.html");
  EXPECT_TRUE(fs::exists(scratch / "out/b-figure-1.png"));
  EXPECT_EQ(Output("grep -o '[\"#]figure-[0-9-]*' all.html | tr -d '\\n'"),
            "#figure-1\"figure-1#figure-2-1\"figure-2-1");
  EXPECT_THAT(Shell("bokgi tutorial a.md more/a.md -o clash").err, HasSubstr("the same files"));
}

TEST_F(Program, PanelsAreNumberedByStepUnderOneCaption) {
  scratch.Write("g.md", "```bokgi --step 1,3 --caption Both\nf5 d6 c3\n```\n");
  Output("bokgi tutorial g.md -o g.html");
  EXPECT_THAT(ReadFile(scratch / "g.html"), HasSubstr("<title>Move 1 / Move 3</title>"));
  EXPECT_THAT(ReadFile(scratch / "g.html"), HasSubstr("</b> Both</figcaption>"));
}

TEST_F(Program, QuotesOnAFenceLineHoldAValueTogether) {
  for (const auto& [typed, shown] : {std::pair{R"(--caption "a \"b\" c")", "a &quot;b&quot; c"},
                                     {"--caption='a  \"b\"' --legal", "a  &quot;b&quot;"},
                                     {R"(--caption "[1] a\b")", "[1] a\\b"},
                                     {"--caption [x=y] --legal", "[x=y]"}}) {
    scratch.Write("g.md", fmt::format("```bokgi {}\nf5\n```\n", typed));
    Output("bokgi tutorial g.md -o g.html");
    EXPECT_THAT(ReadFile(scratch / "g.html"),
                HasSubstr(fmt::format("</b> {}</figcaption>", shown)));
  }
}

TEST_F(Program, EachSampleGuideIsSound) {
  Output("bokgi tutorial --strict samples/tutorials/*.md -o all.pdf");
}

TEST_F(Program, TheAlkkagiTutorialHasARealShotForEachCall) {
  Output("bokgi tutorial --strict samples/tutorials/alkkagi.ko.md -o out --format svg");
  const std::string html = ReadFile(scratch / "out/alkkagi.ko.html");
  for (const char* call : {"일타이피", "일타삼피", "꽥", "쌍꽥", "논개타법", "병살타", "떡"})
    EXPECT_NE(html.find(fmt::format(" {}!", call)), std::string::npos) << call;
}

TEST_F(Program, AGuideReadsNothingOutsideItsFolderUnlessTheRootIsWidened) {
  scratch.Write("private/notes.txt", "game: othello\nf5 {secret}\n");
  Output(
      "mkdir -p guide/games && bokgi render --moves f5 -o private/p.png && ln -s ../private/p.png "
      "guide/link.png"
      " && ln -s ../../private/notes.txt guide/games/a.txt");
  for (const char* reference :
       {"![](../private/p.png)", "![](link.png)", "![](%2e%2e/private/p.png)",
        "```bokgi\n../private/notes.txt\n```", "```bokgi games\n```"}) {
    scratch.Write("guide/g.md", fmt::format("# Guide\n\n{}\n", reference));
    for (const char* form : {"-o out", "--blog -o out", "-o out.pdf"}) {
      const Ran ran = Shell(fmt::format("bokgi tutorial guide/g.md {}", form));
      EXPECT_EQ(ran.status, 1) << reference;
      EXPECT_THAT(ran.err, ::testing::AllOf(HasSubstr("g.md:3:"), HasSubstr("--root")));
    }
    EXPECT_FALSE(fs::exists(scratch / "out"));
    Output("bokgi tutorial guide/g.md --root . -o page.html");
  }
}

TEST_F(Program, AGuidesTablesHaveALimit) {
  scratch.Write("g.md", fmt::format("{0}\n{1}\n", fmt::join(std::vector<std::string>(60, "|a"), ""),
                                    fmt::join(std::vector<std::string>(60, "|-"), "")));
  EXPECT_THAT(Shell("bokgi tutorial g.md -o g.html").err,
              HasSubstr("g.md:2: a guide's tables have at most 50 columns"));
}

TEST_F(Program, ALongParagraphLosesNoWordOnPaper) {
  std::string words;
  for (int i = 0; i < 1500; ++i) words += fmt::format("{1}낱말{0}{1} ", i, i % 7 == 0 ? "**" : "");
  scratch.Write("g.md", words);
  EXPECT_EQ(Output("bokgi tutorial g.md -o g.pdf && pdftotext g.pdf - | grep -o '낱말[0-9]*' | tr "
                   "-dc '0-9\\n'"),
            Output("seq 0 1499"));
}

}  // namespace
}  // namespace bokgi::test
