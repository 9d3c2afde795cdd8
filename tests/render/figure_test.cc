// What figures contain. Expected marks are worked out from the rules.
#include "render/figure/figure.h"

#include <cmath>

#include "tests/render/figures.h"

namespace bokgi::test {
namespace {

std::string StatusOf(const Figure& figure) { return figure.status.value_or(Figure::Status{}).text; }

TEST(OthelloFigure, ShowsLegalMovesAndWhatAMoveWouldFlip) {
  EXPECT_THAT(Signed(MakeFigure(GameIn("game: othello\nc4"), {.legal = true}), Role::kLegal),
              UnorderedElementsAre("c3", "e3", "c5"));
  const Record middle = GameIn("game: othello\ne6f4d3d6e3f6g4c4c6b6d7c3f5d8c5d2b4b5e7a5f7");
  EXPECT_THAT(Signed(MakeFigure(middle, {.preview = "g5"}), Role::kFlip),
              UnorderedElementsAre("e3", "f4", "e5", "f5", "e7", "f6"));
  EXPECT_THROW(MakeFigure(middle, {.preview = "a1"}), Error);
}

TEST(OthelloFigure, NumbersHaveTheColourOfWhoPlayedThem) {
  EXPECT_THAT(Numbered(MakeFigure(GameIn("game: othello\nf5f6e6f4"), {.numbers = true})),
              UnorderedElementsAre("black 1 f5", "white 2 f6", "black 3 e6", "white 4 f4"));
}

TEST(OthelloFigure, APassIsShownAndTakesNoNumber) {
  const Record game = GameIn("game: othello\nf5 f6 d3 g5 h5 h4 f7 h6 pass e7");
  EXPECT_EQ(StatusOf(MakeFigure(game, {.step = 8})), "Black passes; White to move");
  EXPECT_THAT(Numbered(MakeFigure(game, {.numbers = true, .numbers_from = 8})),
              UnorderedElementsAre("white 8 h6", "white 9 e7"));
}

TEST(OmokFigure, MarksForbiddenPointsWithTheirKindAndTheirLines) {
  const Record game = GameIn("game: omok\nsize: 15\nsetup: b h6 h7 i9 j10 w a1 a2 a3 b1");
  const Figure figure = MakeFigure(game, {.forbidden_labels = true, .threats = true});
  EXPECT_THAT(Signed(figure, Role::kForbidden), ElementsAre("h83-3"));
  EXPECT_THAT(Signed(figure, Role::kThree), UnorderedElementsAre("h6", "h8"));
  EXPECT_THAT(Signed(MakeFigure(game, {.forbidden = false}), Role::kForbidden), IsEmpty());
}

TEST(OmokFigure, RingsTheFiveAndKeepsTrueNumbersInARange) {
  const Record game = GameIn("game: omok\nsize: 15\nh8 a1 i8 a2 j8 a3 k8 a4 l8");
  EXPECT_THAT(Signed(MakeFigure(game), Role::kWinning), ElementsAre("h8", "i8", "j8", "k8", "l8"));
  EXPECT_THAT(Signed(MakeFigure(game), Role::kLastMove), ElementsAre("l8"));
  const Figure part = MakeFigure(game, {.numbers = true, .numbers_from = 3, .numbers_to = 4});
  EXPECT_THAT(Numbered(part), UnorderedElementsAre("black 3 i8", "white 4 a2"));
  EXPECT_EQ(part.stones.size(), 4U);
}

TEST(AlkkagiFigure, ShowsPathsGhostsContactsFallsAndTheCall) {
  const Record game =
      GameIn("game: alkkagi\nsetup: b 9.8,10.8 2,2 w 10.4,16.8 3,17\nb1 pull 0,-4.5");
  const Figure figure = MakeFigure(game, {.language = Language::kKorean, .legal = true});
  EXPECT_EQ(figure.banner, "논개타법!");
  EXPECT_EQ(figure.trails.size(), 2U);
  EXPECT_EQ(std::ranges::count(figure.stones, true, &Figure::Stone::is_ghost), 2);
  EXPECT_EQ(Signed(figure, Role::kContact).size(), 1U);
  EXPECT_EQ(Signed(figure, Role::kFall).size(), 2U);
  EXPECT_EQ(Signed(figure, Role::kShooter).size(), 1U);
}

TEST(AlkkagiFigure, MagnifiesATteok) {
  // 6.42 squared over 10 is 4.12, just past the gap of 4.08.
  const Figure figure =
      MakeFigure(GameIn("game: alkkagi\nsetup: b 6.8,9.8 w 6.8,14.8\nb1 velocity 0,6.42"));
  EXPECT_EQ(Signed(figure, Role::kTteok).size(), 1U);
  EXPECT_TRUE(figure.inset);
}

TEST(AnyFigure, TurnsItsStonesMarksAndCoordinatesTogether) {
  const Record game = GameIn("game: omok\nsize: 15\na15");
  const Figure figure = MakeFigure(game, {.marks = {{Shape::kCircle, "b15"}}, .rotate = 90});
  EXPECT_EQ(figure.stones.at(0).at, (Vector{14.5, 0.5}));
  EXPECT_EQ(figure.signs.back().at, (Vector{14.5, 1.5}));
  EXPECT_EQ(std::ranges::min(figure.rows, {}, &Figure::Coordinate::at).text, "a");
  EXPECT_EQ(MakeFigure(game, {.mirror = true}).stones.at(0).at, (Vector{14.5, 0.5}));
}

TEST(AnyFigure, CropsAndFollowsAVariation) {
  const Record game = GameIn("game: omok\nsize: 15\nh8 i9 (g7 [triangle h8] f6) j10");
  EXPECT_EQ(MakeFigure(game, {.crop = "f6:j10"}).view, (Figure::Box{5, 5, 10, 10}));
  EXPECT_LT(MakeFigure(game, {.crop = "auto"}).view.width(), 15);
  const Figure figure = MakeFigure(game, {.step = 2, .variation = 1, .numbers = true});
  EXPECT_THAT(Numbered(figure), UnorderedElementsAre("black 1 h8", "white 2 g7"));
  EXPECT_THAT(Signed(figure, Role::kTriangle), ElementsAre("h8"));
}

TEST(AnyFigure, RefusesWhatDoesNotFitTheGame) {
  const Record game = GameIn("game: othello\nf5");
  EXPECT_THROW(MakeFigure(game, {.step = 2}), Error);
  EXPECT_THROW(MakeFigure(game, {.variation = 1}), Error);
  EXPECT_THROW(MakeFigure(game, {.marks = {{Shape::kCircle, "k9"}}}), Error);
  EXPECT_THROW(MakeFigure(game, {.crop = "a1"}), Error);
  EXPECT_THROW(MakeFigure(game, {.rotate = 45}), Error);
}

TEST(AlkkagiFigure, AWatchedShotShowsWhatIsKnown) {
  const std::string game =
      "game: alkkagi\nphysics: observed\nsetup: b j4 w j16 c16 r16\nb1 velocity 0,15 fell w1";
  const Figure seen = MakeFigure(GameIn(game + " rest b1 11,13 w2 3,17"));
  EXPECT_EQ(seen.trails.size(), 2U);
  const Figure start_only = MakeFigure(GameIn(game));
  EXPECT_EQ(start_only.stones.size(), 4U);
  EXPECT_THAT(start_only.trails, IsEmpty());
  for (const Figure& figure : {seen, start_only}) {
    for (const Role role : {Role::kShooter, Role::kAim, Role::kFellFrom})
      EXPECT_EQ(Signed(figure, role).size(), 1U);
  }
}

TEST(AlkkagiFigure, APreviewMayBeFoundFromThePositionShown) {
  const Record game = GameIn("game: alkkagi\nradius: 0.6\nb1 pull 0,-1");
  const Figure figure = MakeFigure(game, {.preview = "w find nongae"});
  EXPECT_EQ(Signed(figure, Role::kPull).size(), 1U);
  EXPECT_EQ(figure.stone_radius, 0.6);
  EXPECT_THAT([&] { MakeFigure(game, {.preview = "w1 aim b9"}); },
              ::testing::ThrowsMessage<Error>(HasSubstr("b9 is not on")));
}

}  // namespace
}  // namespace bokgi::test
