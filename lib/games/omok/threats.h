// The search for a win by continuous threats. Each of the attacker's moves is a four, or threatens
// a win by fours, as a three does. The defender may answer anywhere, with fours of their own too.
#pragma once

#include <cstdint>

#include "bokgi/types.h"
#include "games/omok/board.h"
#include "games/omok/fours.h"
#include "games/omok/rules.h"

namespace bokgi::omok {

struct ThreatsQuery {
  Side attacker = Side::kBlack;
  Rule rule = Rule::kRenju;
  Side next = attacker;              // the defender, to ask whether the last move has won already
  std::int64_t most_work = 200'000;  // positions
};

// The line is the defender's longest direct resistance. kNone says that no fours and threes win.
ForcedWin FindWinByThreats(const Board& board, const ThreatsQuery& query);

}  // namespace bokgi::omok
