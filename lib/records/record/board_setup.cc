#include "records/record/board_setup.h"

#include <algorithm>
#include <set>

namespace bokgi {

MaybeProblem CheckPieces(const v1::Setup& setup, int size) {
  std::set<Point> taken;
  for (const v1::Piece& piece : setup.pieces()) {
    if (!SideOf(piece.side())) {
      return BadSetup(
          Say("a piece of the setup has no side", "배치에 흑백을 적지 않은 돌이 있습니다"));
    }
    if (std::min(piece.x(), piece.y()) < 1 || std::max(piece.x(), piece.y()) > size) {
      return BadSetup(Say("the setup's {} is off the board, which runs from a1 to {}",
                          "배치의 {} 자리는 판 밖입니다. 판은 a1부터 {}까지입니다", PointOf(piece),
                          Point{size, size}));
    }
    if (!taken.insert(PointOf(piece)).second) {
      return BadSetup(
          Say("the setup names {} twice", "배치에 {} 자리가 두 번 나옵니다", PointOf(piece)));
    }
  }
  return std::nullopt;
}

}  // namespace bokgi
