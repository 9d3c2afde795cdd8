#include "tests/support/support.h"

namespace bokgi::test {
namespace {

TEST(Notation, MovesMayBeSpacedNumberedOrRunTogether) {
  for (const char* moves : {"f5d6c3", "1. F5 d6 2.c3", "f5, d6,\n\n# a remark\nC3",
                            "1 f5 1... d6 c3", "ｆ５　ｄ６ ｃ３"}) {
    EXPECT_THAT(GameIn(fmt::format("game: othello\n{}", moves)),
                SameRecord(GameIn("game: othello\nf5 d6 c3")))
        << moves;
  }
}

TEST(Notation, KoreanWordsAreRead) {
  EXPECT_THAT(GameIn("종목: 알까기\n흑: 가\n방식: 꽥할 때까지\n알: 5개\n제한 시간: 20초\n날짜: "
                     "2024년 4월 5일\n결과: 흑승\n기권 백"),
              SameRecord(GameIn("game: alkkagi\nblack: 가\nmode: until-kkwaek\nstones: 5\nclock: "
                                "20\ndate: 2024-04-05\nresult: black\nresign w")));
  EXPECT_EQ(GameIn("종목：오목\n규칙: 일반룰").rule(), v1::RULE_KOREAN);
}

TEST(Notation, APictureIsReadFromTheTop) {
  EXPECT_THAT(GameIn("game: omok\nboard:\n  X . . . .\n  .....\n  .....\n  .....\n  ....O\nc3"),
              SameRecord(GameIn("game: omok\nsize: 5\nsetup: b a5 w e1\nc3")));
}

TEST(Notation, NumbersAreRoundedToSixDecimals) {
  const v1::Shot shot =
      GameIn("game: alkkagi\nb1 velocity 1.0000005, -2.0000004 think 1e-1").shots(0);
  EXPECT_EQ(shot.x(), 1'000'001);
  EXPECT_EQ(shot.y(), -2'000'000);
  EXPECT_EQ(shot.think_us(), 100'000U);
}

TEST(Notation, UnknownKeysAreTagsAndNearMissesAreNoticed) {
  EXPECT_EQ(GameIn("game: omok\nSite: a: b").tags(0).value(), "a: b");
  EXPECT_THAT(ProblemsIn("game: omok\nSite: Seoul"), IsEmpty());
  EXPECT_THAT(ProblemsIn("game: omok\nrules: freestyle"), ElementsAre("assumed@0"));
  EXPECT_THAT(ProblemsIn("game: othello\nrule: anti"), ElementsAre("assumed@0"));
  EXPECT_TRUE(ProblemsIn("game: omok\n방식: 스위스").empty());
}

TEST(Notation, BackslashesThatPeopleTypeStay) {
  EXPECT_EQ(GameIn("game: omok\nevent: C:\\new\\table").event(), "C:\\new\\table");
  EXPECT_EQ(GameIn("game: omok\na1 {a \\} b}").notes(0).comment(), "a } b");
}

TEST(Notation, WhatCannotBeReadIsKeptForRepair) {
  for (const auto& [text, words] : std::vector<std::pair<std::string, std::string>>{
           {"game: omok\na1 oops b2", "oops"},
           {"game: omok\nsize: big\na1", "size: big"},
           {"game: chess\ne4", "chess"},
           {"game: alkkagi\nb1 pul 0,1", "b1 pul 0,1"},
           {"game: omok\na1 {open\nb2", "open"},
           {"game: omok\na1 ) b2", ")"},
           {"game: omok\na1 (b2", "b2"},
           {"game: omok\nblack: x\nblack: y", "black: y"},
           {"game: omok\na1 [wow]", "wow"}}) {
    const Record record = GameIn(text);
    EXPECT_EQ(Validate(record).at(0).code, Code::kSyntax) << text;
    EXPECT_THAT(ToText(record), HasSubstr(words));
    EXPECT_THAT(GameIn(ToText(record)), SameRecord(record));
  }
}

TEST(Notation, ABrokenGameDoesNotCostTheNext) {
  const Collection found = Parse("game: omok\na1 {never closed (\ngame: omok\nb2 {closed}");
  ASSERT_EQ(found.games.size(), 2U);
  EXPECT_THAT(Validate(found.games[1]), IsEmpty());
}

TEST(Notation, DeepTreesNeedNoRecursion) {
  std::string text = "game: omok\nsize: 5\na1 ";
  for (int depth = 0; depth < 30'000; ++depth) text += "(a2 ";
  const Record record = GameIn(text + std::string(30'000, ')'));
  EXPECT_EQ(record.variations_size(), 30'000);
  EXPECT_THAT(Validate(record), IsEmpty());
  EXPECT_EQ(GameIn(ToText(record)).SerializeAsString(), record.SerializeAsString());
}

}  // namespace
}  // namespace bokgi::test
