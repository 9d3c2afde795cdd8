#include "core/base/dates.h"
#include "core/base/markup.h"
#include "core/base/numbers.h"
#include "core/base/unicode.h"
#include "tests/support/support.h"

namespace bokgi::test {
namespace {

TEST(Dates, ComeInManySpellings) {
  for (const char* text : {"2024-04-25", "2024.4.25", "2024. 4. 25.", "2024년 4월 25일",
                           "25/04/2024", "4/25/2024", "Apr 25, 2024", "25 April 2024", "20240425"})
    EXPECT_EQ(IsoDate(text), "2024-04-25") << text;
  EXPECT_EQ(IsoDate("2024.??.??"), "2024");
  for (const char* text : {"01/02/2024", "2024-02-30", "spring"})
    EXPECT_EQ(IsoDate(text), std::nullopt) << text;
}

TEST(Numbers, AreRoundedInDecimal) {
  EXPECT_EQ(ParseMillionths("1.0000005"), 1'000'001);
  EXPECT_EQ(ParseMillionths("-.25"), -250'000);
  EXPECT_EQ(ParseMillionths("nan"), std::nullopt);
  EXPECT_EQ(FormatMillionths(-250'000), "-0.25");
}

TEST(Unicode, JamoAreComposedAndWideLettersNarrowed) {
  EXPECT_EQ(Composed("\u1100\u1175\u11b7"), "김");
  EXPECT_EQ(Composed("기\u11b7"), "김");
  EXPECT_EQ(Composed("김 Jose\u0301"), "김 Jos\u00e9");
  EXPECT_EQ(Composed("가힣 Jos\u00e9"), "가힣 Jos\u00e9");
  EXPECT_EQ(Narrowed("ｆ５\u3000김"), "f5 김");
}

TEST(Markup, TextStaysText) {
  EXPECT_EQ(EscapeXml("<a b=\"c\">&"), "&lt;a b=&quot;c&quot;&gt;&amp;");
  EXPECT_EQ(EscapeMarkdown("a|b*"), "a\\|b\\*");
}

}  // namespace
}  // namespace bokgi::test
