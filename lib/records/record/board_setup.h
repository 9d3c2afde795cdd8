// The checks that an Othello setup and an Omok setup share.
#pragma once

#include <cstdint>
#include <string>
#include <utility>

#include "records/record/bounds.h"
#include "records/record/codes.h"
#include "records/record/game_problem.h"

namespace bokgi {

// That every piece has a side, and a point of its own on the board.
MaybeProblem CheckPieces(const v1::Setup& setup, int size);

// These two are for a piece that passed.
inline Point PointOf(const v1::Piece& piece) {
  return {static_cast<int>(piece.x()), static_cast<int>(piece.y())};
}

inline Side OwnerOf(const v1::Piece& piece) { return SideOf(piece.side()).value_or(Side::kBlack); }

inline void AddPiece(v1::Setup& setup, Side side, std::int64_t x, std::int64_t y) {
  RequireShort(List::kPieces, setup.pieces_size());
  v1::Piece& piece = *setup.add_pieces();
  piece.set_side(ToProto(side));
  piece.set_x(x);
  piece.set_y(y);
}

inline GameProblem BadSetup(Message message, std::string key = "setup") {
  return {Code::kBadSetup, std::move(message), std::move(key)};
}

}  // namespace bokgi
