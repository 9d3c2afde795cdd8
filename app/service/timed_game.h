// A game at one screen, in real time: it runs the clock, and moves for the computer. The time is
// always an argument, so nothing here waits.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "bokgi/problem.h"
#include "bokgi/record.h"
#include "bokgi/step.h"
#include "bokgi/types.h"
#include "games/alkkagi/match.h"
#include "games/random.h"
#include "live/live_game.h"
#include "study/players/computer.h"

namespace bokgi {

class TimedGame {
 public:
  using Duration = alkkagi::Duration;
  using Instant = std::chrono::time_point<std::chrono::steady_clock, Duration>;

  struct Seat {
    Side side = Side::kWhite;
    Computer computer{};
  };

  // Notes in a header's tags who plays, so that the game can be taken up again from its log.
  static void Arrange(Record& header, std::optional<Seat> computer);
  static bool IsArranged(const Record& record);

  // Throws Error if its tags name no computer that there is.
  TimedGame(LiveGame game, std::uint64_t seed, Instant now);

  // One event of a person's, to which the thinking time is added.
  std::optional<Problem> Play(std::string_view event, Instant now);
  // Plays one event that is due, if any: a timeout, a forced pass or the computer's move. Returns
  // whether there was one.
  bool Advance(Instant now);

  const LiveGame& game() const { return game_; }
  const std::optional<Seat>& computer() const { return computer_; }
  // When the last shot has come to rest, and the next player's clock starts.
  Instant turn_begins() const { return turn_begins_; }
  // When Advance will have something to do.
  std::optional<Instant> next_due() const;
  // The whole of a turn's time, and what the present one began with. None without a clock.
  std::optional<Duration> clock() const;
  std::optional<Duration> allowance() const;

 private:
  Side next() const { return game_.referee().Actor({}); }
  bool is_computers_turn() const { return computer_ && computer_->side == next(); }
  bool must_pass() const;
  std::optional<Problem> Enter(std::string event, Action action, Duration thought, Instant now);

  LiveGame game_;
  std::optional<Seat> computer_;
  Random random_;
  Instant turn_begins_;
};

}  // namespace bokgi
