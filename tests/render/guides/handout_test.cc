#include "render/documents/paper/strips.h"
#include "render/guides/blocks.h"
#include "tests/support/program.h"

namespace bokgi::test {
namespace {

std::vector<std::size_t> StripsByPage(const paper::Strips& strips) {
  std::vector<std::size_t> counts;
  for (const paper::Strips& page : paper::PagesOf(strips, 100)) counts.push_back(page.size());
  return counts;
}

TEST(Handout, APageEndsWhereItMay) {
  const paper::Strip line = {30};
  const paper::Strip heading = {.height = 30, .stays_with_next = true};
  EXPECT_THAT(StripsByPage({line, line, line, line}), ElementsAre(3, 1));
  EXPECT_THAT(StripsByPage({line, line, heading, line}), ElementsAre(2, 2));
  EXPECT_THAT(StripsByPage({heading, heading, heading, line}), ElementsAre(3, 1));
  EXPECT_THAT(StripsByPage({line, {.height = 30, .starts_page = true}}), ElementsAre(1, 1));
  const paper::Strip row = {.height = 30, .heading = std::make_shared<paper::Strip>(line)};
  EXPECT_THAT(StripsByPage({line, row, row, row, row, row}), ElementsAre(3, 3, 2));
  EXPECT_THAT(StripsByPage({line, {150}, line}), ElementsAre(1, 1, 1));
}

TEST(Handout, TakesEachKindOfMarkdown) {
  using Kind = guides::Block::Kind;
  const std::vector<guides::Block> blocks = guides::BlocksOf(guides::Markdown(
      "3. a\n   - [b](https://example.org)\n\n> ![c](c.png)\n\n|x|y|\n|-|-:|\n|1|2|\n\n"
      "<!-- 쪽 나눔 -->\n\n```bokgi\n```\n"));
  ASSERT_EQ(blocks.size(), 6U);
  EXPECT_EQ(blocks[0].bullet, "3.");
  EXPECT_EQ(blocks[1].nesting.lists, 2);
  EXPECT_EQ(blocks[1].spans.back().text, " (https://example.org)");
  EXPECT_EQ(blocks[2].address, "c.png");
  EXPECT_THAT(blocks[3].columns, ElementsAre(paper::Align::kLeft, paper::Align::kRight));
  EXPECT_EQ(blocks[3].rows[1][1][0].text, "2");
  EXPECT_EQ(blocks[4].kind, Kind::kPageBreak);
  EXPECT_EQ(blocks[5].kind, Kind::kFigure);
}

TEST_F(Program, EachGuideOfAHandoutStartsAnA4Page) {
  scratch.Write("a.md", "# A\n\nOne.\n\n```bokgi\nf5\n```\n\n<!-- pagebreak -->\n\nTwo.\n");
  scratch.Write("b.md", "# B\n");
  EXPECT_THAT(Shell("bokgi tutorial a.md b.md -o h.pdf").err, HasSubstr("3 pages with 1 figure"));
  EXPECT_THAT(ReadFile(scratch / "h.pdf"), ::testing::StartsWith("%PDF"));
}

TEST_F(Program, AHandoutSaysWhichImageItLacks) {
  Output("bokgi render --moves f5 --width 100 -o good.png; head -c 20 good.png >cut.png");
  scratch.Write("a.md", "![one](good.png)\n\n![two](cut.png)\n\n![three](none.png)\n");
  const Ran ran = Shell("bokgi tutorial a.md -o h.pdf");
  EXPECT_EQ(ran.status, 0);
  EXPECT_THAT(ran.err, Not(HasSubstr("good.png")));
  EXPECT_THAT(ran.err, HasSubstr("a.md:3: warning: \"cut.png\""));
  EXPECT_THAT(ran.err, HasSubstr("a.md:5: warning: the picture \"none.png\" is missing"));
}

}  // namespace
}  // namespace bokgi::test
