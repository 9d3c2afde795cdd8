// Many positions or many shots at once, as flat arrays, for those who fit models.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "bokgi/inputs.h"
#include "bokgi/record.h"
#include "bokgi/types.h"

namespace bokgi {

// Positions of one game and one board, each with the move that was played from it. Black is 1 and
// White -1. A point's index is (row - 1) * size + (column - 1), so a1 is 0 and b1 is 1.
struct PositionBatch {
  Game game = Game::kOthello;
  int size = 0;
  std::vector<std::int8_t> boards{};  // size * size for each position
  std::vector<std::uint8_t> legal{};  // the same, with 1 where the side to move may play
  std::vector<std::int8_t> sides{};
  std::vector<std::int16_t> moves{};
  std::vector<float> outcomes{};      // the winner, 0 for a draw, or NaN if there is no result
  std::vector<float> margins{};       // Black's final lead in discs, or NaN
  std::vector<std::int64_t> games{};  // as Inputs::index counts

  std::size_t count() const { return sides.size(); }
};

struct PositionOptions {
  std::size_t batch_size = 65'536;  // the most positions in one
  bool has_symmetries = false;      // each position is followed by its seven mirror images
};

// The main lines of Othello and Omok, as far as they are legal, without passes and undone moves.
// A game of Alkkagi is reported as dropped.
Totals ForEachPositionBatch(const Inputs& inputs, const PositionOptions& options,
                            const std::function<void(PositionBatch)>& on_batch);

struct ShotOutcomes {
  std::vector<StoneId> stones{};  // those on the board before
  // For each shot, the x and y at which each of those rests; NaN for one that fell.
  std::vector<double> places{};
  std::vector<std::int32_t> collisions{};
  std::vector<double> seconds{};
};

// Each shot is taken from where the record's main line ends, with its physics, whoever is to move.
// `stones` has a name such as "b3" for each velocity, or one for all. Throws Error, naming the
// shot, if one cannot be taken.
ShotOutcomes SimulateShots(const Record& position, std::span<const std::string> stones,
                           std::span<const Vector> velocities,
                           const OnProgress& on_progress = nullptr);

}  // namespace bokgi
