#include "events/ledger/repeats.h"

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <tuple>
#include <utility>

#include "events/ledger/occasions.h"
#include "events/ledger/tournament.h"
#include "events/ledger/versions.h"

namespace bokgi {
namespace repeats {
namespace {

struct Candidate {
  std::pair<std::uint32_t, std::uint32_t> players;  // whichever was Black
  std::uint32_t rank = 0;                           // of its source
  std::uint32_t round = 0;
  std::uint32_t row = 0;

  auto operator<=>(const Candidate&) const = default;
};
using Candidates = std::span<const Candidate>;

// The rows that were found to be one game so far.
using SameRows = std::vector<std::size_t>;

class RepeatFinder {
 public:
  explicit RepeatFinder(const LedgerRows& ledger)
      : rows_(ledger.rows),
        occasions_(ledger),
        versions_(ledger, occasions_),
        is_repeat_(rows_.size()) {}

  std::vector<Repeat> Find() && {
    for (const auto& [row, of] : versions_.CopiedRows()) Add({row, of});
    const std::vector<Candidate> candidates = SortedCandidates();
    FindWithinSources(candidates);
    ForEachRun(Candidates(candidates), &Candidate::players,
               [this](Candidates of_pair) { FindAmongSources(of_pair); });
    for (const auto& [row, of] : versions_.OutdatedRows()) {
      if (!is_repeat(row)) Add({row, of, Repeat::Kind::kCorrected});
    }
    for (const Repeat& doubtful : doubtful_) {
      if (!is_repeat(doubtful.row)) Add(doubtful);
    }
    return std::move(repeats_);
  }

 private:
  bool is_repeat(std::size_t row) const { return is_repeat_[row]; }
  const LedgerRow& row_of(const Candidate& it) const { return rows_[it.row]; }

  void Add(Repeat repeat) {
    is_repeat_[repeat.row] = true;
    repeats_.push_back(repeat);
  }

  // A bare result without a round is like the next game of a match, so alone it repeats nothing.
  std::vector<Candidate> SortedCandidates() const {
    const bool has_fuller_or_less = std::ranges::any_of(
        rows_, [](const LedgerRow& it) { return it.has_moves() || !it.is_finished(); });
    std::vector<Candidate> candidates;
    for (std::uint32_t i = 0; i < rows_.size(); ++i) {
      const LedgerRow& row = rows_[i];
      const std::uint32_t round = occasions_.of(row).round;
      if (is_repeat(i) || (round == 0 && !has_fuller_or_less)) continue;
      candidates.push_back({std::minmax(row.players.black, row.players.white),
                            versions_.rank_of(occasions_.source_of(row)), round, i});
    }
    std::ranges::sort(candidates);
    return candidates;
  }

  // Calls `visit` with the games that one source gives one pair in one round of one event.
  template <typename Visit>
  void ForEachMeeting(Candidates candidates, Visit visit) const {
    const auto pair_and_round = [](const Candidate& it) {
      return std::tuple(it.players, it.rank, it.round);
    };
    ForEachRun(candidates, pair_and_round, [&](Candidates run) {
      if (run.size() == 1) return visit(run);
      std::vector<Candidate> games(run.begin(), run.end());
      const auto stage = [this](const Candidate& it) { return row_of(it).stage; };
      std::ranges::stable_sort(games, {}, stage);
      ForEachRun(Candidates(games), stage, visit);
    });
  }

  static auto Identity(const LedgerRow& row) {
    return std::tuple(row.players.black, row.winner, row.play, row.has_moves(), row.fingerprint);
  }

  bool AreIdentical(Candidates games) const {
    return std::ranges::all_of(games, [&](const Candidate& it) {
      return Identity(row_of(it)) == Identity(row_of(games[0]));
    });
  }

  // Identical rows in one round are one game, unless pairs play matches there.
  void FindWithinSources(Candidates candidates) {
    struct Meetings {
      int all = 0;
      int of_several_games = 0;
      int of_differing_games = 0;
      bool are_matches() const {
        return 2 * of_several_games >= all && 4 * of_differing_games >= of_several_games;
      }
    };
    std::map<std::uint32_t, Meetings> by_source;
    ForEachMeeting(candidates, [&](Candidates games) {
      Meetings& meetings = by_source[games[0].rank];
      ++meetings.all;
      meetings.of_several_games += games.size() > 1 ? 1 : 0;
      meetings.of_differing_games += games.size() > 1 && !AreIdentical(games) ? 1 : 0;
    });
    ForEachMeeting(candidates, [&](Candidates games) {
      if (games.size() == 1) return;
      if (games[0].round == 0 || by_source[games[0].rank].are_matches() || !AreIdentical(games))
        return FindDoubtful(games);
      for (const Candidate& it : games.subspan(1)) Add({it.row, games[0].row});
    });
  }

