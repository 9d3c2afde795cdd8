// Wins, draws, losses and points.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "record/verdict.h"
#include "tournament/shot_tally.h"

namespace bokgi {

// What scoring needs of one game.
struct ScoredGame {
  Game game = Game::kOthello;
  BySide<std::string> players{};
  v1::Winner winner = v1::WINNER_UNSPECIFIED;  // the result that counts
  BySide<ShotTally> shots{};
};

// The declared result counts, and without one the replay's. `trust_replay` turns that round.
ScoredGame ScoreGame(const Record& record, const Verdict& verdict, bool is_invalid,
                     bool trust_replay);

struct Standing {
  int rank = 0;
  std::string player{};
  std::int64_t wins = 0;
  std::int64_t draws = 0;
  std::int64_t losses = 0;
  ShotTally shots{};

  std::int64_t games() const { return wins + draws + losses; }
  double points() const { return static_cast<double>(2 * wins + draws) / 2; }
};

class Standings {
 public:
  // The game must have a result.
  void Add(const ScoredGame& game);
  // By points. Players who are level share a rank.
  std::vector<Standing> Ranked() const;

 private:
  std::map<std::string, Standing> players_;
};

}  // namespace bokgi
