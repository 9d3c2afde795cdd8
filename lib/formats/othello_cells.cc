#include "formats/othello_cells.h"

#include <algorithm>

#include "core/base/strings.h"
#include "records/record/board_setup.h"
#include "records/record/codes.h"

namespace bokgi {

void ReadCells(std::string_view cells, int size, Record& record) {
  v1::Setup& setup = *record.mutable_setup();
  for (const Side side : {Side::kBlack, Side::kWhite}) {
    for (int i = 0; i < std::ssize(cells); ++i) {
      if (Contains(side == Side::kBlack ? "XxBb*" : "OoWw", cells.substr(i, 1)))
        AddPiece(setup, side, i % size + 1, i / size + 1);
    }
  }
  if (size == othello::kSize) DropUsualSetup(record);
}

std::string CellsOf(const Record& record, int size, char black) {
  std::string cells(static_cast<std::size_t>(size) * static_cast<std::size_t>(size), '-');
  const auto put = [&](Point point, Side side) {
    if (std::min(point.column, point.row) >= 1 && std::max(point.column, point.row) <= size)
      cells[(point.row - 1) * size + point.column - 1] = side == Side::kBlack ? black : 'O';
  };
  for (const v1::Piece& piece : record.setup().pieces()) put(PointOf(piece), OwnerOf(piece));
  for (int i = 0; i < 4 && !record.has_setup(); ++i)
    put({size / 2 + i % 2, size / 2 + i / 2}, i % 2 == i / 2 ? Side::kWhite : Side::kBlack);
  return cells;
}

BySide<othello::Bits> StartingDiscs(const Record& record) {
  if (!record.has_setup()) return othello::kStart;
  BySide<othello::Bits> discs;
  for (const v1::Piece& piece : record.setup().pieces()) {
    if (othello::OnBoard(PointOf(piece))) discs[OwnerOf(piece)] |= othello::BitOf(PointOf(piece));
  }
  return discs;
}

void DropUsualSetup(Record& record) {
  if (GameOf(record) == Game::kOthello && record.setup().pieces_size() == 4 &&
      StartingDiscs(record) == othello::kStart)
    record.clear_setup();
}

}  // namespace bokgi