  void FindDoubtful(Candidates games) {
    std::map<decltype(Identity(LedgerRow())), std::size_t> firsts;
    for (const Candidate& it : games) {
      const LedgerRow& row = row_of(it);
      if (!row.is_finished() || (!row.has_moves() && it.round == 0)) continue;
      const auto [first, is_new] = firsts.try_emplace(Identity(row), it.row);
      if (!is_new) doubtful_.push_back({it.row, first->second, Repeat::Kind::kDoubtful});
    }
  }

  void FindAmongSources(Candidates of_pair) {
    // Each row is compared with each, so beyond this only those that say all the same things are.
    constexpr std::size_t kMostCompared = 200;
    if (of_pair.size() == 1) return;
    std::vector<std::size_t> rows;
    for (const Candidate& it : of_pair) {
      if (!is_repeat(it.row)) rows.push_back(it.row);
    }
    std::ranges::stable_partition(rows, [this](std::size_t it) { return rows_[it].is_finished(); });
    if (rows.size() <= kMostCompared) return Match(rows);
    const auto all_it_says = [this](std::size_t it) {
      const auto [event, title, round] = occasions_.of(rows_[it]);
      return std::tuple(event, title, round, rows_[it].has_moves() ? rows_[it].fingerprint : 0);
    };
    std::ranges::stable_sort(rows, {}, all_it_says);
    ForEachRun(std::span<const std::size_t>(rows), all_it_says,
               [this](std::span<const std::size_t> alike) {
                 if (alike.size() <= kMostCompared) Match(alike);
               });
  }

  void Match(std::span<const std::size_t> rows) {
    std::vector<SameRows> games;
    for (const std::size_t row : rows) {
      SameRows* best = nullptr;
      for (SameRows& game : games) {
        const bool has_same_colours = rows_[game[0]].players == rows_[row].players;
        const bool is_better =
            best == nullptr ||
            (has_same_colours && rows_[best->front()].players != rows_[row].players);
        if (is_better && std::ranges::all_of(
                             game, [&](std::size_t it) { return MayBeOne(rows_[it], rows_[row]); }))
          best = &game;
      }
      if (best != nullptr) Add({row, best->front()});
      (best != nullptr ? *best : games.emplace_back()).push_back(row);
    }
  }

  bool MayBeOne(const LedgerRow& kept, const LedgerRow& row) {
    if (!occasions_.MayBeOneRound(kept, row)) return false;
    const bool have_results = kept.is_finished() && row.is_finished();
    if (have_results && !HaveOneResult(kept, row)) return false;
    const bool has_same_colours = kept.players == row.players;
    const bool have_rounds = occasions_.of(kept).round != 0 && occasions_.of(row).round != 0;
    // Two rows of one table are two games. A log may have been made of a table and its records.
    if (occasions_.source_of(kept) == occasions_.source_of(row))
      return kept.has_moves() != row.has_moves() &&
             (!have_results || (have_rounds && has_same_colours));
    if (kept.has_moves() && row.has_moves())
      return has_same_colours && kept.fingerprint == row.fingerprint;
    if (kept.has_moves() || row.has_moves()) {
      // Within a round, a table may have the colours wrong, which the record knows.
      const bool colours_agree = has_same_colours || !kept.has_colours || !row.has_colours;
      if (!have_results || (have_rounds && colours_agree)) return true;
      return (have_rounds || colours_agree) && !occasions_.AreNamedApart(kept, row);
    }
    if (!have_rounds) return !have_results;
    // With the colours the other way round it is the return game.
    const bool is_return =
        !has_same_colours && kept.has_colours && row.has_colours && row.play != Play::kBye;
    return !(have_results && is_return) && versions_.AreOfOneEvent(kept, row);
  }

  const std::deque<LedgerRow>& rows_;
  Occasions occasions_;
  Versions versions_;
  std::vector<bool> is_repeat_;
  std::vector<Repeat> repeats_;
  std::vector<Repeat> doubtful_;
};

}  // namespace
}  // namespace repeats

std::vector<Repeat> FindRepeats(const LedgerRows& ledger) {
  return repeats::RepeatFinder(ledger).Find();
}

}  // namespace bokgi
