// Editing a game's variations, comments and marks.
#include "app/service/tree_editor.h"

#include <fmt/format.h>

#include <string_view>
#include <utility>

#include "records/record/line.h"
#include "records/referee/steps.h"
#include "tests/support/support.h"

namespace bokgi::test::tree_editor_test {
namespace {

Record Othello(std::string_view moves) {
  return Parse(fmt::format("game: othello\n{}", moves)).games.at(0);
}

TEST(TreeEditor, FollowsWhatIsThereAndBranchesForTheRest) {
  TreeEditor game(Othello("f5 d6 (f6 e6) c3"), 0, 1);
  game.Play("f6", /*extends=*/false);
  EXPECT_EQ(std::pair(game.variation(), game.step()), std::pair(1, 2));
  EXPECT_EQ(game.record().variations_size(), 1);
  game.Play("c4", /*extends=*/false);
  EXPECT_EQ(MovesOf(game.record()), "f5 d6 c3");
  EXPECT_EQ(MovesOf(LineOf(game.record(), game.variation())), "f5 f6 c4");
  EXPECT_THROW(game.Play("a1", /*extends=*/false), Error);
}

TEST(TreeEditor, AMoveAtTheEndChangesTheGameOnlyIfItIsToGrow) {
  for (const bool extends : {false, true}) {
    TreeEditor game(Othello("f5"), 0, 1);
    game.Play("d6", extends);
    EXPECT_EQ(MovesOf(game.record()), extends ? "f5 d6" : "f5");
  }
}

TEST(TreeEditor, RemovesAVariationWithAllThatBranchesFromIt) {
  TreeEditor game(Othello("f5 d6 (f6 e6 (c4)) (f4 e3) c3"), 1, 3);
  game.RemoveVariation();
  EXPECT_EQ(ToText(game.record()), ToText(Othello("f5 d6 (f4 e3) c3")));
  EXPECT_EQ(std::pair(game.variation(), game.step()), std::pair(0, 1));
  EXPECT_THROW(game.RemoveVariation(), Error);
}

TEST(TreeEditor, AMarkReplacesAnotherAndTakesItselfAway) {
  TreeEditor game(Othello("f5 {old} [circle a1] d6"), 0, 1);
  game.SetComment("new");
  game.ToggleMarks("square a1");
  game.ToggleMarks("cross b2");
  game.ToggleMarks("cross b2");
  EXPECT_EQ(ToText(game.record()), ToText(Othello("f5 {new} [square a1] d6")));
}

TEST(TreeEditor, APromotedVariationChangesPlacesAndEachBranchStaysWithItsMove) {
  TreeEditor game(Othello("f5 d6 {old} (f6 {new} e6 (c4)) c3 (c4)"), 1, 3);
  game.PromoteVariation(Language::kEnglish);
  EXPECT_EQ(ToText(game.record()), ToText(Othello("f5 f6 {new} (d6 {old} c3 (c4)) e6 (c4)")));
  EXPECT_EQ(std::pair(game.variation(), game.step()), std::pair(0, 3));
  EXPECT_THROW(game.PromoteVariation(Language::kEnglish), Error);
}

TEST(TreeEditor, PromotingKeepsTheDeclaredResultWithTheMovesThatLedToIt) {
  TreeEditor game(Othello("result: white\nf5 d6 (f6)"), 1, 2);
  game.PromoteVariation(Language::kEnglish);
  EXPECT_EQ(game.record().winner(), v1::WINNER_UNSPECIFIED);
  EXPECT_THAT(ToText(game.record()), HasSubstr("d6 {The game ended here"));
}

TEST(TreeEditor, FindsALineAgainWhateverItsNumberHasBecome) {
  const Record wanted = Othello("f5 f4 e3");
  TreeEditor game = TreeEditor::Following(Othello("f5 d6 (f6 e6) (f4 e3)"), wanted, 1);
  EXPECT_EQ(std::pair(game.variation(), game.step()), std::pair(2, 3));
  game = TreeEditor::Following(Othello("f5 d6 (f6 e6)"), wanted, 1);
  EXPECT_EQ(game.step(), 1);
  EXPECT_THROW(game.GoBackTo(2), Error);
}

}  // namespace
}  // namespace bokgi::test::tree_editor_test
