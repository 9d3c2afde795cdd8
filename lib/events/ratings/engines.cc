#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numbers>
#include <utility>

#include "core/base/message.h"
#include "core/base/near_names.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"
#include "events/ratings/methods.h"
#include "events/standings/ratings.h"
#include "events/standings/sections.h"

namespace bokgi::season {
namespace {

struct Fitted {
  PlayerIndex player = 0;
  Rating rating{};
};

const Fitted& AnchorAmong(const std::vector<Fitted>& all, const Tournament& games,
                          const Anchor& anchor) {
  const std::string name = Composed(Trim(anchor.name));
  const auto name_of = [&](const Fitted& it) { return games.entrants[it.player].name; };
  const Fitted& nearest = *std::ranges::min_element(all, {}, [&](const Fitted& it) {
    return name_of(it) == name ? -1 : KeystrokesApart(name, name_of(it));
  });
  if (name_of(nearest) == name) return nearest;
  throw Error(Say("the anchor {} has played no game; the nearest name is {}",
                  "기준 선수({})의 대국이 없습니다. 가장 비슷한 이름: {}", Quoted(name),
                  name_of(nearest)));
}

// Moves the anchor's group, and measures each of it from the anchor.
void FixAt(const Fitted anchored, double rating, const RatingFit& fit, std::vector<Fitted>& all) {
  for (Fitted& it : all) {
    const std::optional<double> deviation = fit.DeviationOfLead(it.player, anchored.player);
    if (!deviation) continue;
    it.rating.elo += rating - anchored.rating.elo;
    it.rating.margin = kDeviationsOfMargin * *deviation;
  }
}

std::optional<double> LikelihoodOfLead(const Fitted& a, const Fitted& b, const RatingFit& fit) {
  const std::optional<double> deviation = fit.DeviationOfLead(a.player, b.player);
  if (!deviation) return std::nullopt;
  return std::erfc((b.rating.elo - a.rating.elo) / *deviation / std::numbers::sqrt2) / 2;
}

void NoteReplays(const Tournament& games, RatingList& list) {
  std::int64_t seats = 0;
  for (const Entrant& it : games.entrants)
    seats += std::ranges::count(it.encounters, true, &Encounter::is_replay);
  if (seats == 0) return;
  list.notes.push_back(
      Say("Games with the same colours and moves count once for the intervals: {} repeated an "
          "earlier one.",
          "흑백과 수순이 같은 대국은 신뢰구간을 구할 때 한 번만 셉니다. 앞의 대국을 되풀이한 것이 "
          "{}입니다.",
          Counted(seats / 2, "game", "판")));
}

void AddNotes(const std::vector<Fitted>& all, const std::optional<Anchor>& anchor,
              RatingList& list) {
  list.notes.push_back(anchor ? Say("All games are fitted at once, with {} fixed at {}.",
                                    "모든 대국을 한꺼번에 맞춘 레이팅입니다. 기준: {} = {}.",
                                    anchor->name, anchor->rating)
                              : Say("All games are fitted at once, with a mean of {}.",
                                    "모든 대국을 한꺼번에 맞춘 레이팅이고, 평균은 {}입니다.",
                                    kMeanRating));
  int groups = 0;
  for (const Fitted& it : all) groups = std::max(groups, it.rating.group);
  if (groups > 1) list.notes.push_back(SeveralGroups(groups));
  if (std::ranges::all_of(all, [](const Fitted& it) { return it.rating.has_settled; })) return;
  list.notes.push_back(
      Say("The games link some players too loosely for their ratings to converge.",
          "대국으로 이어진 관계가 너무 성겨 레이팅이 수렴하지 않은 선수가 있습니다."));
}

}  // namespace

void RateAtOnce(const Tournament& games, const std::optional<Anchor>& anchor, RatingList& list) {
  const RatingFit fit(games, RatingMethod::kMaximumLikelihood);
  std::vector<Fitted> all;
  for (PlayerIndex player = 0; player < games.entrants.size(); ++player) {
    if (const std::optional<Rating>& rating = fit.ratings()[player])
      all.push_back({player, *rating});
  }
  if (anchor && !all.empty()) FixAt(AnchorAmong(all, games, *anchor), anchor->rating, fit, all);
  std::ranges::stable_sort(all, std::greater(),
                           [](const Fitted& it) { return std::round(100 * it.rating.elo); });
  for (std::size_t i = 0; i < all.size(); ++i) {
    const Entrant& entrant = games.entrants[all[i].player];
    RatedPlayer& player = list.players.emplace_back(
        RatedPlayer{.name = entrant.name,
                    .rating = all[i].rating.elo,
                    .deviation = all[i].rating.margin / kDeviationsOfMargin});
    AddResults(entrant, player);
    if (i + 1 < all.size()) player.stronger_than_next = LikelihoodOfLead(all[i], all[i + 1], fit);
  }
  AddNotes(all, anchor, list);
  NoteReplays(games, list);
}

}  // namespace bokgi::season
