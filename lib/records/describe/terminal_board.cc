#include "records/describe/terminal_board.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "games/alkkagi/board.h"
#include "games/othello/board.h"

namespace bokgi {
namespace {

// Colours from the 256-colour palette, which looks the same under any terminal theme.
constexpr int kFelt = 28;
constexpr int kWood = 179;
constexpr int kGrid = 94;
constexpr int kAlert = 160;
constexpr BySide<int> kStoneColour = {16, 231};

// Three columns a cell, which comes out nearly square and has room for a stone's name.
class Grid {
 public:
  Grid(int size, int background, bool colour)
      : size_(size),
        background_(background),
        colour_(colour),
        cells_(static_cast<std::size_t>(size * size), {" . ", background == kWood ? kGrid : 22}) {}

  void Put(Point at, std::string text, int colour) {
    cells_[static_cast<std::size_t>((at.row - 1) * size_ + at.column - 1)] = {std::move(text),
                                                                              colour};
  }

  bool IsFree(Point at) const {
    return at.column >= 1 && at.column <= size_ && at.row >= 1 && at.row <= size_ &&
           Cell(at).text == " . ";
  }

  void PutPieces(const std::vector<Piece>& pieces, std::optional<Point> last) {
    for (const Piece& piece : pieces) {
      const char* plain = piece.side == Side::kBlack ? "X" : "O";
      const std::string stone = colour_ ? "●" : plain;
      Put(piece.at, piece.at == last ? "(" + stone + ")" : " " + stone + " ",
          kStoneColour[piece.side]);
    }
  }

  std::string Letters() const {
    std::string line = "   ";
    for (int i = 0; i < size_; ++i)
      line += fmt::format("{:>{}}", static_cast<char>('a' + i), i == 0 ? 2 : 3);
    return line + '\n';
  }

  std::string Row(int row) const {
    std::string line = colour_ ? fmt::format("\x1b[1;48;5;{}m", background_) : "";
    for (int column = 1; column <= size_; ++column) {
      const Glyph& cell = Cell({column, row});
      line += colour_ ? fmt::format("\x1b[38;5;{}m{}", cell.colour, cell.text) : cell.text;
    }
    if (colour_) return line + "\x1b[0m\n";
    return line.erase(line.find_last_not_of(' ') + 1) + '\n';
  }

 private:
  struct Glyph {
    std::string text;
    int colour;
  };

  const Glyph& Cell(Point at) const {
    return cells_[static_cast<std::size_t>((at.row - 1) * size_ + at.column - 1)];
  }

  int size_;
  int background_;
  bool colour_;
  std::vector<Glyph> cells_;
};

std::string DrawBoard(const OthelloStep& board, bool colour) {
  Grid grid(othello::kSize, kFelt, colour);
  for (const Point point : board.legal) grid.Put(point, " * ", 157);
  grid.PutPieces(board.pieces, board.move);
  std::string out = grid.Letters();
  for (int row = 1; row <= othello::kSize; ++row) out += fmt::format("{:2} {}", row, grid.Row(row));
  return out;
}

std::string DrawBoard(const OmokStep& board, bool colour) {
  Grid grid(board.size, kWood, colour);
  for (const ForbiddenPoint& point : board.forbidden) grid.Put(point.at, " ! ", kAlert);
  grid.PutPieces(board.pieces, board.move);
  std::string out;
  for (int row = board.size; row >= 1; --row) out += fmt::format("{:2} {}", row, grid.Row(row));
  return out + grid.Letters();
}

// Two stones can be nearest to the same intersection; the second then takes a neighbour.
Point NearestFreePoint(const Grid& grid, Vector at) {
  const double offset = alkkagi::ToUnits(alkkagi::kFirstLine) - 1;
  Point nearest{1, 1};
  double least = HUGE_VAL;
  for (int column = 1; column <= alkkagi::kLines; ++column) {
    for (int row = 1; row <= alkkagi::kLines; ++row) {
      const double distance = std::hypot(column + offset - at.x, row + offset - at.y);
      if (distance < least && grid.IsFree({column, row})) {
        least = distance;
        nearest = {column, row};
      }
    }
  }
  return nearest;
}

std::string DrawBoard(const AlkkagiStep& board, bool colour) {
  Grid grid(alkkagi::kLines, kWood, colour);
  BySide<std::string> unplaced;
  for (const Stone& stone : board.stones) {
    if (stone.at) {
      grid.Put(NearestFreePoint(grid, *stone.at),
               fmt::format("{:>3}", ToString(stone.id) + (stone.id.number < 10 ? " " : "")),
               kStoneColour[stone.id.side]);
    } else {
      unplaced[stone.id.side] += " " + ToString(stone.id);
    }
  }
  if (unplaced != BySide<std::string>{})
    return fmt::format("  {}\n  {}\n", unplaced.white, unplaced.black);
  std::string out;
  for (int row = alkkagi::kLines; row >= 1; --row) out += "   " + grid.Row(row);
  return out;
}

}  // namespace

std::string TerminalBoard(const Step& step, bool colour) {
  return std::visit([colour](const auto& board) { return DrawBoard(board, colour); }, step.board);
}

}  // namespace bokgi
