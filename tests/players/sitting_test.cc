#include "players/sitting.h"

#include <chrono>
#include <optional>
#include <string_view>

#include "record/live_game.h"
#include "tests/cli/program.h"
#include "tests/support/support.h"

namespace bokgi::test {
namespace {

using namespace std::chrono_literals;

constexpr Sitting::Instant kNoon(12h);

Sitting SitDown(std::string_view header, std::optional<Sitting::Seat> computer = {}) {
  Record record = GameIn(header);
  Sitting::Arrange(record, computer);
  return {LiveGame(record), 1, kNoon};
}

TEST(Sitting, TheThirdTimeoutLosesOmok) {
  Sitting sitting = SitDown("game: omok\nclock: 30");
  EXPECT_FALSE(sitting.Advance(kNoon + 29s));
  EXPECT_TRUE(sitting.Play("j10", kNoon + 30s));
  EXPECT_TRUE(sitting.Play("timeout", kNoon));
  for (const auto time : {30s, 60s, 90s}) EXPECT_TRUE(sitting.Advance(kNoon + time));
  EXPECT_EQ(sitting.game().referee().result(), (Result{Side::kWhite, Reason::kTimeout}));
  EXPECT_EQ(sitting.next_due(), std::nullopt);
}

TEST(Sitting, ThinkingAndMovingBothUseUpATurnUntilKkwaek) {
  Sitting sitting = SitDown("game: alkkagi\nmode: until-kkwaek");
  // At 5 spacings a second, and slowing by 5, the stone moves for one second.
  ASSERT_EQ(sitting.Play("b1 velocity 0,5", kNoon + 10s), std::nullopt);
  EXPECT_EQ(sitting.turn_begins(), kNoon + 11s);
  EXPECT_EQ(sitting.allowance(), 19s);
  EXPECT_EQ(sitting.next_due(), kNoon + 30s);
}

TEST(Sitting, TheComputerIsNeverLateAndNobodyMovesForIt) {
  Sitting sitting =
      SitDown("game: alkkagi\nstones: 5\nmode: until-kkwaek", Sitting::Seat{Side::kBlack});
  EXPECT_EQ(sitting.Play("b1 pull 0,-1", kNoon).value_or(Problem{}).code, Code::kOutOfTurn);
  for (const char* event : {"resign b", "resign", "draw", "result: white\nresign w"})
    EXPECT_TRUE(sitting.Play(event, kNoon)) << event;
  EXPECT_TRUE(sitting.Advance(kNoon + 1h));
  EXPECT_EQ(sitting.game().record().shots_size(), 1);
  EXPECT_THAT(Validate(sitting.game().record()), IsEmpty());
}

}  // namespace

}  // namespace bokgi::test
