#include "games/alkkagi/board.h"

#include <algorithm>
#include <initializer_list>

namespace bokgi::alkkagi {
namespace {

// Black's stones on one horizontal line. Lines count from 0 at the lower left.
void AddRank(Layout& layout, int row, std::initializer_list<int> columns) {
  for (const int column : columns) {
    layout.push_back({.id = {Side::kBlack, static_cast<int>(layout.size()) + 1},
                      .at = {kFirstLine + column * kUnit, kFirstLine + row * kUnit}});
  }
}

}  // namespace

std::int64_t ToMillionths(double units) {
  const double scaled = units * static_cast<double>(kUnit);
  const auto whole = static_cast<std::int64_t>(scaled);
  const double rest = scaled - static_cast<double>(whole);
  return whole + (rest >= 0.5 ? 1 : 0) - (rest <= -0.5 ? 1 : 0);
}

Fixed ToMillionths(Vector units) { return {ToMillionths(units.x), ToMillionths(units.y)}; }

Layout Formation(int stones_a_side) {
  Layout layout;
  if (stones_a_side == 1) {
    AddRank(layout, 3, {9});
  } else if (stones_a_side == 5) {
    AddRank(layout, 3, {3, 6, 9, 12, 15});
  } else if (stones_a_side == 7) {
    AddRank(layout, 2, {3, 7, 11, 15});
    AddRank(layout, 4, {5, 9, 13});
  } else if (stones_a_side == 10) {
    AddRank(layout, 2, {3, 6, 9, 12, 15});
    AddRank(layout, 4, {3, 6, 9, 12, 15});
  }
  for (std::size_t i = 0, blacks = layout.size(); i < blacks; ++i) {
    const RestingStone black = layout[i];
    layout.push_back({.id = {Side::kWhite, black.id.number},
                      .at = {kBoardLength - black.at.x, kBoardLength - black.at.y}});
  }
  return layout;
}

std::optional<int> IndexOf(std::span<const RestingStone> stones, StoneId id) {
  const auto found = std::ranges::find(stones, id, &RestingStone::id);
  if (found == stones.end()) return std::nullopt;
  return static_cast<int>(found - stones.begin());
}

BySide<int> Count(std::span<const RestingStone> stones) {
  int black = 0;
  for (const RestingStone& stone : stones) black += stone.id.side == Side::kBlack ? 1 : 0;
  return {black, static_cast<int>(stones.size()) - black};
}

std::optional<std::pair<StoneId, StoneId>> FindOverlap(std::span<const RestingStone> stones,
                                                       std::int64_t nearest) {
  for (std::size_t i = 0; i < stones.size(); ++i) {
    for (const RestingStone& other : stones.subspan(i + 1)) {
      if (SquaredDistance(stones[i].at, other.at) < nearest * nearest) {
        return std::pair{stones[i].id, other.id};
      }
    }
  }
  return std::nullopt;
}

std::vector<TteokPair> TteokPairs(std::span<const RestingStone> stones, std::int64_t diameter) {
  const std::int64_t farthest = diameter + kTteokGap;
  std::vector<TteokPair> pairs;
  for (const RestingStone& black : stones) {
    if (black.id.side != Side::kBlack) continue;
    for (const RestingStone& white : stones) {
      if (white.id.side == Side::kWhite &&
          SquaredDistance(black.at, white.at) <= farthest * farthest) {
        pairs.push_back({black.id, white.id});
      }
    }
  }
  return pairs;
}

std::uint32_t Digest(std::span<const RestingStone> stones) {
  constexpr std::uint64_t kGoldenRatio = 0x9e3779b97f4a7c15;
  std::uint64_t state = 0;
  for (const RestingStone& stone : stones) {
    const auto word =
        static_cast<std::uint64_t>(stone.at.x) << 32U | static_cast<std::uint64_t>(stone.at.y);
    state = (state ^ word) * kGoldenRatio;
    state ^= state >> 32U;
  }
  return static_cast<std::uint32_t>(state);
}

}  // namespace bokgi::alkkagi
