#include "events/pairing/colours.h"

#include <algorithm>
#include <cstdlib>
#include <ranges>

namespace bokgi::pairing {

ColourClaim::ColourClaim(std::span<const Side> colours) : history(colours) {
  if (colours.empty()) return;
  for (const Side side : colours) lead += side == Side::kBlack ? 1 : -1;
  const Side last = colours.back();
  due = Opponent(last);
  if (lead != 0) due = lead > 0 ? Side::kWhite : Side::kBlack;
  is_barred = {lead >= 2, lead <= -2};
  is_barred[last] |= colours.size() >= 2 && colours[colours.size() - 2] == last;
}

ColourFaults FaultsOf(const ColourClaim& black, const ColourClaim& white) {
  return {(black.is_barred.black ? 1 : 0) + (white.is_barred.white ? 1 : 0),
          (black.due == Side::kWhite ? 1 : 0) + (white.due == Side::kBlack ? 1 : 0)};
}

ColourFaults LeastFaultsOf(const ColourClaim& a, const ColourClaim& b) {
  return std::min(FaultsOf(a, b), FaultsOf(b, a));
}

Side ColourOfHigher(const ColourClaim& higher, const ColourClaim& lower, std::size_t board) {
  const ColourFaults as_black = FaultsOf(higher, lower);
  const ColourFaults as_white = FaultsOf(lower, higher);
  if (as_black != as_white) return as_black < as_white ? Side::kBlack : Side::kWhite;
  if (!higher.due || !lower.due) return board % 2 == 0 ? Side::kBlack : Side::kWhite;
  // Both are due the same. It goes to the one further out of balance, or who has waited longer.
  if (std::abs(higher.lead) != std::abs(lower.lead))
    return std::abs(higher.lead) > std::abs(lower.lead) ? *higher.due : Opponent(*lower.due);
  const auto ours = std::views::reverse(higher.history);
  const auto theirs = std::views::reverse(lower.history);
  const auto [our, their] = std::ranges::mismatch(ours, theirs);
  return our != ours.end() && their != theirs.end() ? Opponent(*our) : *higher.due;
}

}  // namespace bokgi::pairing
