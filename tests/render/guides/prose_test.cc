#include "study/articles/prose.h"

#include "render/guides/markdown.h"
#include "render/guides/raw_html.h"
#include "tests/support/support.h"

namespace bokgi::test {
namespace {

std::string ReferringTo(int number, std::string_view text) {
  return guides::WithReferences(text, {{"a", number}}, [](const guides::Reference& reference) {
    return std::to_string(reference.number);
  });
}

std::string HtmlOfProse(std::string_view text) {
  const std::string html = guides::Markdown(guides::WithEmphasisMended(text)).Html({});
  return html.substr(3, html.size() - std::string_view("<p></p>\n").size());
}

TEST(Prose, AParticleAgreesWithTheNumberAsItIsRead) {
  constexpr std::string_view kAll = "[@a]를 [@a]은 [@a]가 [@a]과 [@a]로";
  for (const int number : {3, 6, 10, 20, 100, 13})  // 삼, 육, 십, 백
    EXPECT_EQ(ReferringTo(number, kAll), fmt::format("{0}을 {0}은 {0}이 {0}과 {0}으로", number));
  for (const int number : {1, 7, 8, 11})  // 일, 칠, 팔
    EXPECT_EQ(ReferringTo(number, kAll), fmt::format("{0}을 {0}은 {0}이 {0}과 {0}로", number));
  for (const int number : {2, 4, 5, 9, 12})  // 이, 사, 오, 구
    EXPECT_EQ(ReferringTo(number, kAll), fmt::format("{0}를 {0}는 {0}가 {0}와 {0}로", number));
}

TEST(Prose, AParticleMayBeWrittenBothWaysOrBeFollowedByAnother) {
  EXPECT_EQ(ReferringTo(2, "[@a]을(를) [@a](으)로 [@a]이/가 [@a]과는 **[@a]**을"),
            "2를 2로 2가 2와는 **2**를");
  EXPECT_EQ(ReferringTo(3, "[@a]로부터 [@a]나 [@a]라면"), "3으로부터 3이나 3이라면");
  EXPECT_EQ(ReferringTo(2, "[@a]이며 [@a]에서 [@a]이후 [@a] 을"), "2이며 2에서 2이후 2 을");
}

TEST(Prose, CodeAndLinksAreNoReferences) {
  constexpr std::string_view kText =
      "`[@b]` \\[@b] [@a](https://example.org) <!-- [@b] --> [@b\nc]";
  EXPECT_EQ(ReferringTo(1, kText), kText);
  EXPECT_EQ(ReferringTo(1, "it`s\n[@a] `x`"), "it`s\n1 `x`");
  EXPECT_THROW(ReferringTo(1, "[@b]"), Error);
}

TEST(Prose, EmphasisEndsBeforeAParticle) {
  EXPECT_EQ(HtmlOfProse("**삼삼(3·3)**은"), "<strong>삼삼(3·3)</strong>은");
  EXPECT_EQ(HtmlOfProse("이를**'금수'**라"), "이를<strong>'금수'</strong>라");
  EXPECT_EQ(HtmlOfProse("*(가)*와 _나_는 ~~다!~~가"),
            "<em>(가)</em>와 <em>나</em>는 <del>다!</del>가");
  EXPECT_EQ(HtmlOfProse("***50%***를"), "<em><strong>50%</strong></em>를");
  EXPECT_EQ(HtmlOfProse("**`h8`**에 (**귀**)"),
            "<strong><code>h8</code></strong>에 (<strong>귀</strong>)");
}

TEST(Prose, WhatIsNoEmphasisStaysAsItIs) {
  for (const char* text : {"3~4년 동안 2~10분", "파일_이름_목록", "2 * 3은 6", "15*(가로)",
                           "3*3과 4*4", "^_^ -_-", "[^1]: 각주"})
    EXPECT_EQ(HtmlOfProse(text), text);
  EXPECT_EQ(guides::WithTildesEscaped("3~4년 ~~가~~ `~` https://example.org/~a"),
            "3\\~4년 ~~가~~ `~` https://example.org/~a");
}

TEST(Prose, ATitleKeepsItsCode) {
  EXPECT_EQ(guides::Markdown("# `f5` 다음의 **세** 수").Title(), "f5 다음의 세 수");
}

TEST(Prose, AFewKoreanTermsDoNotMakeAGuideKorean) {
  EXPECT_EQ(guides::LanguageOfProse("This shot is called nongae (논개타법) by the players."),
            Language::kEnglish);
  EXPECT_EQ(guides::LanguageOfProse("`bokgi tutorial guide.md`로 f5 d6 c3를 그립니다"),
            Language::kKorean);
}

TEST(Prose, AnAddressEndsBeforeItsParticle) {
  const auto html = [](std::string_view text) {
    return HtmlOfProse(guides::WithAddressesEnded(text));
  };
  EXPECT_EQ(html("https://example.org를"),
            R"(<a href="https://example.org">https://example.org</a>를)");
  EXPECT_EQ(html("www.example.org/a에서도."),
            R"(<a href="http://www.example.org/a">www.example.org/a</a>에서도.)");
  EXPECT_THAT(html("https://example.org/wiki/오목"), ::testing::EndsWith("오목</a>"));
  EXPECT_THAT(html("https://example.org/wiki/오델로에서."), ::testing::EndsWith("오델로</a>에서."));
  EXPECT_THAT(html("https://example.org/wiki/한옥마을"), ::testing::EndsWith("마을</a>"));
  EXPECT_EQ(html("`https://example.org를`"), "<code>https://example.org를</code>");
}

TEST(Prose, TildesThatDrawAWordOutStrikeNothing) {
  EXPECT_EQ(HtmlOfProse("안녕~~오늘은~~ 좋아!~~또~~"), "안녕~~오늘은~~ 좋아!~~또~~");
  EXPECT_EQ(HtmlOfProse("이건 ~~틀린~~수"), "이건 <del>틀린</del>수");
}

TEST(Prose, RawHtmlIsTextInWrittenMarkdown) {
  EXPECT_EQ(guides::WithHtmlAsText(
                "<div>\n<img onerror=x> `<b>` a < b <https://example.org>\n\n    <i>\n"),
            "&lt;div>\n&lt;img onerror=x> `<b>` a < b <https://example.org>\n\n    <i>\n");
  EXPECT_EQ(guides::WithHtmlAsText("<!-- more -->\nA <!--><b>--> \\\\<b> ![](<my photo.png>)"),
            "<!-- more -->\nA &lt;!-->&lt;b>--> \\\\&lt;b> ![](my%20photo.png)");
  EXPECT_EQ(guides::WithHtmlAsText("- <!-- a --> \\<img> `[a](<b c>)`"),
            "- &lt;!-- a --> \\<img> `[a](<b c>)`");
}

}  // namespace
}  // namespace bokgi::test
