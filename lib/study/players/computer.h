// The computer opponents. Their searches are bounded by work, so the same seed gives the same play.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "bokgi/types.h"
#include "games/alkkagi/board.h"
#include "games/alkkagi/physics.h"
#include "games/omok/board.h"
#include "games/omok/rules.h"
#include "games/othello/position.h"
#include "games/random.h"
#include "study/players/casual.h"

namespace bokgi {

// Omok's sixteen styles. A style chooses among sound moves: it never overrides a win or a defence.
struct OmokStyle {
  bool attacks = true;   // builds its own rows, rather than spoiling the other side's
  bool spreads = false;  // leaves gaps, rather than playing in touch
  bool forces = false;   // likes threes and fours, rather than quiet moves
  bool dares = false;    // gambles on moves that look second best

  bool operator==(const OmokStyle&) const = default;
};

struct Computer {
  static constexpr int kTopLevel = 3;

  int level = 2;
  OmokStyle style{};

  bool operator==(const Computer&) const = default;
};

// "3", or "2:defend,spread". Throws Error.
Computer ParseComputer(std::string_view text);
// The reverse, with every trait in Omok and none in the other games.
std::string ToText(Computer computer, Game game);

// For each, the game must not be over.
Point ChooseMove(const othello::Position& position, Computer computer, Random& random);
// Nothing if no point is legal.
std::optional<Point> ChooseMove(const omok::Board& board, Side side, omok::Rule rule,
                                Computer computer, Random& random);
casual::Flick ChooseShot(const alkkagi::Layout& stones, Side side, const alkkagi::Surface& surface,
                         Computer computer, Random& random);

}  // namespace bokgi
