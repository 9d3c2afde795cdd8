// Shots that are found or aimed. The referee says whether each has the call that was asked for.
#include <string>

#include "tests/support/support.h"

namespace bokgi::test::intent_test {
namespace {

std::string WhyRefused(std::string_view text) {
  std::string why;
  ValidateAll({.contents = {{"a.txt", std::string(text), "text"}},
               .on_problem = [&](const Problem& problem) { why += problem.message.english; }});
  return why;
}

TEST(Find, GivesEachCallAsTheHeadlineInBothLanguagesAndUnderEitherLaw) {
  const std::vector<std::pair<std::string, Call>> wishes = {
      {"find nongae", Call::kNongae},    {"찾기 논개타법", Call::kNongae},
      {"find kkwaek", Call::kKkwaek},    {"찾기 병살타", Call::kByeongsal},
      {"find ilta-ipi", Call::kIltaIpi}, {"find 떡", Call::kTteok}};
  for (const std::string header : {"game: alkkagi\nb6 ", "game: alkkagi\ndrag: 0.6\nb6 "}) {
    for (const auto& [words, call] : wishes) {
      const auto step = LastBoard<AlkkagiStep>(header + words);
      ASSERT_THAT(step.calls, Not(IsEmpty())) << header << words;
      EXPECT_EQ(step.calls.front(), call) << header << words;
      EXPECT_EQ(step.stone, (StoneId{Side::kBlack, 6}));
    }
  }
}

TEST(Find, CountsTheStonesOfANumberedCall) {
  EXPECT_EQ(Joined(LastBoard<AlkkagiStep>("game: alkkagi\nb find 일타삼피").calls), "ilta-dapi");
  EXPECT_EQ(LastBoard<AlkkagiStep>("game: alkkagi\nb find ilta-sampi").fell.size(), 3U);
  EXPECT_EQ(OutcomeOf("game: alkkagi\nsetup: b j4 w j16\nb find best"), "black knockout");
}

TEST(Find, ListsTheCallsThatCanBeHad) {
  // With one stone a side, no call of two stones is possible.
  EXPECT_EQ(WhyRefused("game: alkkagi\nsetup: b j4 w j16\nb find ilta-ipi"),
            "Black has no ilta-ipi here; what can be had is nongae, kkwaek, tteok");
}

TEST(Aim, GoesTowardAStoneAPlaceOrAnAngle) {
  const std::string header = "game: alkkagi\nsetup: b k4 w n8\n";
  EXPECT_EQ(ToText(GameIn(header + "b1 aim w1 power 50%")),
            "game: alkkagi\nsetup: b 10.8,3.8 w 13.8,7.8\nb1 velocity 5.7,7.6\n");
  for (const char* words : {"b1 aim 90 power 80%", "b1 조준 90도 세기 80%", "b1 power 80% aim k16"})
    EXPECT_EQ(LastBoard<AlkkagiStep>(header + words).velocity, (Vector{0, 15.2})) << words;
}

TEST(Aim, UsesThePositionOfItsOwnLineAndOfALiveGame) {
  // b1 slides 0.361 at a tenth of the power.
  const std::string header = "game: alkkagi\nsetup: b j4 w j16\n";
  const Record record =
      GameIn(header + "b1 aim 0 power 10%\n(b1 aim 180 power 10%\nw1 aim b1)\nw1 aim b1");
  EXPECT_GT(record.shots(1).x(), 0);
  EXPECT_EQ(record.variations(0).shots(1).x(), -record.shots(1).x());
  Recorder live(GameIn(header));
  EXPECT_EQ(live.Play("b1 aim 0 power 10%"), std::nullopt);
  EXPECT_EQ(live.Play("w1 aim b1"), std::nullopt);
  EXPECT_EQ(live.record().shots(1).x(), record.shots(1).x());
}

TEST(Aim, WhatCannotBeWorkedOutIsRefused) {
  for (const char* words :
       {"b aim w2", "b3 aim b3", "b3 aim w9", "b3 power 50%", "b3 aim w2 power 80",
        "b3 aim w2 power 1%", "b3 aim w2 velocity 0,5", "b find nongae power 50%", "b9 find best",
        "physics: observed\nb find best"})
    EXPECT_THAT(ProblemsIn(std::string("game: alkkagi\n") + words), ElementsAre("syntax@1"))
        << words;
}

}  // namespace
}  // namespace bokgi::test::intent_test
