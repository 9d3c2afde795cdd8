// Who gets Black.
#pragma once

#include <optional>
#include <span>

#include "bokgi/types.h"

namespace bokgi::pairing {

// What one player's colours so far call for.
struct ColourClaim {
  explicit ColourClaim(std::span<const Side> colours);

  std::span<const Side> history;
  int lead = 0;             // of Black over White
  std::optional<Side> due;  // the one had less often, or else not the last
  BySide<bool> is_barred;   // as the third in a row, or the third ahead
};

// How many of two players a choice of colours wrongs.
struct ColourFaults {
  int barred = 0;
  int not_due = 0;

  auto operator<=>(const ColourFaults&) const = default;
};

ColourFaults FaultsOf(const ColourClaim& black, const ColourClaim& white);
ColourFaults LeastFaultsOf(const ColourClaim& a, const ColourClaim& b);

// The colour of the higher placed of the two, on a board that counts from 0.
Side ColourOfHigher(const ColourClaim& higher, const ColourClaim& lower, std::size_t board);

}  // namespace bokgi::pairing
