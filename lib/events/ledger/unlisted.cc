#include "events/ledger/unlisted.h"

#include <algorithm>
#include <cstddef>
#include <limits>
#include <optional>
#include <tuple>

#include "core/base/message.h"
#include "core/base/near_names.h"

namespace bokgi {
namespace {

bool ShareARound(const Entrant& a, const Entrant& b) {
  const auto are_together = [](const Encounter& one, const Encounter& other) {
    return one.round == other.round && one.kind != Encounter::Kind::kAbsent &&
           other.kind != Encounter::Kind::kAbsent;
  };
  return std::ranges::find_first_of(a.encounters, b.encounters, are_together) != a.encounters.end();
}

// A namesake who was written without the id counts too.
bool IsNearlyTheSame(const std::string& written, const std::string& listed) {
  return Blurred(written) == Blurred(listed) || listed.starts_with(written + " (") ||
         IsOneTypoApart(CharactersOf(written), CharactersOf(listed));
}

Unlisted WithNearest(const Tournament& tournament, PlayerIndex player) {
  const Entrant& written = tournament.entrants[player];
  Unlisted best = {player};
  std::optional<std::tuple<bool, int, bool>> least;
  for (PlayerIndex other = 0; other < tournament.entrants.size(); ++other) {
    const Entrant& listed = tournament.entrants[other];
    if (!listed.seed) continue;
    const bool has_met = std::ranges::count(written.encounters, other, &Encounter::opponent) > 0;
    const bool is_another = has_met || (tournament.has_rounds && ShareARound(written, listed));
    const bool is_slip = !is_another && IsNearlyTheSame(written.name, listed.name);
    const std::tuple distance(!is_slip, KeystrokesApart(written.name, listed.name), is_another);
    if (least && *least <= distance) continue;
    least = distance;
    best = {player, other, is_slip};
  }
  // A name that would have to be typed afresh is no suggestion.
  const bool is_far = least && !best.is_likely_slip &&
                      2 * std::get<int>(*least) > KeystrokesApart(written.name, "") + 1;
  return is_far ? Unlisted{player} : best;
}

}  // namespace

std::vector<Unlisted> FindUnlisted(const Tournament& tournament) {
  // Each takes a pass over the list, and with more than these it is the wrong list anyway.
  constexpr std::size_t kMostWithNearest = 200;
  std::vector<Unlisted> all;
  for (PlayerIndex player = 0; player < tournament.entrants.size(); ++player) {
    if (tournament.entrants[player].seed) continue;
    all.push_back(all.size() < kMostWithNearest ? WithNearest(tournament, player)
                                                : Unlisted{player});
  }
  return all;
}

Message FindingOf(const Unlisted& unlisted, const Tournament& tournament) {
  if (unlisted.nearest == kNobody) return Say("is not on the list", "명단에 없는 선수입니다");
  const Entrant& nearest = tournament.entrants[unlisted.nearest];
  if (nearest.listed_name == tournament.entrants[unlisted.player].name)
    return Say("is the name of several on the list, so a result has to say which, as in {}",
               "명단에 동명이인이 있어, 결과에는 누구인지 적어야 합니다(예: {})", nearest.name);
  return Say("is not on the list, where the nearest name is {}",
             "명단에 없는 선수입니다(가장 비슷한 이름: {})",
             tournament.entrants[unlisted.nearest].name);
}

void AuditUnlisted(const Tournament& tournament, Audit& audit) {
  for (const Unlisted& unlisted : FindUnlisted(tournament)) {
    audit.items.push_back({"not-listed",
                           {},
                           Say("{}", "{}", tournament.entrants[unlisted.player].name),
                           FindingOf(unlisted, tournament),
                           Say("counted as another player", "다른 선수로 집계"),
                           unlisted.is_likely_slip ? Remedy::kAliases : Remedy::kNone});
  }
}

}  // namespace bokgi
