#include "tests/support/program.h"

namespace bokgi::test {
namespace {

TEST_F(Program, AnArticleHasAFigureAtEachCommentAndVariation) {
  scratch.Write("game.txt",
                "game: othello\nblack: 가*\nwhite: 나\nf5 d6 {# 1. *별표* <b> [@x] 3~4수} c3 "
                "(c5 {다른 길} f4) d3 c4 [circle f4]");
  Output(
      "bokgi article game.txt --no-analysis -o a.md && bokgi tutorial --strict a.md -o "
      "out");
  const std::string html = ReadFile(scratch / "out/a.html");
  EXPECT_THAT(html, HasSubstr("<h1>가* 대 나</h1>"));
  EXPECT_THAT(html, HasSubstr("<p># 1. *별표* &lt;b&gt; [@x] 3~4수</p>"));
  EXPECT_THAT(html, HasSubstr("<p>다른 길</p>"));
  for (const char* caption : {"총보", "2수 백 d6", "참고도 1, 3수까지", "5수 흑 c4"})
    EXPECT_THAT(html, HasSubstr(fmt::format("</b> {}</figcaption>", caption)));
}

TEST_F(Program, AnArticleKeepsAddressesAndEveryComment) {
  scratch.Write(
      "game.txt",
      "game: othello\nd3 {https://example.org/a_b?x&y www.example.org[@x]} c3 ({one\n~~~~\ntwo}) "
      "b3 b2 f5 a3 a1 c1 pass (pass {three} e3) f6");
  Output("bokgi article game.txt --no-analysis -o a.md && bokgi tutorial a.md -o a.html");
  for (const char* text : {"href=\"https://example.org/a_b?x&amp;y\"", "[@x]", "two", "three"})
    EXPECT_THAT(ReadFile(scratch / "a.html"), HasSubstr(text));
  EXPECT_EQ(Shell(": >none.txt; bokgi article none.txt -o a.md").status, 1);
  EXPECT_THAT(ReadFile(scratch / "a.md"), HasSubstr("three"));
}

// Black has an open four, and plays elsewhere.
constexpr std::string_view kMissedFive =
    "game: omok\nrule: freestyle\nh8 a1 i8 a3 j8 a5 k8 a7 o15 a9\n";

TEST_F(Program, AnArticleStopsAtATurningPoint) {
  scratch.Write("game.txt", kMissedFive);
  EXPECT_THAT(Output("bokgi article game.txt -o -"), HasSubstr("## Move 9: Black o15"));
  EXPECT_THAT(Output("bokgi article game.txt --no-analysis -o -"), Not(HasSubstr("## Move 9")));
}

TEST_F(Program, PuzzlesHaveTheirAnswersAfterAllTheQuestions) {
  scratch.Write("games.txt", std::string(kMissedFive) + std::string(kMissedFive));
  Output("bokgi analyze games.txt --puzzles p.md && bokgi tutorial --strict p.md -o p.pdf");
  const std::string book = ReadFile(scratch / "p.md");
  ASSERT_THAT(book, HasSubstr("Problem 2"));
  EXPECT_LT(book.rfind("### Problem"), book.find("<!-- pagebreak -->"));
  EXPECT_LT(book.find("<!-- pagebreak -->"), book.find("### Answer 1"));
}

}  // namespace
}  // namespace bokgi::test
