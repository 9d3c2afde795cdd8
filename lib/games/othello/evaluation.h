// An estimate of the final disc difference: a sum of weights, one for what stands on each edge,
// corner, row and diagonal, and for each side's number of moves. tests/fit makes the weights.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "games/othello/board.h"

namespace bokgi::othello {

// In eighths of a disc.
inline constexpr int kWeightsPerDisc = 8;
using Weights = std::span<const std::int8_t>;

// Where each table begins. The last is the size of one stage's weights.
inline constexpr int kLineCount = 6561;
inline constexpr int kCornerTable = 59049;
inline constexpr int kRowTables = kCornerTable + 19683;
inline constexpr int kDiagonalTable = kRowTables + 3 * kLineCount;
inline constexpr int kCountTables = kDiagonalTable + kLineCount;
inline constexpr int kStageSize = kCountTables + 3 * kSquares;
inline constexpr int kStages = 2;
inline constexpr int kLastStageEmpties = 24;

Weights FittedWeights();

// Bits as digits in base 3.
inline constexpr auto kTernary = [] {
  std::array<std::uint16_t, 1024> table{};
  for (unsigned bits = 1; bits < table.size(); ++bits)
    table[bits] = static_cast<std::uint16_t>(3 * table[bits / 2] + bits % 2);
  return table;
}();

// Calls `visit` with the index of each weight that applies.
template <typename Visit>
inline void ForEachWeight(Bits own, Bits other, int own_moves, int other_moves, Visit visit) {
  const int empties = std::popcount(~(own | other));
  const int stage = empties > kLastStageEmpties ? kStageSize : 0;
  const auto look = [&](int table, Bits a, Bits b, auto gather) {
    visit(stage + table + kTernary[gather(a)] + 2 * kTernary[gather(b)]);
  };
  const auto edge = [](Bits bits) {
    return (bits & 0xffU) | (bits >> 1U & 0x100U) | (bits >> 5U & 0x200U);
  };
  const auto corner = [](Bits bits) {
    return (bits & 7U) | (bits >> 5U & 070U) | (bits >> 10U & 0700U);
  };
  const auto diagonal = [](Bits bits) {
    return (bits & 0x8040201008040201U) * 0x0101010101010101U >> 56U;
  };
  const auto top = [&](Bits a, Bits b) {
    look(0, a, b, edge);
    for (int row = 1; row <= 3; ++row)
      look(kRowTables + (row - 1) * kLineCount, a, b,
           [row](Bits bits) { return bits >> 8 * row & 0xffU; });
    look(kCornerTable, a, b, corner);
  };
  // Each quarter turn brings another edge to the top and another corner to a1.
  for (int turn = 0; turn < 4; ++turn) {
    top(own, other);
    if (turn < 2) look(kDiagonalTable, own, other, diagonal);
    own = FlippedRows(Transposed(own));
    other = FlippedRows(Transposed(other));
  }
  visit(stage + kCountTables + own_moves);
  visit(stage + kCountTables + kSquares + other_moves);
  visit(stage + kCountTables + 2 * kSquares + empties);
}

}  // namespace bokgi::othello
