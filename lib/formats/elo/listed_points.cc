#include <algorithm>
#include <cstddef>
#include <set>
#include <utility>

#include "core/base/message.h"
#include "formats/elo/event.h"
#include "records/record/codes.h"

namespace bokgi::elo {
namespace {

// In half points.
struct Tally {
  int in_rounds = 0;
  int in_play_offs = 0;
  std::multiset<int> rounds;
};
using Tallies = std::map<std::string, Tally>;

int HalfPointsOf(const Pairing& game, Side side) {
  if (game.winner == v1::WINNER_DRAW) return 1;
  return game.winner == WinnerOf(side) ? 2 : 0;
}

Tallies TalliesOf(const Event& event) {
  Tallies tallies;
  for (const Pairing& game : event.pairings) {
    for (const Side side : {Side::kBlack, Side::kWhite}) {
      if (game.ids[side].empty()) continue;
      Tally& tally = tallies[game.ids[side]];
      (game.play_off.empty() ? tally.in_rounds : tally.in_play_offs) += HalfPointsOf(game, side);
      if (game.play_off.empty()) tally.rounds.insert(game.round);
    }
  }
  return tallies;
}

std::optional<int> ListedHalfPoints(const Event& event, const std::string& id) {
  const auto player = event.players.find(id);
  return player == event.players.end() ? std::nullopt : player->second.half_points;
}

// World championships put their play-offs under "Added results", and leave them out of the points.
void FindAddedPlayOffs(Event& event) {
  const Tallies tallies = TalliesOf(event);
  const auto exceeds_list = [&](const std::string& id) {
    const std::optional<int> listed = ListedHalfPoints(event, id);
    return listed && tallies.at(id).in_rounds > *listed;
  };
  const auto is_left_out = [&](const Pairing& game) {
    return game.is_added && (exceeds_list(game.ids.black) || exceeds_list(game.ids.white));
  };
  if (std::ranges::none_of(event.pairings, is_left_out)) return;
  for (Pairing& game : event.pairings) {
    if (game.is_added && game.play_off.empty()) game.play_off = "Added results";
  }
}

bool AddsUp(const Player& player, const Tally& tally) {
  const int listed = player.half_points.value_or(tally.in_rounds);
  const int with_play_offs = tally.in_rounds + tally.in_play_offs;
  return listed == tally.in_rounds || listed == with_play_offs ||
         listed + player.added_half_points == tally.in_rounds;
}

int RoundsOf(const Event& event, const Tallies& tallies, bool is_numbered) {
  int rounds = 0;
  for (const auto& [id, tally] : tallies) {
    if (tally.rounds.empty() || !event.players.contains(id)) continue;
    rounds = std::max(rounds,
                      is_numbered ? *tally.rounds.rbegin() : static_cast<int>(tally.rounds.size()));
  }
  return rounds;
}

// Byes are not listed, but a player's points include them. Returns the names of those who had one.
std::vector<std::string> AddByes(Event& event) {
  const Tallies tallies = TalliesOf(event);
  const bool is_numbered =
      std::ranges::any_of(event.pairings, [](auto& it) { return it.round > 0; });
  const int rounds = RoundsOf(event, tallies, is_numbered);
  std::vector<std::string> names;
  for (const auto& [id, player] : event.players) {
    const auto tally = tallies.find(id);
    if (tally == tallies.end() || !player.half_points) continue;
    const auto& [counted, in_play_offs, played] = tally->second;
    const int missing =
        *player.half_points + (in_play_offs == 0 ? player.added_half_points : 0) - counted;
    int owed = missing;
    for (int round = 1; owed > 0 && round <= rounds; ++round) {
      if (is_numbered ? played.contains(round) : std::cmp_less_equal(round, played.size()))
        continue;
      event.pairings.push_back({.ids = {id, ""},
                                .winner = owed > 1 ? v1::WINNER_BLACK : v1::WINNER_DRAW,
                                .round = is_numbered ? round : 0});
      owed -= 2;
    }
    if (owed < missing) names.push_back(player.name);
  }
  return names;
}

void ReportDifferences(const Event& event, Source& source) {
  Tallies tallies = TalliesOf(event);
  for (const auto& [id, player] : event.players) {
    if (AddsUp(player, tallies[id])) continue;
    source.Report(
        Code::kContradiction,
        Say("{} is listed with a score of {}, but the games give {}, which is what counts",
            "{} 선수의 승점이 명단에는 {}점인데 대국을 더하면 {}점입니다. 대국대로 셉니다",
            player.name, player.half_points.value_or(0) / 2.0, tallies[id].in_rounds / 2.0),
        player.line);
  }
}

}  // namespace

void SettleWithListedPoints(Event& event, Source& source) {
  const auto has_points = [](const auto& player) { return player.second.half_points > 0; };
  if (std::ranges::none_of(event.players, has_points)) return;
  FindAddedPlayOffs(event);
  // A line that cannot be read may hold the very points that are missing.
  const bool is_whole =
      std::ranges::all_of(event.pairings, [](auto& it) { return it.unread.empty(); });
  if (!is_whole) return;
  if (const std::vector<std::string> names = AddByes(event); !names.empty()) {
    source.Report(Code::kAssumed, Say("going by the listed points, these players had a bye: {}",
                                      "명단의 승점으로 보아 부전승이 있었던 선수: {}", names));
  }
  ReportDifferences(event, source);
}

}  // namespace bokgi::elo
