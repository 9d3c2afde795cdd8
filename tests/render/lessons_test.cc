// The marks that a lesson asks the referee for. Expected ones are worked out from the rules.
#include <bit>

#include "games/othello/disc_kinds.h"
#include "games/othello/position.h"
#include "games/random.h"
#include "tests/render/figures.h"

namespace bokgi::test {
namespace {

using ::testing::SizeIs;

// White takes a1 with move 12, and the top edge as far as d1 with move 22.
constexpr std::string_view kCornerLost =
    "game: othello\nblack: Sample A\nwhite: Sample B\n"
    "c4 e3 f3 c3 f5 b4 b2 d2 d3 e2 c2 a1 c5 b5 a4 b3 c6 a6 c1 b1 f2 d1";

Figure RenjuFigure(std::string_view setup, const FigureOptions& options) {
  return MakeFigure(GameIn(fmt::format("game: omok\nsize: 15\nsetup: {}", setup)), options);
}

TEST(OthelloLesson, StableDiscsGrowFromACorner) {
  const Record game = GameIn(kCornerLost);
  EXPECT_THAT(Signed(MakeFigure(game, {.step = 11, .stable = true}), Role::kStable), IsEmpty());
  EXPECT_THAT(Signed(MakeFigure(game, {.stable = true}), Role::kStable),
              UnorderedElementsAre("a1", "b1", "c1", "d1"));
}

TEST(OthelloLesson, NoStableDiscIsEverFlipped) {
  Random random(17);
  int marked = 0;
  for (int game = 0; game < 200; ++game) {
    BySide<othello::Bits> promised{};
    for (othello::Position position; !position.over();) {
      const othello::Bits stable = othello::UnflippableDiscs(position.own(), position.other());
      for (const Side side : {Side::kBlack, Side::kWhite})
        promised[side] |= stable & position.discs()[side];
      position.Play(othello::BitOf(random.Pick(othello::PointsOf(position.legal()))));
      ASSERT_EQ(promised.black & position.discs().white, 0U);
      ASSERT_EQ(promised.white & position.discs().black, 0U);
    }
    marked += std::popcount(promised.black | promised.white);
  }
  EXPECT_GT(marked, 200 * 40);
}

TEST(OthelloLesson, OnlyDiscsThatAreWalledInAreNoFrontier) {
  const Figure figure = MakeFigure(GameIn(kCornerLost), {.frontier = true});
  EXPECT_THAT(Signed(figure, Role::kFrontier), SizeIs(26 - 6));
  for (const char* inner : {"c1", "c2", "c3", "c4", "d3", "d4"})
    EXPECT_THAT(Signed(figure, Role::kFrontier), Not(::testing::Contains(inner)));
}

TEST(OthelloLesson, ATakenCornerHasNoXSquare) {
  const Figure figure = MakeFigure(GameIn(kCornerLost), {.corners = true});
  EXPECT_THAT(Signed(figure, Role::kHighlight), UnorderedElementsAre("h1", "a8", "h8"));
  EXPECT_THAT(Signed(figure, Role::kLabel),
              UnorderedElementsAre("g2X", "g1C", "h2C", "b7X", "a7C", "b8C", "g7X", "h7C", "g8C"));
}

TEST(OthelloLesson, AnEarlyXSquareIsTheWorstMove) {
  const Figure figure = MakeFigure(GameIn(kCornerLost), {.step = 6, .values = true});
  EXPECT_THAT(Signed(figure, Role::kValue),
              ::testing::Contains(::testing::MatchesRegex("b2−[1-6][0-9]")));
  EXPECT_EQ(Signed(figure, Role::kValue).size() + Signed(figure, Role::kBestValue).size(), 5U);
}

// Black's e3 is the only move that takes White's last discs.
TEST(OthelloLesson, TheBestLineIsNumbered) {
  const Record game = GameIn("game: othello\nf5 d6 c5 f6 e7 f4 g5 e6");
  EXPECT_THAT(Numbered(MakeFigure(game, {.best_line = true})), ElementsAre("black 1 e3"));
  EXPECT_THAT(Signed(MakeFigure(game, {.values = true}), Role::kBestValue), ElementsAre("e3+64"));
}

TEST(OmokLesson, AFalseThreeShowsTheStonesOrTheEdgeInItsWay) {
  const FigureOptions at_h8 = {.preview = "h8", .false_threes = true};
  const Figure blocked = RenjuFigure("b h6 h7 i9 j10 w f6 l12", at_h8);
  EXPECT_THAT(Signed(blocked, Role::kFalseThree), SizeIs(1));
  EXPECT_THAT(Signed(blocked, Role::kObstacle), UnorderedElementsAre("f6", "l12"));
  const Figure cramped = RenjuFigure("b b8 c8 w f8", {.preview = "d8", .false_threes = true});
  EXPECT_THAT(Signed(cramped, Role::kWall), SizeIs(1));
  EXPECT_THROW(RenjuFigure("b h6 h7 w a1", at_h8), Error);
}

TEST(OmokLesson, AFalseThreeShowsThePointThatIsForbidden) {
  const FigureOptions at_h8 = {.preview = "h8", .false_threes = true};
  EXPECT_THAT(Signed(RenjuFigure("b e8 i8 j8 w l8", at_h8), Role::kForbidden),
              ::testing::Contains("f86+"));
  const Figure figure = RenjuFigure("b i8 j8 g9 g10 g11 w l8 g12", at_h8);
  EXPECT_THAT(Signed(figure, Role::kForbidden), ::testing::Contains("g84-4"));
  EXPECT_THAT(figure.notes, ::testing::Contains(HasSubstr("g8 would be forbidden")));
}

TEST(OmokLesson, TwoFoursInOneLineAreDrawnApart) {
  EXPECT_THAT(Signed(RenjuFigure("b e8 g8 i8 k8 w a1", {.threats = true}), Role::kBracket),
              UnorderedElementsAre("e8", "k8"));
}

TEST(OmokLesson, AWinningLineEndsInFive) {
  const Figure figure = RenjuFigure("b e8 f8 g8 h9 h10 w d8 f10 j9 g6 j6", {.best_line = true});
  EXPECT_THAT(Numbered(figure), ::testing::IsSupersetOf({"black 1 h8", "white 2 i8"}));
  EXPECT_THAT(Numbered(figure), SizeIs(5));
  EXPECT_THAT(Signed(figure, Role::kWinning), SizeIs(5));
  EXPECT_THROW(RenjuFigure("b h8 w a1", {.best_line = true}), Error);
}

TEST(OmokLesson, AWinWithSixIsNotCalledAFive) {
  const Record game = GameIn("game: omok\nfirst: white\nsetup: w e8 f8 g8 i8 j8 b a1\nh8");
  const Figure figure = MakeFigure(game, {.status = true});
  EXPECT_THAT(figure.status.value_or(Figure::Status{}).text, HasSubstr("White wins"));
  EXPECT_THAT(figure.status.value_or(Figure::Status{}).text, Not(HasSubstr("five")));
  EXPECT_THAT(figure.description, Not(HasSubstr("five")));
}

TEST(AnyLesson, NamesThePlayers) {
  const Figure figure = MakeFigure(GameIn(kCornerLost), {.players = true});
  EXPECT_EQ(figure.players.value_or(Figure::Players{}).names.white, "Sample B");
}

TEST(AnyLesson, AMarkTakesRangesSeveralPointsAndAColour) {
  const Record game =
      GameIn("game: othello\nc4 [label b2 g2 X] [빨강 highlight a1:c1] [label h8 a b]");
  const Figure figure = MakeFigure(game);
  EXPECT_THAT(Signed(figure, Role::kLabel), UnorderedElementsAre("b2X", "g2X", "h8a b"));
  EXPECT_THAT(Signed(figure, Role::kHighlight), UnorderedElementsAre("a1", "b1", "c1"));
  for (const Figure::Sign& sign : figure.signs)
    EXPECT_EQ(sign.colour == MarkColour::kRed, sign.role == Role::kHighlight);
  EXPECT_THAT(GameIn(ToText(game)), SameRecord(game));
}

TEST(AnyLesson, ALabelThatStartsLikeAPlaceReadsBack) {
  Record game = GameIn("game: othello\nc4 [label b2 X]");
  game.mutable_notes(0)->mutable_marks(0)->set_text("g2 X");
  EXPECT_THAT(GameIn(ToText(game)), SameRecord(game));
}

}  // namespace
}  // namespace bokgi::test
