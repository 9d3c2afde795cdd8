// Highway compiles what is in HWY_NAMESPACE once for each instruction set, by including this file
// again, and picks one at run time.
#include "games/othello/simd_replay.h"

#include <algorithm>
#include <array>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "games/othello/simd_replay.cc"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace bokgi::othello::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr std::size_t kMostLanes = 8;
constexpr std::size_t kMostMoves = 60;
constexpr std::uint8_t kNoMove = 64;

using Tag = hn::CappedTag<Bits, kMostLanes>;
using Boards = hn::Vec<Tag>;
using Column = std::array<Bits, kMostLanes>;

// As in board.cc, but for a vector of boards.
template <int kStep>
HWY_INLINE void RunsFrom(Boards from, Boards through, Boards& up, Boards& down) {
  up = hn::And(hn::ShiftLeft<kStep>(from), through);
  down = hn::And(hn::ShiftRight<kStep>(from), through);
  up = hn::OrAnd(up, hn::ShiftLeft<kStep>(up), through);
  down = hn::OrAnd(down, hn::ShiftRight<kStep>(down), through);
  const Boards up_pairs = hn::And(through, hn::ShiftLeft<kStep>(through));
  const Boards down_pairs = hn::ShiftRight<kStep>(up_pairs);
  for (int stride = 0; stride < 2; ++stride) {
    up = hn::OrAnd(up, hn::ShiftLeft<2 * kStep>(up), up_pairs);
    down = hn::OrAnd(down, hn::ShiftRight<2 * kStep>(down), down_pairs);
  }
}

template <int kStep>
HWY_INLINE Boards MovesAlong(Boards own, Boards other) {
  Boards up;
  Boards down;
  RunsFrom<kStep>(own, other, up, down);
  return hn::Or(hn::ShiftLeft<kStep>(up), hn::ShiftRight<kStep>(down));
}

// Toward the high bits, where subtraction finds the first square that is not the other side's. A
// ray may wrap round the board, since `other` then has no edge columns and so stops it there.
template <int kStep>
HWY_INLINE Boards FlipsUp(Boards square, Boards own, Boards other) {
  constexpr Bits kRay = [] {
    Bits ray = 0;
    for (int i = 1; i < kSize; ++i) ray |= Bits{1} << (i * kStep);
    return ray;
  }();
  const Boards none = hn::Zero(Tag());
  const Boards ray = hn::Shl(hn::Set(Tag(), kRay), square);
  const Boards stops = hn::AndNot(other, ray);
  const Boards end = hn::And(hn::And(stops, own), hn::Sub(none, stops));
  return hn::IfThenZeroElse(hn::Eq(end, none), hn::And(ray, hn::Sub(end, hn::Set(Tag(), 1))));
}

// The three directions that lead to later rows.
HWY_INLINE Boards FlipsToLaterRows(Boards square, Boards own, Boards other) {
  const Boards inner = hn::And(other, hn::Set(Tag(), kInnerColumns));
  return hn::Or(FlipsUp<8>(square, own, other),
                hn::Or(FlipsUp<7>(square, own, inner), FlipsUp<9>(square, own, inner)));
}

// Along the row toward column a, the one direction that no turning over makes a FlipsUp.
HWY_INLINE Boards FlipsLeft(Boards move, Boards own, Boards inner) {
  Boards unused;
  Boards run;
  RunsFrom<1>(move, inner, unused, run);
  return hn::IfThenZeroElse(hn::Eq(hn::And(hn::ShiftRight<1>(run), own), hn::Zero(Tag())), run);
}

HWY_INLINE Boards UpsideDown(Boards boards) {
  alignas(16) static constexpr std::array<Bits, 2> kBytes = {0x0001020304050607,
                                                             0x08090a0b0c0d0e0f};
  return hn::TableLookupBytes(boards, hn::LoadDup128(Tag(), kBytes.data()));
}

HWY_INLINE Boards MovesIn(Boards own, Boards other) {
  const Boards inner = hn::And(other, hn::Set(Tag(), kInnerColumns));
  return hn::AndNot(hn::Or(own, other),
                    hn::Or(hn::Or(MovesAlong<1>(own, inner), MovesAlong<7>(own, inner)),
                           hn::Or(MovesAlong<8>(own, other), MovesAlong<9>(own, inner))));
}

// `move` is the bit of `square`.
HWY_INLINE Boards FlipsIn(Boards square, Boards move, Boards own, Boards other) {
  const Boards inner = hn::And(other, hn::Set(Tag(), kInnerColumns));
  const Boards earlier = FlipsToLaterRows(hn::Xor(square, hn::Set(Tag(), kSquares - kSize)),
                                          UpsideDown(own), UpsideDown(other));
  return hn::Or(hn::Or(FlipsUp<1>(square, own, inner), FlipsLeft(move, own, inner)),
                hn::Or(FlipsToLaterRows(square, own, other), UpsideDown(earlier)));
}

// A game's squares, a byte each and eight to a word. Returns false if a move is no square.
HWY_INLINE bool Pack(std::span<const std::uint32_t> moves, std::array<Bits, 8>& words) {
  std::array<std::uint32_t, kSquares> codes{};
  if (moves.size() > kMostMoves) return false;
  std::ranges::copy(moves, codes.begin());
  std::array<std::uint8_t, kSquares> squares{};
  std::uint32_t found = 0;
  for (std::size_t i = 0; i < codes.size(); ++i) {
    const std::uint32_t tens = std::min(codes[i], 255U) * 205 >> 11U;
    const std::uint32_t row = tens - 1;
    const std::uint32_t column = codes[i] - 10 * tens - 1;
    const bool is_square = (row | column) < kSize;
    squares[i] = is_square ? static_cast<std::uint8_t>(kSize * row + column) : kNoMove;
    found += is_square ? 1 : 0;
  }
  static_assert(std::endian::native == std::endian::little);
  std::memcpy(words.data(), squares.data(), squares.size());
  return found == moves.size();
}

