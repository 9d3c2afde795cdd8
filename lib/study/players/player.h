// Anything that chooses moves.
#pragma once

#include <memory>
#include <optional>

#include "bokgi/engine.h"
#include "bokgi/types.h"
#include "games/random.h"
#include "records/referee/referee.h"
#include "study/players/casual.h"
#include "study/players/computer.h"

namespace bokgi {

// A point or a shot. With neither, it is a pass.
struct Decision {
  std::optional<Point> point{};
  std::optional<casual::Flick> flick{};
  bool resigns = false;
};

class Player {
 public:
  virtual ~Player() = default;

  // For the side to move, in a game that is not over. All chance comes from `random`, so that the
  // same seed gives the same game.
  virtual Decision Decide(const Referee& game, Random& random) = 0;
};

// A computer opponent, or else a casual sample player.
std::unique_ptr<Player> MakePlayer(std::optional<Computer> computer);
// For one game. Its moves are legal, and it throws engines::Fault where it has none to give.
std::unique_ptr<Player> MakePlayer(const EngineOptions& engine);

}  // namespace bokgi
