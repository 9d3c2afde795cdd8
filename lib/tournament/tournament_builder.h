// Turns a ledger's rows into each player's encounters. The members are called in their order here.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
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
  TournamentBuilder(std::optional<Game> game, const Roster::Settled& roster,
                    const LedgerOptions& options)
      : roster_(roster), options_(options), indexes_(roster.names.size()) {
    tournament_.game = game;
  }

  void AddStage(std::uint32_t number, const Ledger::Stage& stage) {
    stages_.emplace(number, stage);
  }
  void Count(const Ledger::Row& row);
  // Even without a game.
  void Show(std::uint32_t player) { ++indexes_[roster_.numbers[player]]; }
  void Prepare(bool shows_listed);
  void Add(const Ledger::Row& row);
  void AddFixture(const Ledger::Row& row, std::shared_ptr<const Record> record);
  void AddTitle(const std::string& title) { titles_.insert(title); }
  Tournament& tournament() { return tournament_; }
  // By the roster's first number.
  Entrant& EntrantOf(std::uint32_t player) { return tournament_.entrants[IndexOf(player)]; }
  Tournament Finish(const AuditSink& note);

 private:
  PlayerIndex IndexOf(std::uint32_t player) const {
    return player == kNobody ? kNobody : indexes_[roster_.numbers[player]];
  }
  void PrepareRounds();
  void DropRoundsNotBegun(const AuditSink& note);
  void AddAbsences();
  bool IsRoundRobin() const;
  bool RestsInTurn() const;

  const Roster::Settled& roster_;
  const LedgerOptions& options_;
  Tournament tournament_;
  std::set<std::string> titles_;
  std::map<std::uint32_t, Ledger::Stage> stages_;
  std::unordered_map<std::uint32_t, std::uint32_t> round_of_stage_;
  std::vector<std::uint32_t> indexes_;  // by settled number: first a count of games, then an index
  bool all_have_rounds_ = true;
  bool has_bare_results_ = false;
  std::vector<Seating> seatings_;  // kept only if some results are bare
};

}  // namespace bokgi
