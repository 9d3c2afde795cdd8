#include "tests/support/workbook.h"

#include "core/base/limits.h"
#include "core/base/strings.h"
#include "formats/xlsx/writer.h"
#include "records/notation/result/result.h"
#include "tests/support/support.h"
#include "tests/support/zip.h"

namespace bokgi::test::workbook_test {
namespace {

using sheets::Row;
using sheets::Workbook;

std::string Games(std::string_view rows) { return Row("흑,백,결과") + std::string(rows); }

TEST(Workbook, FindsItsSheetsAndTextsThroughTheirRelations) {
  const std::string workbook = Zip(std::to_array<ZipEntry>({
      {"xl/workbook.xml", R"(<workbook><sheet r:id="b"/></workbook>)"},
      {"xl/_rels/workbook.xml.rels",
       R"(<r><r Id="a" Target="one.xml"/><r Id="b" Target="/xl/two.xml"/></r>)"},
      {"xl/sharedStrings.xml",
       "<s><si><r><t>흑</t></r><rPh><t>x</t></rPh></si><si><t>백</t></si><si><t>결과</t></si></s>"},
      {"xl/styles.xml", R"(<s><cellXfs><xf numFmtId="0"/><xf numFmtId="16"/></cellXfs></s>)"},
      {"xl/two.xml",
       R"(<w><row r="3"><c r="B3" t="s"><v>0</v></c><c t="s"><v>1</v></c><c t="s"><v>2</v></c></row>
          <row r="4"><c r="B4"><v>7</v></c><c r="D4" t="str"><f>x</f><v>1-0</v></c></row>
          <row r="6"><c r="B6"><v>7</v></c><c><v>8</v></c><c s="1"><v>45323</v></c></row></w>)"},
  }));
  const Collection found = Parse(workbook);
  EXPECT_EQ(ToText(found.games.at(0)), "game: omok\nblack: 7\nresult: black bye\n");
  EXPECT_EQ(found.problems.at(0).line, 6);
  EXPECT_THAT(found.problems.at(0).message.english, HasSubstr("\"2024-02-01\" is a date"));
}

TEST(Workbook, EveryVisibleSheetOfGamesIsReadAndTheOthersAreNamed) {
  const std::string games = Games(Row("가,나,흑승"));
  const Collection found = Parse(Workbook({{"name='표지'", Row("예시 대회")},
                                           {"name='2라운드'", games},
                                           {"name='초등부'", games},
                                           {"name='Sheet4'", games},
                                           {"name='old' state='hidden'", games},
                                           {"name='more'", Row("다,라,1-0")}}));
  ASSERT_EQ(found.games.size(), 3U);
  EXPECT_EQ(found.games[0].round(), "2라운드");
  EXPECT_EQ(found.games[1].event(), "초등부");
  EXPECT_EQ(found.games[2].event() + found.games[2].round(), "");
  ASSERT_EQ(found.problems.size(), 3U);
  EXPECT_THAT(found.problems[1].message.english, HasSubstr("\"old\" is left out"));
  EXPECT_EQ(found.problems[2].code, Code::kDropped);
}

TEST(Workbook, AMergedCellHoldsForEachOfItsRows) {
  const Collection found =
      Parse(Workbook({{"", Games(Row("가,나,흑승") + Row(",다,백승") + Row(",라,백승")) +
                               "<mergeCell ref='A2:A3'/>"}}));
  EXPECT_EQ(found.games.at(1).black(), "가");
  EXPECT_EQ(found.games.at(2).black(), "");
}

TEST(Workbook, AScoreThatBecameATimeIsAScore) {
  const char* styles = R"(<s><numFmt numFmtId="164" formatCode="0\d&quot;y&quot;"/><cellXfs>
      <mc:AlternateContent><mc:Choice><xf numFmtId="14"/></mc:Choice>
      <mc:Fallback><xf numFmtId="0"/></mc:Fallback></mc:AlternateContent>
      <xf numFmtId="20"/><xf numFmtId="46"/><xf numFmtId="164"/></cellXfs></s>)";
  const auto cell = [](int style, double value) {
    return fmt::format("<c s='{}'><v>{}</v></c>", style, value);
  };
  const Collection found =
      Parse(Workbook({{"", Games(Row("가,나," + cell(1, (2 + 1 / 60.0) / 24)) +
                                 Row("가,나," + cell(2, (31 + 33 / 60.0) / 24)) +
                                 Row(cell(3, 7) + ",나," + cell(0, 1)))}},
                     styles));
  ASSERT_EQ(found.games.size(), 3U);
  EXPECT_EQ(result::Write(found.games[0]), "2-1");
  EXPECT_EQ(result::Write(found.games[1]), "31-33");
  EXPECT_EQ(ToText(found.games[2]), "game: othello\nblack: 7\nwhite: 나\nresult: black\n");
}

TEST(Workbook, ACellWithoutItsValueIsAnError) {
  for (const char* cell : {"<c t='e'><v>#N/A</v></c>", "<c><f>A1</f></c>"})
    EXPECT_THAT(ProblemsIn(Workbook({{"", Games(Row(cell + std::string(",나,흑승")))}})),
                ElementsAre("syntax@0"));
  EXPECT_THAT(ProblemsIn(Workbook({{"", Games(Row("<c t='s'><v>9</v></c>,나,흑승"))}})),
              ElementsAre("damaged@0"));
}

TEST(Workbook, AnyTextComesBack) {
  EXPECT_EQ(GameIn(Workbook({{"", Games(Row("가_x000D_나_x005F_x0041_,다,흑승"))}})).black(),
            "가\r나_x0041_");
  for (const char* name : {"a\rb", "_x000D_", "<r>a</r>", "a\x01z", "=1+1", "007", "a\uffffz"}) {
    Record game = GameIn("game: omok\nh8");
    game.set_black(name);
    EXPECT_THAT(ThroughFile("a.xlsx", {game}), ElementsAre(SameRecord(game)));
  }
}

TEST(Workbook, RefusesMoreRowsThanExcelHolds) {
  xlsx::WorkbookWriter book;
  book.StartSheet("full", 0);
  for (std::uint32_t row = 0; row < limits::kSheetRows; ++row) book.AppendRow({});
  EXPECT_THROW(book.AppendRow({}), Error);
}

TEST(Workbook, AGameThatIsMergedOverTwoRowsCountsOnce) {
  const Collection found = Parse(Workbook(
      {{"", Row("흑,백,결과,비고") + Row("가,나,흑승,첫 줄") + Row(",,,둘째 줄") +
                "<mergeCell ref='A2:A3'/><mergeCell ref='B2:B3'/><mergeCell ref='C2:C3'/>"}}));
  EXPECT_EQ(found.games.size(), 1U);
}

TEST(Workbook, ASheetThatGathersTheOthersIsNamed) {
  const Collection found =
      Parse(Workbook({{"name='1라운드'", Games(Row("가,나,흑승"))},
                      {"name='2라운드'", Games(Row("다,가,백승"))},
                      {"name='전체'", Games(Row("가,나,흑승") + Row("다,가,백승"))}}));
  ASSERT_EQ(found.problems.size(), 1U);
  EXPECT_THAT(found.problems[0].message.english, HasSubstr("전체"));
}

TEST(Workbook, ACopyOfASheetOrASummaryIsNotReadTwice) {
  const sheets::Tab first = sheets::Sheet("Round 1", "black,white,result\nA,B,1-0\nC,D,0-1");
  const sheets::Tab second = sheets::Sheet("Round 2", "black,white,result\nA,D,1-0");
  const std::string all = "black,white,result\nA,B,1-0\nC,D,0-1\nA,D,1-0";
  EXPECT_EQ(Parse(Workbook({first, second, sheets::Sheet("All", all)})).games.size(), 3U);
  EXPECT_EQ(
      Parse(Workbook({sheets::Sheet("All", all), sheets::Sheet("All (2)", all)})).games.size(), 3U);
  EXPECT_EQ(
      Parse(Workbook({first, sheets::Sheet("Autumn", "black,white,result\nA,B,0-1\nC,D,0-1")}))
          .games.size(),
      4U);
}

}  // namespace
}  // namespace bokgi::test::workbook_test
