#include <cstdint>
#include <iostream>

#include "tests/determinism/long_replay.h"

int main() {
  const std::uint64_t hash = bokgi::test::HashOfLongReplay();
  std::cout << hash << '\n';
  return hash == bokgi::test::kPinnedHash ? 0 : 1;
}
