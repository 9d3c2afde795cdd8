#include "app/service/timed_game.h"

#include <chrono>
#include <optional>
#include <string_view>

#include "live/live_game.h"
#include "tests/support/support.h"

namespace bokgi::test {
namespace {

using namespace std::chrono_literals;

constexpr TimedGame::Instant kNoon(12h);

TimedGame SitDown(std::string_view header, std::optional<TimedGame::Seat> computer = {}) {
  Record record = GameIn(header);
  TimedGame::Arrange(record, computer);
  return {LiveGame(record), 1, kNoon};
}

TEST(TimedGame, TheThirdTimeoutLosesOmok) {
  TimedGame timed_game = SitDown("game: omok\nclock: 30");
  EXPECT_FALSE(timed_game.Advance(kNoon + 29s));
  EXPECT_TRUE(timed_game.Play("j10", kNoon + 30s));
  EXPECT_TRUE(timed_game.Play("timeout", kNoon));
  for (const auto time : {30s, 60s, 90s}) EXPECT_TRUE(timed_game.Advance(kNoon + time));
  EXPECT_EQ(timed_game.game().referee().result(), (Result{Side::kWhite, Reason::kTimeout}));
  EXPECT_EQ(timed_game.next_due(), std::nullopt);
}

TEST(TimedGame, ThinkingAndMovingBothUseUpATurnUntilKkwaek) {
  TimedGame timed_game = SitDown("game: alkkagi\nmode: until-kkwaek");
  // At 5 spacings a second, and slowing by 5, the stone moves for one second.
  ASSERT_EQ(timed_game.Play("b1 velocity 0,5", kNoon + 10s), std::nullopt);
  EXPECT_EQ(timed_game.turn_begins(), kNoon + 11s);
  EXPECT_EQ(timed_game.allowance(), 19s);
  EXPECT_EQ(timed_game.next_due(), kNoon + 30s);
}

TEST(TimedGame, TheComputerIsNeverLateAndNobodyMovesForIt) {
  TimedGame timed_game =
      SitDown("game: alkkagi\nstones: 5\nmode: until-kkwaek", TimedGame::Seat{Side::kBlack});
  EXPECT_EQ(timed_game.Play("b1 pull 0,-1", kNoon).value_or(Problem{}).code, Code::kOutOfTurn);
  for (const char* event : {"resign b", "resign", "draw", "result: white\nresign w"})
    EXPECT_TRUE(timed_game.Play(event, kNoon)) << event;
  EXPECT_TRUE(timed_game.Advance(kNoon + 1h));
  EXPECT_EQ(timed_game.game().record().shots_size(), 1);
  EXPECT_THAT(Validate(timed_game.game().record()), IsEmpty());
}

}  // namespace

}  // namespace bokgi::test
