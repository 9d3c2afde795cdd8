#include "pairing/round_robin.h"

#include <algorithm>
#include <utility>

#include "base/message.h"

namespace bokgi::pairing {
namespace {

// With an odd number, whoever would meet one more player rests.
int RoundsOfCycle(PlayerIndex players) { return static_cast<int>(players - 1 + players % 2); }

std::vector<Match> BergerRound(PlayerIndex players, int round) {
  const auto circle = static_cast<PlayerIndex>(RoundsOfCycle(players));
  const PlayerIndex step = static_cast<PlayerIndex>(round) % circle;
  const PlayerIndex boards = (circle + 1) / 2;
  const PlayerIndex top = step * boards % circle;
  std::vector<Match> matches;
  if (circle < players) matches.push_back(step % 2 == 0 ? Match{top, circle} : Match{circle, top});
  for (PlayerIndex board = 1; board < boards; ++board)
    matches.push_back({(top + board) % circle, (top + circle - board) % circle});
  if (static_cast<PlayerIndex>(round) / circle % 2 == 1) {
    for (auto& [black, white] : matches) std::swap(black, white);
  }
  return matches;
}

class RoundMaker {
 public:
  RoundMaker(const History& history, int cycles)
      : history_(history), cycles_(cycles), is_free_(history.players.size()) {
    for (const PlayerIndex player : history.Available()) is_free_[player] = true;
  }

  // Takes the games of a round of the table that are still to play. Returns them.
  std::vector<Match> Take(int round) {
    std::vector<Match> taken;
    for (const Match match : StillDueIn(history_, cycles_, round)) {
      if (!is_free_[match.black] || !is_free_[match.white]) continue;
      is_free_[match.black] = is_free_[match.white] = false;
      taken.push_back(match);
      draw_.matches.push_back(match);
    }
    return taken;
  }

  void MakeUp(int round) {
    for (const Match match : Take(round)) {
      draw_.notes.push_back({"assumed", Say("{} makes up a game of round {}.",
                                            "{} 경기는 {}라운드에 두지 못한 것을 보충합니다.",
                                            history_.NamesOf(match), round + 1)});
    }
  }

  bool is_empty() const { return draw_.matches.empty(); }

  Draw Finish() && {
    for (PlayerIndex player = 0; player < is_free_.size() && !is_empty(); ++player) {
      if (is_free_[player]) draw_.matches.push_back({player, kNobody});
    }
    return std::move(draw_);
  }

 private:
  const History& history_;
  int cycles_;
  std::vector<bool> is_free_;
  Draw draw_;
};

}  // namespace

int CyclesOf(PairingSystem system) {
  if (system == PairingSystem::kDoubleRoundRobin) return 2;
  return system == PairingSystem::kRoundRobin ? 1 : 0;
}

std::vector<Match> StillDueIn(const History& history, int cycles, int round) {
  const PlayerIndex players = history.CountListed();
  const int cycle = round / RoundsOfCycle(players);
  std::vector<Match> matches = BergerRound(players, round);
  std::erase_if(matches, [&](Match it) {
    const auto times_met = std::ranges::count(history.players[it.black].meetings, it.white,
                                              &Competitor::Meeting::opponent);
    return cycle >= cycles || times_met > cycle;
  });
  return matches;
}

Draw PairRoundRobin(const History& history, int cycles) {
  const int rounds = cycles * RoundsOfCycle(history.CountListed());
  const int due = history.next_round - 1;
  RoundMaker maker(history, cycles);
  maker.Take(due);
  for (int earlier = 0; earlier < std::min(due, rounds); ++earlier) maker.MakeUp(earlier);
  // Results that did not follow the table may have used this round's games up.
  for (int later = due + 1; later < rounds && maker.is_empty(); ++later) maker.Take(later);
  return std::move(maker).Finish();
}

}  // namespace bokgi::pairing
