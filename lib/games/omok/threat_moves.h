// The moves that a search by threats has to try, for each side.
#pragma once

#include <vector>

#include "bokgi/types.h"
#include "games/omok/fours.h"
#include "games/omok/point_set.h"
#include "games/omok/search_board.h"

namespace bokgi::omok {

// Every four and three, and the points that may prepare a win by fours. Some may be forbidden.
PointSet Attacks(const SearchBoard& board, Side attacker);

// How unlikely a stone on `point` is to begin a win, by what it makes along each line: from 1. It
// follows up if it is in line with the attack before.
int CostOfAttack(const Board& board, Point point, Side attacker, bool follows_up);

// Every legal move after which `threat`, which the attacker could play now, fails as it stands. If
// there is none, some other legal move, to stand for them all.
std::vector<Point> Defences(SearchBoard& board, Side attacker, const ForcedWin& threat);

}  // namespace bokgi::omok
