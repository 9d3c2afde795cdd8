// 100,000 shots, each taken where the last left the stones, so that any difference grows.
#pragma once

#include <bit>
#include <cstdint>

#include "bokgi/types.h"
#include "games/alkkagi/board.h"
#include "games/alkkagi/launch.h"
#include "games/alkkagi/physics.h"
#include "games/random.h"

namespace bokgi::test {

struct RandomShot {
  alkkagi::Layout stones;
  alkkagi::Fixed velocity;
  alkkagi::Surface surface;
};

// A tight cluster, where the hard cases are.
inline RandomShot MakeRandomShot(Random& random) {
  RandomShot shot{
      .stones = {}, .velocity = {}, .surface = {random.Between(0.5, 20), random.Between(0.1, 1)}};
  for (int tries = 0; tries < 40; ++tries) {
    shot.stones.push_back(
        {{tries % 2 == 0 ? Side::kBlack : Side::kWhite, tries / 2 + 1},
         {7'000'000 + random.Below(6'000'000), 7'000'000 + random.Below(6'000'000)}});
    if (alkkagi::FindOverlap(shot.stones, alkkagi::kDiameter)) shot.stones.pop_back();
  }
  shot.velocity = {1'200'000 + random.Below(12'000'000), random.Below(26'000'000) - 13'000'000};
  return shot;
}

// They are pinned from this program's own output. If one changes, stored games replay differently:
// that takes a new physics version, not a new hash.
inline constexpr std::uint64_t kPinnedHash = 7010882903757087833U;
inline constexpr std::uint64_t kPinnedDragHash = 5157045656084303242U;

inline constexpr alkkagi::Surface kUnderDrag = {.drag = 0.8};

inline std::uint64_t HashOfLongReplay(const alkkagi::Surface& surface = {}) {
  Random random(4);
  std::uint64_t hash = 0;
  alkkagi::Layout stones;
  alkkagi::Outcome outcome;
  for (int shot = 0; shot < 100'000; ++shot) {
    if (stones.size() < 6)
      stones = shot % 2 == 0 ? alkkagi::Formation(10) : MakeRandomShot(random).stones;
    const int shooter = random.Below(stones.size());
    const alkkagi::Fixed from = stones[shooter].at;
    const alkkagi::Fixed to = random.Pick(stones).at;
    const alkkagi::Fixed pull{(from.x - to.x) / 3 + random.Below(200'000) - 100'000,
                              (from.y - to.y) / 3 + random.Below(200'000)};
    if (!alkkagi::Simulate(stones, shooter, alkkagi::VelocityOf(pull), surface, outcome)) return 0;
    stones = outcome.stones;
    hash =
        hash * 1'000'003 + alkkagi::Digest(stones) + static_cast<std::uint64_t>(outcome.collisions);
    // Its seconds come from the project's own logarithm.
    if (surface.has_drag()) hash += std::bit_cast<std::uint64_t>(outcome.seconds);
  }
  return hash;
}

}  // namespace bokgi::test
