#include <cstdint>
#include <iostream>

#include "tests/determinism/long_replay.h"

int main() {
  const std::uint64_t hash = bokgi::test::HashOfLongReplay();
  const std::uint64_t drag_hash = bokgi::test::HashOfLongReplay(bokgi::test::kUnderDrag);
  std::cout << hash << ' ' << drag_hash << '\n';
  return hash == bokgi::test::kPinnedHash && drag_hash == bokgi::test::kPinnedDragHash ? 0 : 1;
}
