// Finds a shot by what it is to be called.
#pragma once

#include <optional>
#include <set>

#include "games/alkkagi/calls.h"
#include "games/alkkagi/physics.h"

namespace bokgi::alkkagi {

struct Headline {
  Call call = Call::kKkwaek;
  int their = 0;  // how many of theirs fall in 일타다피; 0 for any number, and in other calls

  auto operator<=>(const Headline&) const = default;
};

struct WantedShot {
  StoneId shooter{};  // a stone on the board, or a bare side for any of its stones
  Headline headline{};
  bool after_kkwaek = false;
};

struct Launch {
  StoneId stone{};
  Fixed velocity{};
};

struct FoundShot {
  std::optional<Launch> launch{};
  std::set<Headline> others{};  // that can be had, if this one cannot
};

// Of the shots with that headline, one that is easy to see and forgiving to play. 떡 takes a new
// pair. It tries angles a twentieth of a degree apart, so it can miss a shot that is finer still.
FoundShot FindShot(const Layout& stones, const Surface& surface, const WantedShot& wanted);

}  // namespace bokgi::alkkagi
