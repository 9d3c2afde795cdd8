// What the reports draw: a rating list's plots, and an exploration's shares.
#include "bokgi/pages.h"
#include "render/shares.h"
#include "tests/render/figures.h"

namespace bokgi::test::reports_test {
namespace {

using ::testing::AllOf;
using ::testing::Optional;

RatingList TwoEvents(const RateOptions& options = {}) {
  return Rate({.contents = {{"a.csv",
                             "event,date,black,white,result\nSpring,2024-03-20,<A>,B,1-0\n"
                             "Summer,2024-06-20,<A>,C,1-0\n"}}},
              options);
}

const RatingPlot& PlotOf(const Report& report) {
  const auto is_plot = [](const Section& it) {
    return std::holds_alternative<RatingPlot>(it.drawing);
  };
  return std::get<RatingPlot>(std::ranges::find_if(report.sections, is_plot)->drawing);
}

TEST(RatingReport, PlotsEachPlayerFromTheirFirstEventOn) {
  const RatingList list = TwoEvents();
  const Report report = ReportOf(list);
  const RatingPlot& plot = PlotOf(report);
  EXPECT_THAT(plot.events, ElementsAre("Spring", "Summer"));
  const auto history_of = [&](const char* name) {
    return std::ranges::find(plot.players, name, &PlottedRating::name)->history;
  };
  // Everyone starts at 1600, and B did not play in summer.
  EXPECT_THAT(history_of("<A>"),
              ElementsAre(1600, Optional(::testing::Gt(1600)), list.players[0].rating));
  EXPECT_THAT(history_of("C"), ElementsAre(std::nullopt, 1600, Optional(::testing::Lt(1600))));
  EXPECT_EQ(history_of("B").at(1), history_of("B").at(2));
}

TEST(RatingReport, GivesEnginesIntervalsInPlaceOfLines) {
  const RatingList list = TwoEvents({.are_engines = true});
  const Report report = ReportOf(list);
  EXPECT_THAT(PlotOf(report).events, IsEmpty());
  EXPECT_DOUBLE_EQ(PlotOf(report).players.at(0).margin, 1.96 * list.players[0].deviation);
  EXPECT_THAT(ReportAsHtml(report), AllOf(HasSubstr("95% intervals"), HasSubstr("<svg")));
}

TEST(RatingReport, HasEachPlayerInEachFormAsText) {
  const Report report = ReportOf(TwoEvents({.title = "<b>List"}));
  EXPECT_THAT(ReportAsText(report), ::testing::ContainsRegex("1 +<A> .* \\+[0-9]+ +\\+[0-9]+\n"));
  EXPECT_THAT(ReportAsHtml(report),
              AllOf(HasSubstr("<td>&lt;A&gt;</td>"), HasSubstr("<svg"), Not(HasSubstr("<b>List"))));
  EXPECT_THAT(ReportAsPdf(report).bytes, ::testing::StartsWith("%PDF"));
  for (const std::string& file : {ReportAsCsv(report), ReportAsWorkbook(report)})
    EXPECT_EQ(ParseEntryList(file).players.size(), 3U);
}

TEST(RatingReport, OfNobodyHasNoPlot) {
  EXPECT_THAT(ReportAsHtml(ReportOf(RatingList())), Not(HasSubstr("<svg")));
}

TEST(Shares, StandOnTheirSquaresWithTheMostPlayedApart) {
  const Exploration found = Explore({.contents = {{"a.moves", "f5d6\nf5d6c3\nf5d6c5\nf5f6\n"}}},
                                    {.position = GameIn("f5"), .depth = 2, .least_games = 1});
  const Figure figure = FigureOfShares(found, found.trees.at(0), Language::kEnglish);
  EXPECT_THAT(Signed(figure, Role::kBestValue), ElementsAre("d675"));
  EXPECT_THAT(Signed(figure, Role::kValue), ElementsAre("f625"));
  EXPECT_THAT(DrawShares(found, PictureFormat::kSvg).bytes, HasSubstr("Percent of 4 games"));
}

}  // namespace
}  // namespace bokgi::test::reports_test
