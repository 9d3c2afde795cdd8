// The second law of motion, and a record's own radius and top speed.
#include <cmath>

#include "tests/determinism/long_replay.h"
#include "tests/games/alkkagi/stepped_engine.h"
#include "tests/support/support.h"

namespace bokgi::test::drag_test {
namespace {

Vector RestOf(const AlkkagiStep& step, int index) {
  return step.stones.at(index).at.value_or(Vector{});
}

TEST(Drag, AHeadOnShotEndsAsWorkedByHand) {
  const auto step =
      LastBoard<AlkkagiStep>("game: alkkagi\ndrag: 1\nsetup: b 5,9.8 w 10,9.8\nb1 velocity 10,0");
  EXPECT_NEAR(RestOf(step, 0).x, 9.276, 1e-6);
  EXPECT_NEAR(RestOf(step, 1).x, 15.524, 1e-6);
  EXPECT_NEAR(step.seconds, std::log(10 / 5.92) + std::log(5.624 / 0.1), 1e-12);
  EXPECT_NEAR(alkkagi::PositionAt(step.paths.at(0), {.drag = 1}, 0.3).x,
              5 + 10 * (1 - std::exp(-0.3)), 1e-12);
}

// The reference finds a contact up to one step late, and a chain of them magnifies that.
TEST(SlowDrag, AgreesWithAFineSteppedReference) {
  Random random(21);
  int with_moving_contact = 0;
  for (int i = 0; i < 40; ++i) {
    RandomShot shot = MakeRandomShot(random);
    shot.stones.resize(9);
    shot.surface = {.restitution = random.Between(0.5, 1), .drag = random.Between(1.5, 4)};
    const alkkagi::Fixed from = shot.stones[0].at;
    const alkkagi::Fixed to = shot.stones[1].at;
    const alkkagi::Fixed velocity =
        alkkagi::VelocityOf({3 * (from.x - to.x) + 900'000, 3 * (from.y - to.y)});
    alkkagi::Outcome exact;
    ASSERT_TRUE(alkkagi::Simulate(shot.stones, 0, velocity, shot.surface, exact));
    const alkkagi::Outcome stepped =
        SteppedEngine(shot.surface, 2e-5).Shoot(shot.stones, 0, velocity);
    ASSERT_EQ(exact.stones.size(), stepped.stones.size()) << i;
    for (std::size_t stone = 0; stone < exact.stones.size(); ++stone)
      EXPECT_LT(
          std::sqrt(alkkagi::SquaredDistance(exact.stones[stone].at, stepped.stones[stone].at)),
          30'000)
          << i;
    EXPECT_NEAR(exact.seconds, stepped.seconds, 0.02) << i;
    with_moving_contact += exact.collisions > 2 ? 1 : 0;
  }
  EXPECT_GT(with_moving_contact, 5);
}

TEST(Drag, ALongReplayHasItsOwnPinnedHash) {
  EXPECT_EQ(HashOfLongReplay(kUnderDrag), kPinnedDragHash);
}

TEST(Drag, TakesFrictionsPlaceAndHasARange) {
  for (const char* lines :
       {"drag: 0", "drag: 11", "drag: 1\nfriction: 5", "radius: 1.5", "radius: 0", "max-speed: 1"})
    EXPECT_THAT(ProblemsIn(std::string("game: alkkagi\n") + lines), ElementsAre("bad-setup@0"))
        << lines;
}

TEST(OwnStones, TheRadiusDecidesContactsAndTteok) {
  const std::string game = "game: alkkagi\nsetup: b 5,9 w 10,10.2\nb1 velocity 8,0";
  EXPECT_EQ(LastBoard<AlkkagiStep>(game).collisions, 0);
  EXPECT_EQ(LastBoard<AlkkagiStep>(game + "\nradius: 0.7").collisions, 1);
  EXPECT_EQ(
      LastBoard<AlkkagiStep>("game: alkkagi\nradius: 0.7\nsetup: b 5,9 w 6.44,9").tteok.size(), 1U);
  EXPECT_THAT(LastBoard<AlkkagiStep>("game: alkkagi\nradius: 0.3\nsetup: b 5,9 w 5.92,9").tteok,
              IsEmpty());
}

TEST(OwnStones, TheTopSpeedBoundsAVelocityAndCapsAPull) {
  const std::string header = "game: alkkagi\nmax-speed: 30\n";
  EXPECT_THAT(ProblemsIn(header + "b1 velocity 0,30"), IsEmpty());
  EXPECT_THAT(ProblemsIn(header + "b1 velocity 0,30.1"), ElementsAre("bad-shot@1"));
  EXPECT_EQ(LastBoard<AlkkagiStep>(header + "b1 pull 0,-20").velocity, (Vector{0, 30}));
}

}  // namespace
}  // namespace bokgi::test::drag_test
