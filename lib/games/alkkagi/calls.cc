#include "games/alkkagi/calls.h"

#include <algorithm>

namespace bokgi::alkkagi {

Toll TollOf(std::span<const StoneId> fell, Side shooter) {
  Toll toll;
  for (const StoneId stone : fell) ++(stone.side == shooter ? toll.own : toll.their);
  return toll;
}

std::vector<Call> CallsOf(Toll toll, bool after_kkwaek, bool tteok) {
  std::vector<Call> calls;
  if (toll.own >= 2) calls.push_back(Call::kByeongsal);
  if (toll.own >= 1 && toll.their >= 1) calls.push_back(Call::kNongae);
  if (toll.IsKkwaek()) calls.push_back(after_kkwaek ? Call::kSsangKkwaek : Call::kKkwaek);
  if (toll.own == 0 && toll.their >= 3) calls.push_back(Call::kIltaDapi);
  if (toll.own == 0 && toll.their == 2) calls.push_back(Call::kIltaIpi);
  if (tteok) calls.push_back(Call::kTteok);
  return calls;
}

bool CountsAs(const AlkkagiStep& shot, Call call) {
  if (call == Call::kTteok) return std::ranges::any_of(shot.tteok, &TteokPair::is_new);
  return std::ranges::any_of(shot.calls, [call](Call made) {
    return made == call || (made == Call::kSsangKkwaek && call == Call::kKkwaek) ||
           (made == Call::kIltaIpi && call == Call::kIltaDapi);
  });
}

}  // namespace bokgi::alkkagi
