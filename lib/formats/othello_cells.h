// An Othello position as a string of cells from a1 along the rows, as GGF and OBF have it.
#pragma once

#include <string>
#include <string_view>

#include "bokgi/record.h"
#include "bokgi/types.h"
#include "games/othello/board.h"

namespace bokgi {

// Makes it the record's setup, unless it is the usual start. X, * and B are black, O and W white.
void ReadCells(std::string_view cells, int size, Record& record);
// Of the record's start, with O for White and - for an empty square.
std::string CellsOf(const Record& record, int size, char black);

// The discs that a record starts with. GameTexts off the board are left out.
BySide<othello::Bits> StartingDiscs(const Record& record);
// Removes a setup that is only the usual start.
void DropUsualSetup(Record& record);

}  // namespace bokgi
