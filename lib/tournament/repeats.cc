#include "tournament/repeats.h"

#include <algorithm>
#include <cstdint>
#include <map>
#include <utility>

#include "tournament/rounds.h"

namespace bokgi {
namespace {

// Two who have met more often than this are engines, whose games are not entered by hand.
constexpr std::size_t kMostMeetings = 100;

using Couple = std::pair<std::uint32_t, std::uint32_t>;

Couple PairOf(const Ledger::Row& row) { return std::minmax(row.players.black, row.players.white); }

// A table may have no colours, or the wrong ones.
bool HaveOneWinner(const Ledger::Row& a, const Ledger::Row& b) {
  const bool is_swapped = a.players.black != b.players.black;
  if (!is_swapped || a.winner == v1::WINNER_DRAW || b.winner == v1::WINNER_DRAW)
    return a.winner == b.winner;
  return a.winner != b.winner;
}

// Two rows of one table are two games, and so are two records.
bool SaysLess(const Ledger::Row& lesser, const Ledger::Row& fuller) {
  if (lesser.play != Play::kUnfinished) return fuller.has_moves && HaveOneWinner(lesser, fuller);
  if (lesser.has_moves) return !fuller.has_moves;
  return fuller.has_moves || lesser.file != fuller.file;
}

// What one of the two leaves unsaid counts as the same.
bool MayBeOneOccasion(const Ledger::Stage& a, const Ledger::Stage& b) {
  return (!a.game || !b.game || a.game == b.game) &&
         (a.event.empty() || b.event.empty() || a.event == b.event) &&
         (a.round.empty() || b.round.empty() || KeyOfRound(a.round) == KeyOfRound(b.round));
}

}  // namespace

std::vector<Repeat> FindRepeats(const std::deque<Ledger::Row>& rows,
                                std::span<const Ledger::Stage> stages) {
  const bool has_records = std::ranges::any_of(rows, &Ledger::Row::has_moves);
  std::map<Couple, std::vector<std::size_t>> waiting;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const Ledger::Row& row = rows[i];
    const bool is_bare_result = !row.has_moves && row.play == Play::kPlayed;
    if (row.play == Play::kUnfinished || (has_records && is_bare_result))
      waiting[PairOf(row)].push_back(i);
  }
  std::erase_if(waiting, [](const auto& it) { return it.second.size() > kMostMeetings; });
  std::vector<Repeat> repeats;
  for (std::size_t i = 0; i < rows.size() && !waiting.empty(); ++i) {
    const Ledger::Row& fuller = rows[i];
    const auto pair = waiting.find(PairOf(fuller));
    if (pair == waiting.end() || fuller.play == Play::kUnfinished) continue;
    const auto is_completed = [&](std::size_t index) {
      const Ledger::Row& lesser = rows[index];
      return SaysLess(lesser, fuller) &&
             MayBeOneOccasion(stages[lesser.stage], stages[fuller.stage]);
    };
    const auto lesser = std::ranges::find_if(pair->second, is_completed);
    if (lesser == pair->second.end()) continue;
    repeats.push_back({*lesser, i});
    pair->second.erase(lesser);
  }
  return repeats;
}

}  // namespace bokgi
