#include "bokgi/report.h"

#include "formats/xlsx/reader.h"
#include "report/tables.h"
#include "tests/support/support.h"

namespace bokgi::test::report_test {
namespace {

struct Player {
  std::string name;
  std::string change;
  std::string club{};
};

Report Sample() {
  const std::vector<Player> players = {{"김하나", "+1"}, {"=Lee|", "10"}};
  const Table table = TableBuilder(players, Language::kEnglish)
                          .Names(Say("Name", "이름"), &Player::name)
                          .Words(Say("Club", "소속"), &Player::club)
                          .Figures(Say("N", "수"), &Player::change)
                          .WithoutEmptyColumns();
  return {"Cup",
          Language::kEnglish,
          {{.title = "a: b", .table = table, .notes = {"A note."}},
           {.title = "On paper", .table = table, .forms = OnlyIn(&Forms::pdf)}}};
}

TEST(Report, AsTextStaysAlignedWithHangul) {
  EXPECT_EQ(ReportAsText(Sample()), "a: b\nName     N\n김하나  +1\n=Lee|   10\nA note.\n");
}

TEST(Report, AsMarkdownKeepsACellInItsColumn) {
  EXPECT_THAT(ReportAsMarkdown(Sample()),
              ::testing::AllOf(HasSubstr("|---|--:|\n"), HasSubstr("Lee\\| | 10 |\n"),
                               Not(HasSubstr("paper"))));
}

TEST(Report, AsCsvHasNoFormula) {
  std::string csv = ReportAsCsv(Sample());
  std::erase(csv, '\r');
  EXPECT_EQ(csv,
            "\xef\xbb\xbf"
            "a: b\nName,N\n김하나,1\n'=Lee|,10\n");
}

TEST(Report, AsAWorkbookHasASheetEvenForATitleThatExcelRefuses) {
  std::vector<xlsx::Sheet> sheets;
  ASSERT_FALSE(xlsx::ReadSheets(ReportAsWorkbook(Sample()), sheets));
  ASSERT_EQ(sheets.size(), 1U);
  EXPECT_EQ(sheets[0].name, "Sheet 1");
  EXPECT_THAT(sheets[0].rows.at(1).csv, ::testing::StartsWith("a: b"));
}

}  // namespace
}  // namespace bokgi::test::report_test
