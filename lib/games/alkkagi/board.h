// Alkkagi stones at rest. Lengths are integer millionths of a grid spacing, so that rounding cannot
// grow from shot to shot and every test on a resting board is exact.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "bokgi/step.h"

namespace bokgi::alkkagi {

inline constexpr std::int64_t kUnit = 1'000'000;
inline constexpr std::int64_t kBoardLength = 19'600'000;
inline constexpr std::int64_t kFirstLine = 800'000;
inline constexpr int kLines = 19;
inline constexpr std::int64_t kDiameter = 920'000;  // unless a record states its own
inline constexpr std::int64_t kTteokGap = 50'000;   // between the rims, at the most
inline constexpr int kMaxStonesASide = 32;
inline constexpr int kMaxStones = 2 * kMaxStonesASide;

// A position, a pull or a velocity, in millionths.
struct Fixed {
  std::int64_t x = 0;
  std::int64_t y = 0;

  bool operator==(const Fixed&) const = default;
};

constexpr double ToUnits(std::int64_t millionths) {
  return static_cast<double>(millionths) / static_cast<double>(kUnit);
}
constexpr Vector ToUnits(Fixed fixed) { return {ToUnits(fixed.x), ToUnits(fixed.y)}; }

// To the nearest millionth, halves away from zero.
std::int64_t ToMillionths(double units);
Fixed ToMillionths(Vector units);
// The same to the nearest thousandth, which is as fine as a finger.
inline Fixed ToThousandths(Vector units) {
  return {ToMillionths(units.x / 1000) * 1000, ToMillionths(units.y / 1000) * 1000};
}

constexpr bool OnBoard(Fixed at) {
  return at.x >= 0 && at.x <= kBoardLength && at.y >= 0 && at.y <= kBoardLength;
}

// Where two lines cross. a1 is at the lower left.
constexpr Fixed PlaceOf(Point point) {
  return {kFirstLine + (point.column - 1) * kUnit, kFirstLine + (point.row - 1) * kUnit};
}

// Both points must be on the board.
constexpr std::int64_t SquaredDistance(Fixed a, Fixed b) {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

struct RestingStone {
  StoneId id{};
  Fixed at{};

  bool operator==(const RestingStone&) const = default;
};

// The stones on the board, in the order of the setup, which settles simultaneous collisions.
using Layout = std::vector<RestingStone>;

// The opening formation of 5, 7 or 10 stones a side, or the rematch's of 1. Empty for other counts.
Layout Formation(int stones_a_side);

std::optional<int> IndexOf(std::span<const RestingStone> stones, StoneId id);

// Whether it is that stone, or of that side if `choice` has no number.
constexpr bool IsAmong(StoneId stone, StoneId choice) {
  return stone == choice || (choice.number == 0 && stone.side == choice.side);
}

BySide<int> Count(std::span<const RestingStone> stones);

// The first two stones whose centres are less than `nearest` apart.
std::optional<std::pair<StoneId, StoneId>> FindOverlap(std::span<const RestingStone> stones,
                                                       std::int64_t nearest);

std::vector<TteokPair> TteokPairs(std::span<const RestingStone> stones, std::int64_t diameter);

// Changes when any stone rests elsewhere. Records store it, so its definition is fixed.
std::uint32_t Digest(std::span<const RestingStone> stones);

}  // namespace bokgi::alkkagi
