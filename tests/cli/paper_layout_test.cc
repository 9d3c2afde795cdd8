// Where Poppler finds each word of an event's PDFs.
#include "core/base/numbers.h"
#include "core/base/strings.h"
#include "tests/support/program.h"

namespace bokgi::test::paper_layout_test {
namespace {

struct PlacedWord {
  std::string text;
  double left = 0;
  double top = 0;
  double right = 0;
  double bottom = 0;
};

struct Page {
  double width = 0;
  double height = 0;
  std::vector<PlacedWord> words{};
};

// A line of pdftotext's XML has its figures between quotes.
std::vector<Page> PagesIn(std::string_view xml) {
  std::vector<Page> pages;
  for (const std::string_view line : Split(xml, '\n')) {
    const std::vector<std::string_view> parts = Split(line, '"');
    const auto figure = [&](std::size_t i) {
      return ParseDouble(parts.at(2 * i + 1)).value_or(-1);
    };
    if (Contains(line, "<page ")) pages.push_back({figure(0), figure(1)});
    if (Contains(line, "<word "))
      pages.back().words.push_back(
          {std::string(parts.back()), figure(0), figure(1), figure(2), figure(3)});
  }
  return pages;
}

// A word's box is taller than its ink, so the lines of a paragraph may touch.
bool Overlap(const PlacedWord& a, const PlacedWord& b) {
  const double across = std::min(a.right, b.right) - std::max(a.left, b.left);
  const double down = std::min(a.bottom, b.bottom) - std::max(a.top, b.top);
  return across > 1 && down > 0.3 * std::min(a.bottom - a.top, b.bottom - b.top);
}

std::vector<std::string> FaultsOf(const Page& page) {
  constexpr double kUnprintable = 14;  // 5 mm
  std::vector<std::string> faults;
  for (const PlacedWord& word : page.words) {
    if (std::min({word.left, word.top, page.width - word.right, page.height - word.bottom}) <
        kUnprintable)
      faults.push_back("clipped: " + word.text);
    for (const PlacedWord& other : page.words) {
      if (&word < &other && Overlap(word, other)) faults.push_back(word.text + " on " + other.text);
    }
  }
  return faults;
}

// NOLINTNEXTLINE(misc-multiple-inheritance): this is how GoogleTest gives a fixture a parameter.
class PaperLayout : public Program, public ::testing::WithParamInterface<const char*> {
 protected:
  void SetUp() override {
    std::string list = "name,club\n";
    std::string results = "event,date,round,black,white,result\n";
    const auto name = [](int i) {
      return i % 3 == 0 ? fmt::format("Sample with a very long double-barrelled name {}x", 7 * i)
                        : fmt::format("예시 선수 {}번", 7 * i);
    };
    constexpr int kPlayers = 44;
    for (int i = 0; i < kPlayers; ++i)
      list += fmt::format("{},아주 이름이 긴 예시 초등학교 {}반\n", name(i), i % 5);
    for (int round = 1; round <= 6; ++round) {
      for (int i = 0; i < kPlayers / 2; ++i)
        results += fmt::format("The sample league's day {0},2024-0{0}-20,{0},{1},{2},{3}\n", round,
                               name(i), name(kPlayers / 2 + (i + round) % (kPlayers / 2)),
                               (i + round) % 3 == 0 ? "0-1" : "1-0");
    }
    scratch.Write("list.csv", list);
    scratch.Write("results.csv", results);
  }
};

TEST(PaperLayoutCheck, FindsAnOverlapAndAWordAtTheEdge) {
  EXPECT_THAT(
      FaultsOf({200, 200, {{"a", 20, 20, 60, 30}, {"b", 50, 22, 90, 32}, {"c", 20, 185, 60, 195}}}),
      ElementsAre("a on b", "clipped: c"));
}

TEST_P(PaperLayout, NoWordOverlapsAnotherOrIsClipped) {
  for (const char* language : {"en", "ko"}) {
    Output(
        fmt::format("bokgi {} a.pdf --lang {} --title 'The twenty-fifth open championship of the "
                    "sample schools, 예시 학교 대항전'",
                    GetParam(), language));
    const std::vector<Page> pages = PagesIn(Output("pdftotext -bbox a.pdf -"));
    EXPECT_THAT(pages, Not(IsEmpty()));
    for (const Page& page : pages) {
      EXPECT_THAT(page.words, Not(IsEmpty()));
      EXPECT_THAT(FaultsOf(page), IsEmpty()) << language << ", page " << &page - pages.data() + 1;
    }
  }
}

INSTANTIATE_TEST_SUITE_P(
    Events, PaperLayout,
    ::testing::Values(
        "pair --players list.csv --game othello -o",
        "pair --players list.csv --game alkkagi --system knockout -o",
        "score results.csv --players list.csv -o", "score samples/results/school.csv --knockout -o",
        "score samples/records/tournament.txt -o",
        "score results.csv --players list.csv --signed-by 'The sample committee' --certificates",
        "rate results.csv -o", "rate results.csv --engines -o"));

}  // namespace
}  // namespace bokgi::test::paper_layout_test
