#include "tests/support/support.h"

namespace bokgi::test {
namespace {

std::string Watched(std::string_view rest) {
  return fmt::format("game: alkkagi\nphysics: observed\n{}", rest);
}

TEST(Alkkagi, SpeedBoundsMayBePassedByRoundingOnly) {
  const auto at_speed = [](const char* speed) {
    return ProblemsIn(fmt::format("game: alkkagi\nb1 velocity 0,{}", speed));
  };
  EXPECT_THAT(at_speed("19.00001"), IsEmpty());
  EXPECT_THAT(at_speed("1.13999"), IsEmpty());
  EXPECT_THAT(at_speed("19.000011"), ElementsAre("bad-shot@1"));
  EXPECT_THAT(at_speed("1.139989"), ElementsAre("bad-shot@1"));
  EXPECT_THAT(ProblemsIn("game: alkkagi\nb1 pull 0,-9000000000000"), IsEmpty());
}

TEST(Alkkagi, SettingsOutOfRangeAreABadSetup) {
  for (const char* line : {"stones: 6", "best-of: 2", "friction: 0.4", "friction: 51",
                           "restitution: 0", "restitution: 1.1", "setup: b 1,1",
                           "setup: b 1,1 w 19.600001,1", "setup: b 1,1 w 1.919997,1"}) {
    EXPECT_THAT(ProblemsIn(fmt::format("game: alkkagi\n{}", line)), ElementsAre("bad-setup@0"))
        << line;
  }
  EXPECT_THAT(ProblemsIn("game: alkkagi\nsetup: b 0,0 w 0.919998,0 19.6,19.6"), IsEmpty());
  EXPECT_THAT(ProblemsIn("game: alkkagi\nphysics-version: 2"), ElementsAre("unsupported@0"));
}

TEST(Alkkagi, StatementsAboutASimulatedShotAreChecked) {
  const auto stating = [](const char* words) {
    return ProblemsIn(
        fmt::format("game: alkkagi\nsetup: b 5,9.8 w 10,9.8\nb1 velocity 10,0 {}", words));
  };
  EXPECT_THAT(stating("fell none rest b1 9.0948,9.8 w1 15.3428,9.8"), IsEmpty());
  for (const char* wrong :
       {"rest b1 9.0948,9.8", "rest none", "fell w1", "tteok b1 w1", "digest 0"}) {
    EXPECT_THAT(stating(wrong), ElementsAre("physics-mismatch@1")) << wrong;
  }
}

TEST(Alkkagi, AWatchedShotMustMakeSense) {
  for (const char* shot :
       {"b1", "b fell w8", "b fell w1 w1", "b fell b1 rest b1 1,1", "b fell none rest b1 20,1",
        "b fell none tteok b1 b2", "b fell w w w w w w w w"}) {
    EXPECT_THAT(ProblemsIn(Watched(shot)), ElementsAre("bad-shot@1")) << shot;
  }
  EXPECT_EQ(Joined(LastBoard<AlkkagiStep>(Watched("b fell w w1")).fell), "w1 w2");
}

TEST(Alkkagi, PositionsStayUnknownUntilTheNextSet) {
  const std::string game = Watched("best-of: 3\nb fell none\nw fell none rest w1 9,9\n");
  EXPECT_FALSE(LastBoard<AlkkagiStep>(game).stones.at(0).at);
  EXPECT_TRUE(LastBoard<AlkkagiStep>(game + "award w\nw fell none rest none").stones.at(0).at);
}

TEST(Alkkagi, EitherSideMayStartAWatchedRematchOnly) {
  const std::string emptied = Watched("setup: b 1,1 w 9,9\nb fell b w\n");
  EXPECT_EQ(OutcomeOf(emptied + "b fell w"), "black knockout");
  EXPECT_EQ(OutcomeOf(emptied + "w fell b w\nw fell b"), "white knockout");
  EXPECT_THAT(ProblemsIn("game: alkkagi\nsetup: b 18,18 w 19,18.6\nb1 velocity 19,0\nb1 pull 0,-1"),
              ElementsAre("out-of-turn@2"));
}

TEST(Alkkagi, TheEventThatBeginsASetOrARematchGivesItsBoard) {
  const auto laid_after = [](const std::string& events) {
    return LastBoard<AlkkagiStep>(Watched("best-of: 3\nsetup: b 1,1 3,3 w 9,9\n" + events))
        .next_stones.size();
  };
  EXPECT_EQ(laid_after(""), 0U);
  EXPECT_EQ(laid_after("b fell b"), 0U);
  EXPECT_EQ(laid_after("b fell b b w"), 2U);
  EXPECT_EQ(laid_after("b fell w"), 3U);
  EXPECT_EQ(laid_after("award w"), 3U);
  EXPECT_EQ(laid_after("b fell w\nw fell none"), 0U);
  EXPECT_EQ(laid_after("b fell w\naward b"), 0U);
}

TEST(Alkkagi, ARematchBreaksARunOfKkwaek) {
  EXPECT_EQ(Joined(LastBoard<AlkkagiStep>(
                       Watched("setup: b 1,1 3,3 w 9,9\nb fell b\nw fell b w\nb fell b"))
                       .calls),
            "kkwaek");
}

TEST(Alkkagi, TheTurnsClockRoundsMotionUpToAMillisecond) {
  const auto next_after = [](const char* times) {
    return LastStep(Watched(fmt::format("mode: until-kkwaek\nb fell none {}", times))).next;
  };
  EXPECT_EQ(next_after("think 29 seconds 0.999"), Side::kBlack);
  EXPECT_EQ(next_after("think 29 seconds 0.999001"), Side::kWhite);
  // 0.4 s of motion is 400 ms, whatever the binary fraction says.
  EXPECT_EQ(LastStep("game: alkkagi\nmode: until-kkwaek\nb1 velocity 0,2 think 29.599").next,
            Side::kBlack);
}

TEST(Alkkagi, SetsAlternateFromWhoeverIsFirst) {
  EXPECT_EQ(LastStep(Watched("best-of: 3\nfirst: white\naward w")).next, Side::kBlack);
  EXPECT_EQ(LastStep(Watched("best-of: 3\nfirst: white\naward w\naward b")).next, Side::kWhite);
  EXPECT_EQ(OutcomeOf(Watched("best-of: 3\naward w\naward w")), "white awarded");
}

TEST(Alkkagi, CommentaryAnnouncesCallsAndTellsNewTteokFromStanding) {
  EXPECT_EQ(Commentary(LastStep(Watched("b3 fell w2 w5")), Language::kKorean),
            "흑 b3: 일타이피! w2, w5 낙하");
  EXPECT_EQ(Commentary(LastStep(Watched("b3 fell w w w w")), Language::kKorean),
            "흑 b3: 일타사피! w1, w2, w3, w4 낙하");
  const std::string formed = "game: alkkagi\nsetup: b 5,9.8 w 10,9.8 18,18\nb1 velocity 6.42,0\n";
  EXPECT_THAT(Commentary(LastStep(formed)), HasSubstr("Tteok! b1 and w1"));
  EXPECT_THAT(Commentary(LastStep(formed + "w2 velocity -2,0")),
              HasSubstr("b1 and w1 are still tteok"));
}

}  // namespace
}  // namespace bokgi::test
