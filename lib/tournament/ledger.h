// Gathers scored games, in a few dozen bytes each, and sorts them into tournaments.
#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "batch/batch.h"
#include "bokgi/problem.h"
#include "bokgi/types.h"
#include "tournament/roster.h"
#include "tournament/scored_game.h"
#include "tournament/shot_tally.h"
#include "tournament/tournament.h"

namespace bokgi {

class TournamentBuilder;

struct LedgerOptions {
  Aliases aliases{};
  bool by_event = false;
  bool drops_repeats = false;
  std::span<const ListedPlayer> listed{};  // must outlive the ledger
  bool is_round_robin = false;             // even if it is not over
  bool is_knockout = false;
  bool keeps_fixtures = false;
};

class Ledger {
 public:
  explicit Ledger(LedgerOptions options)
      : options_(std::move(options)), roster_(options_.aliases, options_.listed) {}

  void Add(const ScoredGame& game);
  // A game or a row that could not be read at all.
  void AddUnreadable(const Problem& problem);
  // Takes any problem, and lists those of a reader's warnings that could change a result.
  void AddWarning(const Problem& problem);

  struct Closed {
    std::vector<Tournament> tournaments;
    Audit audit;
  };
  Closed Close() &&;

  // What is kept of a game.
  struct Row {
    BySide<std::uint32_t> players;
    std::uint32_t stage = 0;
    std::uint32_t record = 0;  // an index into those that are kept, if they are
    BySide<std::int16_t> score;
    std::int16_t stone_margin = 0;
    std::uint16_t file = 0;  // changes where the file does
    std::uint8_t winner = 0;
    Play play = Play::kPlayed;
    bool has_moves = false;
  };

  // The games of one kind, event and round.
  struct Stage {
    std::optional<Game> game{};
    std::string event{};
    std::string round{};

    auto operator<=>(const Stage&) const = default;
  };

 private:
  // What is added up as the games come, for each kind and event.
  struct Totals {
    GameStatistics statistics;
    std::map<std::uint32_t, ShotTally> shots;
    std::vector<BestShot> best_shots;
    std::set<std::string> titles;
    std::set<std::uint32_t> without_games;
  };

  static constexpr std::size_t kBestShots = 6;

  static void KeepBest(std::vector<BestShot>& shots);
  static void AddTo(const Totals& totals, TournamentBuilder& builder);
  std::uint32_t StageOf(const ScoredGame& game);
  std::uint32_t StageOf(const Stage& stage);
  void AddOccasion(const ScoredGame& game, const Occasion& occasion);
  void AddUnfinished(const ScoredGame& game);
  BySide<std::uint32_t> Enter(const ScoredGame& game);
  void AddRow(const ScoredGame& game, BySide<std::uint32_t> players, Play play);
  void MergeRepeats(const Roster::Settled& roster);
  void NoteRepeat(const Row& row, const Roster::Settled& roster);
  void AddTotals(const ScoredGame& game, const Row& row);
  void Note(std::string_view kind, const ScoredGame& game, Message finding, Message action,
            Remedy remedy = Remedy::kNone);
  void Note(AuditItem item);
  void NoteSimilarNames(const Roster::Settled& roster);
  std::optional<Game> OnlyGame() const;

  LedgerOptions options_;
  Roster roster_;
  std::deque<Row> rows_;
  std::vector<std::shared_ptr<const Record>> records_;
  std::shared_ptr<const Occasion> last_occasion_;
  std::string last_file_;
  std::uint16_t files_ = 0;
  std::map<std::size_t, std::size_t> audit_of_row_;  // for those without a result
  std::unordered_set<std::uint64_t> fingerprints_;
  std::vector<Stage> stages_;
  std::map<Stage, std::uint32_t> stage_numbers_;
  std::uint32_t last_stage_ = 0;
  std::map<Stage, Totals> totals_;
  std::vector<Totals*> totals_of_stage_;
  Audit audit_;
};

}  // namespace bokgi
