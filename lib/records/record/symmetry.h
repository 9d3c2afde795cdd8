// The eight ways to turn and mirror a square board.
#pragma once

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "bokgi/record.h"
#include "bokgi/types.h"

namespace bokgi {

struct Symmetry {
  bool transposes = false;  // first
  bool flips_columns = false;
  bool flips_rows = false;

  constexpr Point operator()(Point point, int size) const {
    if (transposes) point = {point.row, point.column};
    return {flips_columns ? size + 1 - point.column : point.column,
            flips_rows ? size + 1 - point.row : point.row};
  }
  // Whether it leaves Othello's four first discs as they are.
  constexpr bool keeps_othello_start() const { return flips_columns == flips_rows; }
};

// The first changes nothing.
inline constexpr std::array<Symmetry, 8> kSymmetries = {{
    {false, false, false},
    {false, true, true},
    {true, false, false},
    {true, true, true},
    {false, true, false},
    {false, false, true},
    {true, true, false},
    {true, false, true},
}};

// Of an Othello or an Omok record.
int BoardSizeOf(const Record& record);

// Moves, setup and marks. Points off the board stay as they are, and so does all of Alkkagi, whose
// stones would need other names.
void Transform(Symmetry symmetry, Record& record);

// Othello then begins with f5. Omok's first stone off the centre goes up, or up and to the right,
// and play leans to the right, as in Renju's books. Mirror images give the same game.
Symmetry StandardOrientationOf(const Record& record);

// The same for two records just when they have the same start and the same play, under any
// symmetry. Names, results, notes and Othello's passes do not count. It is 0 if there is no play.
using Fingerprint = std::pair<std::uint64_t, std::uint64_t>;
Fingerprint FingerprintOf(const Record& record);
// Of each shorter game that its main line begins with.
std::vector<Fingerprint> FingerprintsOfStarts(const Record& record);

}  // namespace bokgi
