#include "study/players/computer.h"

#include <fmt/format.h>

#include <cstdint>
#include <string_view>

#include "games/omok/board.h"
#include "games/omok/rules.h"
#include "games/random.h"
#include "study/players/selfplay.h"
#include "tests/study/players/habits.h"
#include "tests/support/support.h"

namespace bokgi::test {
namespace {

// Of the first, in games with colours alternating.
double ShareOfPoints(std::string_view header, Computer first, Computer second, int games) {
  double points = 0;
  for (int index = 0; index < games; ++index) {
    const Record game = SelfPlay(GameIn(header), 1, index, {first, second});
    const v1::Winner wins =
        game.black().starts_with("Computer A") ? v1::WINNER_BLACK : v1::WINNER_WHITE;
    points += (game.winner() == wins ? 1 : 0) + (game.winner() == v1::WINNER_DRAW ? 0.5 : 0);
  }
  return points / games;
}

// A few games keep this quick. docs/play.md has the longer matches.
TEST(SlowComputer, EachLevelBeatsTheOneBelow) {
  for (const char* header : {"game: othello", "game: omok\nsize: 15", "game: alkkagi\nstones: 5"}) {
    for (const int level : {2, 3})
      EXPECT_GT(ShareOfPoints(header, {level}, {level - 1}, 8), 0.5) << header << '\n' << level;
  }
}

TEST(SlowComputer, EachTraitChangesItsHabit) {
  const auto habits = [](const char* trait) {
    return HabitsOf(ParseComputer(fmt::format("2:{}", trait)), 20);
  };
  const Habits plain = habits("attack,close,quiet,steady");
  EXPECT_GT(habits("defend").moves, plain.moves);
  EXPECT_LT(habits("spread").in_touch, plain.in_touch);
  EXPECT_GT(habits("forcing").threats, plain.threats);
  EXPECT_GT(habits("daring").second_best, plain.second_best);
}

TEST(Computer, EveryStyleTakesAFiveAndBlocksAFour) {
  for (int style = 0; style < 16 * (Computer::kTopLevel + 1); ++style) {
    const Computer computer{
        style / 16, {(style & 1) != 0, (style & 2) != 0, (style & 4) != 0, (style & 8) != 0}};
    omok::Board board(15);
    for (int column = 1; column <= 4; ++column) board.Place({column, 8}, Side::kBlack);
    Random random(static_cast<std::uint64_t>(style));
    for (const Side side : {Side::kBlack, Side::kWhite})
      EXPECT_EQ(ChooseMove(board, side, omok::Rule::kRenju, computer, random), (Point{5, 8}));
    EXPECT_EQ(ParseComputer(ToText(computer, Game::kOmok)), computer);
  }
  for (const char* wrong : {"", "-1", "4", "2:bold"}) EXPECT_THROW(ParseComputer(wrong), Error);
}

}  // namespace

}  // namespace bokgi::test
