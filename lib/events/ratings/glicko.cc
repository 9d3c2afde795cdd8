#include <algorithm>
#include <cmath>
#include <cstddef>
#include <map>
#include <numbers>
#include <string>
#include <utility>

#include "core/base/message.h"
#include "events/ledger/listed_names.h"
#include "events/ratings/event_marks.h"
#include "events/ratings/methods.h"
#include "events/standings/ratings.h"

namespace bokgi::season {
namespace {

constexpr double kNewDeviation = 350;
constexpr double kListedDeviation = 100;  // of a rating that comes without one
// Pupils improve, so a rating never becomes so sure that it cannot follow.
constexpr double kLeastDeviation = 60;

struct Belief {
  double rating = 0;
  double deviation = 0;
};

Belief Updated(Belief own, const Entrant& entrant, std::span<const Belief> field) {
  using std::numbers::pi;
  constexpr double kQ = std::numbers::ln10 / 400;
  double precision = 1 / (own.deviation * own.deviation);
  double surplus = 0;
  for (const Encounter& game : entrant.encounters) {
    if (game.kind != Encounter::Kind::kPlayed) continue;
    const Belief other = field[game.opponent];
    const double weight = 1 / std::sqrt(1 + 3 * std::pow(kQ * other.deviation / pi, 2));
    const double expected = 1 / (1 + std::exp(-kQ * weight * (own.rating - other.rating)));
    precision += std::pow(kQ * weight, 2) * expected * (1 - expected);
    surplus += weight * (game.half_points / 2.0 - expected);
  }
  // Whole numbers, so that a printed list carries on just as the unprinted one would.
  return {std::round(own.rating + kQ / precision * surplus),
          std::round(std::max(kLeastDeviation, 1 / std::sqrt(precision)))};
}

bool HasPlayed(const Entrant& entrant) {
  return std::ranges::count(entrant.encounters, Encounter::Kind::kPlayed, &Encounter::kind) > 0;
}

using Players = std::map<std::string, RatedPlayer>;

Players StartingFrom(std::span<const ListedPlayer> start) {
  Players players;
  const ListedNames names(start);
  for (std::size_t i = 0; i < start.size(); ++i) {
    const ListedPlayer& it = start[i];
    const double deviation = it.deviation.value_or(it.rating ? kListedDeviation : kNewDeviation);
    players[names.shown()[i]] = {.name = names.shown()[i],
                                 .club = it.club,
                                 .rating = it.rating.value_or(kMeanRating),
                                 .deviation = std::clamp(deviation, 1.0, kNewDeviation),
                                 .games = it.rated_games,
                                 .id = it.id,
                                 .event_marks = MarksOf(it)};
  }
  return players;
}

void RateEvent(const Tournament& event, std::size_t index, const std::string& marks,
               Players& players) {
  std::vector<Belief> field;
  for (const Entrant& entrant : event.entrants) {
    const auto known = players.find(entrant.name);
    field.push_back(known == players.end() ? Belief{kMeanRating, kNewDeviation}
                                           : Belief{known->second.rating, known->second.deviation});
  }
  for (std::size_t i = 0; i < field.size(); ++i) {
    const Entrant& entrant = event.entrants[i];
    if (!HasPlayed(entrant)) continue;
    const Belief after = Updated(field[i], entrant, field);
    RatedPlayer& player = players[entrant.name];
    player.name = entrant.name;
    if (!entrant.id.empty()) player.id = entrant.id;
    player.rating = after.rating;
    player.deviation = after.deviation;
    player.changes.push_back({index, field[i].rating, after.rating});
    if (!marks.empty())
      player.event_marks.append(player.event_marks.empty() ? "" : " ").append(marks);
    AddResults(entrant, player);
  }
}

}  // namespace

void RateEventByEvent(std::span<const Tournament> events, std::span<const ListedPlayer> start,
                      RatingList& list) {
  Players players = StartingFrom(start);
  for (std::size_t i = 0; i < events.size(); ++i)
    RateEvent(events[i], i, list.events[i].marks, players);
  for (auto& [name, player] : players) list.players.push_back(std::move(player));
  std::ranges::stable_sort(list.players, std::greater(), &RatedPlayer::rating);
  list.notes.push_back(
      Say("Rated event by event (Glicko), with newcomers starting at {}. The smaller "
          "the deviation, the surer the rating.",
          "대회마다 차례로 매긴 레이팅(Glicko)이고, 처음 나온 선수는 {}에서 시작합니다. "
          "편차가 작을수록 믿을 만한 값입니다.",
          kMeanRating));
}

}  // namespace bokgi::season
