#include "events/pairing/swiss.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <functional>
#include <map>
#include <numeric>
#include <string>
#include <tuple>
#include <utility>

#include "core/base/message.h"

namespace bokgi::pairing {

Swiss::Swiss(const History& history)
    : history_(history), ranking_(history.Available()), places_(history.players.size()) {
  std::ranges::stable_sort(ranking_, std::greater(),
                           [&](PlayerIndex it) { return history.players[it].points; });
  for (std::size_t rank = 0; rank < ranking_.size(); ++rank) places_[ranking_[rank]].rank = rank;
  std::map<std::string, int> clubs = {{"", 0}};
  for (const Competitor& player : history.players) {
    places_[claims_.size()].club = clubs.emplace(player.club(), clubs.size()).first->second;
    claims_.emplace_back(player.colours);
  }
  MeasurePoints();
  FindHalves();
}

void Swiss::MeasurePoints() {
  std::int64_t unit = 0;
  for (const PlayerIndex player : ranking_) {
    const double lead = history_.players[player].points - history_.players[ranking_.back()].points;
    places_[player].units = std::llround(2 * lead);
    unit = std::gcd(unit, places_[player].units);
  }
  for (Place& place : places_) place.units /= std::max<std::int64_t>(unit, 1);
}

// If nothing stood in the way, the last of an odd group would meet the first of the next.
void Swiss::FindHalves() {
  bool has_visitor = false;
  for (auto first = ranking_.begin(); first != ranking_.end();) {
    const auto is_level = [&](PlayerIndex it) {
      return places_[it].units == places_[*first].units;
    };
    const auto end = std::find_if_not(first, ranking_.end(), is_level);
    const auto own = first + (has_visitor ? 1 : 0);
    has_visitor = (end - own) % 2 == 1;
    for (; first != end; ++first) {
      places_[*first].half = (end - own) / 2;
      places_[*first].is_in_upper_half = first - own < (end - own) / 2;
    }
  }
}

Cost Swiss::CostOfBye(PlayerIndex player) const {
  const Competitor& it = history_.players[player];
  const bool has_sat_out = std::ssize(it.rounds) < history_.next_round - 1;
  Cost cost = {};
  cost[kNoSecondBye] = it.byes;
  cost[kByeToFewestPoints] = places_[player].units;
  cost[kByeToLowestSeed] =
      static_cast<std::int64_t>((has_sat_out ? 2 : 1) * ranking_.size() - places_[player].rank);
  return cost;
}

Cost Swiss::CostOf(Match match) const {
  if (match.white == kNobody) return CostOfBye(match.black);
  const Place& a = places_[match.black];
  const Place& b = places_[match.white];
  const ColourFaults faults = LeastFaultsOf(claims_[match.black], claims_[match.white]);
  const std::int64_t apart =
      std::abs(static_cast<std::int64_t>(a.rank) - static_cast<std::int64_t>(b.rank));
  Cost cost = {};
  cost[kNoRematch] = std::ranges::count(history_.players[match.black].meetings, match.white,
                                        &Competitor::Meeting::opponent);
  cost[kColourLimits] = faults.barred;
  cost[kNearPoints] = (a.units - b.units) * (a.units - b.units);
  cost[kDueColours] = faults.not_due;
  cost[kClubsApart] = a.club != 0 && a.club == b.club ? 1 : 0;
  const bool are_level = a.units == b.units;
  const bool share_a_half = are_level && a.is_in_upper_half == b.is_in_upper_half;
  cost[kHalves] =
      (share_a_half ? std::ssize(ranking_) : 0) + std::abs(apart - (are_level ? a.half : 1));
  return cost;
}

Cost Swiss::CostOf(std::span<const Match> matches) const {
  Cost sum = {};
  for (const Match match : matches)
    std::ranges::transform(sum, CostOf(match), sum.begin(), std::plus());
  return sum;
}

std::vector<Match> Swiss::Cheapest(std::vector<PlayerIndex> players) const {
  // The bye comes first, so that its costs are known to occur only once.
  if (players.size() % 2 == 1) players.insert(players.begin(), kNobody);
  const auto match_of = [&](int a, int b) {
    return players[a] == kNobody ? Match{players[b], kNobody} : Match{players[a], players[b]};
  };
  const auto count = static_cast<int>(players.size());
  const std::optional<std::vector<int>> partners =
      CheapestMatching(count, [&](int a, int b) { return CostOf(match_of(a, b)); });
  if (!partners) {
    throw Error(Say("the field is too large, and its points too far apart, to be paired [limit]",
                    "선수가 너무 많고 승점 차가 너무 커서 대진을 짤 수 없습니다 [limit]"));
  }
  std::vector<Match> matches;
  for (int a = 0; a < count; ++a) {
    if (a < (*partners)[a]) matches.push_back(match_of(a, (*partners)[a]));
  }
  return matches;
}

std::vector<Match> Swiss::BestWith(Match match) const {
  std::vector<PlayerIndex> others = ranking_;
  std::erase_if(others, [&](PlayerIndex it) { return it == match.black || it == match.white; });
  std::vector<Match> matches = Cheapest(std::move(others));
  matches.push_back(match);
  return matches;
}

// Each match comes with its higher placed player first.
void Swiss::Arrange(std::vector<Match>& matches) const {
  std::ranges::sort(matches, {}, [&](Match it) {
    const bool is_bye = it.white == kNobody;
    return std::tuple(is_bye, -places_[it.black].units, is_bye ? 0 : -places_[it.white].units,
                      places_[it.black].rank);
  });
  for (std::size_t board = 0; board < matches.size(); ++board) {
    auto& [black, white] = matches[board];
    if (white != kNobody && ColourOfHigher(claims_[black], claims_[white], board) == Side::kWhite)
      std::swap(black, white);
  }
}

Draw Swiss::Pair() const {
  std::vector<Match> matches = Cheapest(ranking_);
  Arrange(matches);
  std::vector<PairingNote> notes = ConcessionsIn(matches, history_);
  return {std::move(matches), std::move(notes)};
}

}  // namespace bokgi::pairing