// A vector's games in play. Each side's discs are told apart as the mover's and the other's.
struct alignas(HWY_MAX_BYTES) Table {
  std::array<Column, 8> squares{};  // as Pack gives them
  Column own{};
  Column other{};
  Column white{};  // all bits set where the mover is White
  Column wrong{};  // some bits set once there has been an illegal move
  Column white_moves{};
};

HWY_INLINE Boards Load(const Column& column) { return hn::Load(Tag(), column.data()); }
HWY_INLINE void Store(Boards boards, Column& column) { hn::Store(boards, Tag(), column.data()); }

// Returns the length of the longest game.
std::size_t Seat(std::span<SimdGame> games, Table& table) {
  std::size_t longest = 0;
  for (std::size_t lane = 0; lane < hn::Lanes(Tag()); ++lane) {
    std::array<Bits, 8> packed{};
    const bool has_game =
        lane < games.size() && (games[lane].is_legal = Pack(games[lane].moves, packed));
    if (has_game) longest = std::max(longest, games[lane].moves.size());
    for (std::size_t i = 0; i < packed.size(); ++i)
      table.squares[i][lane] = has_game ? packed[i] : kNoMove * 0x0101010101010101U;
  }
  table.own.fill(kStart.black);
  table.other.fill(kStart.white);
  return longest;
}

HWY_INLINE void PlayPly(std::size_t ply, Table& table) {
  const Tag tag;
  const Boards none = hn::Zero(tag);
  const Boards byte =
      hn::And(hn::ShiftRightSame(Load(table.squares[ply / 8]), static_cast<int>(8 * (ply % 8))),
              hn::Set(tag, 0xff));
  const auto is_idle = hn::Eq(byte, hn::Set(tag, kNoMove));
  const Boards square = hn::And(byte, hn::Set(tag, 63));
  const Boards move = hn::IfThenZeroElse(is_idle, hn::Shl(hn::Set(tag, 1), square));
  Boards own = Load(table.own);
  Boards other = Load(table.other);
  Boards white = Load(table.white);
  Boards wrong = hn::OrAnd(Load(table.wrong), move, hn::Or(own, other));
  Boards flips = hn::IfThenZeroElse(is_idle, FlipsIn(square, move, own, other));
  const auto must_pass = hn::AndNot(is_idle, hn::Eq(flips, none));
  if (HWY_UNLIKELY(!hn::AllFalse(tag, must_pass))) {
    wrong = hn::Or(wrong, hn::IfThenElseZero(must_pass, MovesIn(own, other)));
    const Boards swap = hn::IfThenElseZero(must_pass, hn::Xor(own, other));
    own = hn::Xor(own, swap);
    other = hn::Xor(other, swap);
    white = hn::Xor(white, hn::VecFromMask(tag, must_pass));
    flips = hn::IfThenZeroElse(is_idle, FlipsIn(square, move, own, other));
    wrong = hn::Or(wrong, hn::IfThenElseZero(hn::Eq(flips, none), move));
  }
  Store(hn::Xor(other, flips), table.own);
  Store(hn::Or(own, hn::Or(flips, move)), table.other);
  Store(hn::Not(white), table.white);
  Store(wrong, table.wrong);
  Store(hn::OrAnd(Load(table.white_moves), hn::IfThenZeroElse(is_idle, white),
                  hn::Set(tag, Bits{1} << ply)),
        table.white_moves);
}

void Report(const Table& table, std::span<SimdGame> games) {
  const Boards own = Load(table.own);
  const Boards other = Load(table.other);
  HWY_ALIGN Column moves{};
  Store(hn::Or(MovesIn(own, other), MovesIn(other, own)), moves);
  for (std::size_t lane = 0; lane < games.size(); ++lane) {
    const Bits swap = table.white[lane] & (table.own[lane] ^ table.other[lane]);
    SimdGame& game = games[lane];
    game.is_legal &= table.wrong[lane] == 0;
    game.is_over = moves[lane] == 0;
    game.discs = {table.own[lane] ^ swap, table.other[lane] ^ swap};
    game.white_moves = table.white_moves[lane];
  }
}

std::span<SimdGame> TakeVector(std::span<SimdGame>& games) {
  const std::span<SimdGame> taken = games.first(std::min(games.size(), hn::Lanes(Tag())));
  games = games.subspan(taken.size());
  return taken;
}

}  // namespace

// Each ply waits for the one before, so two vectors are played at once to keep the processor busy.
void ReplayVectors(std::span<SimdGame> games) {
  while (!games.empty()) {
    const std::span<SimdGame> these = TakeVector(games);
    const std::span<SimdGame> those = TakeVector(games);
    Table one;
    Table another;
    const std::size_t longest = std::max(Seat(these, one), Seat(those, another));
    for (std::size_t ply = 0; ply < longest; ++ply) {
      PlayPly(ply, one);
      PlayPly(ply, another);
    }
    Report(one, these);
    Report(another, those);
  }
}

}  // namespace bokgi::othello::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bokgi::othello {

HWY_EXPORT(ReplayVectors);

void ReplayWithSimd(std::span<SimdGame> games) {
  if (!games.empty()) HWY_DYNAMIC_DISPATCH(ReplayVectors)(games);
}

}  // namespace bokgi::othello
#endif
