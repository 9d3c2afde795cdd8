// Turns a ledger's rows into each player's encounters. The members are called in their order here.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <unordered_map>
#include <vector>

#include "bokgi/types.h"
#include "tournament/ledger.h"
#include "tournament/roster.h"
#include "tournament/slips.h"
#include "tournament/tournament.h"

namespace bokgi {

class TournamentBuilder {
 public:
  TournamentBuilder(std::optional<Game> game, const Roster::Settled& roster) : roster_(roster) {
    tournament_.game = game;
  }

  void AddStage(std::uint32_t number, const Ledger::Stage& stage) {
    stages_.emplace(number, stage);
  }
  void Count(const Ledger::Row& row);
  void Prepare();
  void Add(const Ledger::Row& row);
  Tournament& tournament() { return tournament_; }
  // By the roster's first number.
  Entrant& EntrantOf(std::uint32_t player) { return tournament_.entrants[IndexOf(player)]; }
  Tournament Finish(const AuditSink& note);

 private:
  PlayerIndex IndexOf(std::uint32_t player) const {
    return player == kNobody ? kNobody : indexes_[roster_.numbers[player]];
  }
  void AddAbsences();
  bool IsRoundRobin() const;
  bool RestsInTurn() const;

  const Roster::Settled& roster_;
  Tournament tournament_;
  std::map<std::uint32_t, Ledger::Stage> stages_;
  std::unordered_map<std::uint32_t, std::uint32_t> round_of_stage_;
  std::vector<std::uint32_t> indexes_;  // by settled number: first a count of games, then an index
  bool all_have_rounds_ = true;
  bool has_bare_results_ = false;
  std::vector<Seating> seatings_;  // kept only if some results are bare
};

}  // namespace bokgi
