// Scoring through the public headers. Expected values are worked out from docs/scoring.md.
#include <algorithm>
#include <cmath>
#include <string>
#include <utility>
#include <vector>

#include "tests/support/support.h"

namespace bokgi::test::api_score_test {
namespace {

Scores ScoreText(std::string table, const ScoreOptions& options = {}) {
  return bokgi::Score({.contents = {{"a.csv", std::move(table)}}}, options);
}

// "1 A 2, 2 B 0"
std::string StandingsOf(const ScoreTable& table) {
  std::string text;
  for (const Placing& row : table.rows)
    text += fmt::format("{}{} {} {}", text.empty() ? "" : ", ", row.rank, row.name, row.points);
  return text;
}

double RatingGap(const std::string& rows, RatingMethod method) {
  const ScoreTable table =
      ScoreText("black,white,result\n" + rows, {.ranking = {.rating = method}}).tables.at(0);
  const double first = table.rows.at(0).rating.value_or(Rating{}).elo;
  const double second = table.rows.at(1).rating.value_or(Rating{}).elo;
  EXPECT_NEAR(first + second, 2 * 1600, 0.01);
  return first - second;
}

// Two players' likeliest gap is 400 log10(wins / losses).
TEST(ScoreApi, GomocupsRatingsCountADrawTwiceAndAddTwoMore) {
  const std::string rows = "A,B,1-0\nB,A,0-1\nA,B,1-0\nB,A,1-0\nA,B,1/2\n";
  EXPECT_NEAR(RatingGap(rows, RatingMethod::kMaximumLikelihood), 400 * std::log10(3.5 / 1.5), 0.01);
  // The draw gives each a win, and so does each of the 5 (1/5 + 1/5) that are added.
  EXPECT_NEAR(RatingGap(rows, RatingMethod::kGomocup), 400 * std::log10(6.0 / 4), 0.01);
  EXPECT_NEAR(RatingGap("A,B,1-0\n", RatingMethod::kGomocup), 400 * std::log10(3.0 / 2), 0.01);
}

TEST(ScoreApi, TheStonesTiebreakIsTheirsThatFellLessOnesOwn) {
  const ScoreTable table = ScoreText(
                               "black,white,result,black_left,white_left\n"
                               "A,B,black,5,0\nB,C,black,1,0\nC,A,black,3,0\n",
                               {.ranking = {.tiebreaks = std::vector{Tiebreak::kStones}}})
                               .tables.at(0);
  EXPECT_EQ(StandingsOf(table), "1 A 1, 1 C 1, 3 B 1");
  EXPECT_THAT(table.rows.at(0).tiebreaks, ElementsAre(5 - 3));
  EXPECT_THAT(table.rows.at(1).tiebreaks, ElementsAre(3 - 1));
  EXPECT_THAT(table.rows.at(2).tiebreaks, ElementsAre(1 - 5));
}

TEST(ScoreApi, EachEventMayHaveATableOfItsOwn) {
  const std::string rows =
      "event,black,white,result\nSpring,A,B,1-0\nWinter,B,A,1-0\nWinter,B,C,1-0\n";
  const Scores apart = ScoreText(rows, {.by_event = true});
  ASSERT_EQ(apart.tables.size(), 2U);
  EXPECT_EQ(apart.tables[0].event, "Spring");
  EXPECT_EQ(StandingsOf(apart.tables[0]), "1 A 1, 2 B 0");
  EXPECT_EQ(apart.tables[1].event, "Winter");
  EXPECT_EQ(StandingsOf(apart.tables[1]), "1 B 2, 2 A 0, 2 C 0");
  EXPECT_EQ(StandingsOf(ScoreText(rows).tables.at(0)), "1 B 2, 2 A 1, 3 C 0");
}

TEST(ScoreApi, AliasesMergeSpellingsInEachFormOfTheirFile) {
  const Scratch scratch;
  for (const char* list : {"Sample A, S. A, 예시 가\n", "S. A -> Sample A\n예시 가 -> Sample A\n",
                           "alias,name\nS. A,Sample A\n예시 가,Sample A\n"}) {
    const Scores scores =
        ScoreText("black,white,result\nS. A,B,1-0\nB,예시 가,0-1\nSample A,B,1/2\n",
                  {.aliases = ReadAliases(scratch.Write("aliases.txt", list))});
    EXPECT_EQ(StandingsOf(scores.tables.at(0)), "1 Sample A 2.5, 2 B 0.5") << list;
  }
}

TEST(ScoreApi, TheAuditNamesARemedyAndNoFlag) {
  const Audit audit = ScoreText("black,white,result,moves\nA,B,1-0,f5d6\nA,B,1-0,f5d6\n").audit;
  const auto item = std::ranges::find(audit.items, "duplicate", &AuditItem::kind);
  ASSERT_NE(item, audit.items.end());
  EXPECT_EQ(item->remedy, Remedy::kDropRepeats);
  EXPECT_EQ(item->place.index, 2);
  EXPECT_THAT(item->action.english + item->action.korean, Not(HasSubstr("--")));
}

}  // namespace
}  // namespace bokgi::test::api_score_test
