#include "games/alkkagi/physics.h"

#include "core/base/strings.h"
#include "games/alkkagi/launch.h"
#include "games/random.h"
#include "tests/determinism/long_replay.h"
#include "tests/support/support.h"

namespace bokgi::test {
namespace {

using alkkagi::Fixed;
using alkkagi::Layout;

double EnergyAt(const alkkagi::Trace& trace, double seconds, double friction) {
  double energy = 0;
  for (const Path& path : trace.paths) {
    const auto next = std::ranges::upper_bound(path.waypoints, seconds, {}, &Waypoint::seconds);
    if (next == path.waypoints.begin() || next == path.waypoints.end()) continue;
    const double speed =
        alkkagi::Length((next - 1)->velocity) - friction * (seconds - (next - 1)->seconds);
    energy += speed * speed / 2;
  }
  return energy;
}

void ExpectReferenceShot(std::string_view line) {
  const google::protobuf::Struct shot = ParseJson(line);
  const auto number = [](const google::protobuf::Struct& object, const char* key) {
    return object.fields().at(key).number_value();
  };
  Layout stones;
  for (const auto& stone : shot.fields().at("stones").list_value().values()) {
    stones.push_back({{Side::kBlack, static_cast<int>(stones.size())},
                      alkkagi::ToMillionths(Vector{number(stone.struct_value(), "x"),
                                                   number(stone.struct_value(), "y")})});
  }
  alkkagi::Outcome outcome;
  ASSERT_TRUE(alkkagi::Simulate(
      stones, static_cast<int>(number(shot, "stone")),
      alkkagi::ToMillionths(Vector{number(shot, "vx"), number(shot, "vy")}), {}, outcome));
  EXPECT_EQ(outcome.collisions, number(shot, "collisions"));
  const auto& places = shot.fields().at("final").list_value().values();
  for (const StoneId stone : outcome.fell) EXPECT_TRUE(places[stone.number].has_null_value());
  for (const auto& [id, at] : outcome.stones) {
    ASSERT_TRUE(places[id.number].has_list_value());
    EXPECT_NEAR(alkkagi::ToUnits(at.x), places[id.number].list_value().values(0).number_value(),
                1e-6);
    EXPECT_NEAR(alkkagi::ToUnits(at.y), places[id.number].list_value().values(1).number_value(),
                1e-6);
  }
}

TEST(Physics, AgreesWithASeventyDigitSimulation) {
  const std::string lines = ReadFile(SourcePath("tests/data/shots.jsonl")) +
                            ReadFile(SourcePath("tests/data/shots-edge.jsonl"));
  int shots = 0;
  for (std::string_view rest = lines; !rest.empty();) {
    SCOPED_TRACE(++shots);
    ExpectReferenceShot(TakeUntil(rest, '\n'));
  }
  EXPECT_EQ(shots, 161);
}

TEST(Physics, NeverGainsEnergyBeyondTheFloorNorLeavesStonesOverlapping) {
  Random random(3);
  for (int trial = 0; trial < 500; ++trial) {
    const RandomShot shot = MakeRandomShot(random);
    alkkagi::Outcome outcome;
    alkkagi::Trace trace;
    ASSERT_TRUE(alkkagi::Simulate(shot.stones, 0, shot.velocity, shot.surface, outcome, &trace));
    ASSERT_FALSE(alkkagi::FindOverlap(outcome.stones, alkkagi::kDiameter - 2));
    ASSERT_EQ(outcome.stones.size() + outcome.fell.size(), shot.stones.size());
    const double speed = alkkagi::Length(alkkagi::ToUnits(shot.velocity));
    double energy = speed * speed / 2;
    for (const Contact& contact : trace.contacts) {
      const auto together = std::ranges::count(trace.contacts, contact.seconds, &Contact::seconds);
      const double floor = static_cast<double>(together) * alkkagi::kMinSeparationSpeed *
                           alkkagi::kMinSeparationSpeed / 4;
      const double after = EnergyAt(trace, contact.seconds, shot.surface.friction);
      ASSERT_LE(after, energy + floor + 1e-9) << trial;
      energy = after;
    }
  }
}

TEST(Physics, APathFollowsTheLawOfSliding) {
  const auto shot = LastBoard<AlkkagiStep>("game: alkkagi\nsetup: b 1,1 w 18,18\nb1 velocity 6,8");
  // Speed 10 at a deceleration of 5: 7.5 spacings in the first second, 10 in all.
  EXPECT_NEAR(alkkagi::PositionAt(shot.paths.at(0), {.friction = 5}, 1).x, 1 + 0.6 * 7.5, 1e-12);
  EXPECT_NEAR(alkkagi::PositionAt(shot.paths.at(0), {.friction = 5}, 9).y, 1 + 0.8 * 10, 1e-12);
}

TEST(Physics, ALongReplayHasThePinnedHash) { EXPECT_EQ(HashOfLongReplay(), kPinnedHash); }

TEST(Physics, FormationsArePointSymmetric) {
  for (const int count : {1, 5, 7, 10}) {
    const Layout stones = alkkagi::Formation(count);
    ASSERT_EQ(alkkagi::Count(stones), (BySide<int>{count, count}));
    for (int i = 0; i < count; ++i) {
      EXPECT_EQ(stones[i].at.x + stones[count + i].at.x, 19'600'000);
      EXPECT_EQ(stones[i].at.y + stones[count + i].at.y, 19'600'000);
    }
  }
  EXPECT_EQ(alkkagi::Formation(7)[4].at, (Fixed{5'800'000, 4'800'000}));
  EXPECT_EQ(alkkagi::Formation(10)[9].at, (Fixed{15'800'000, 4'800'000}));
}

}  // namespace
}  // namespace bokgi::test
