#include "batch/repeats.h"

#include <map>
#include <unordered_set>
#include <utility>
#include <vector>

#include "records/record/symmetry.h"

namespace bokgi {
namespace {

using NumbersByPlay = std::multimap<Fingerprint, std::int64_t>;

NumbersByPlay GamesOf(const Batch& batch) {
  using Games = std::vector<std::pair<Fingerprint, std::int64_t>>;
  NumbersByPlay all;
  RunBatch<Games>(
      batch,
      [](const Entry& entry, const Verdict& /*verdict*/, Games& games) {
        if (const Fingerprint play = FingerprintOf(entry.record); play != Fingerprint{})
          games.emplace_back(play, entry.number);
      },
      [&](const Games& games) { all.insert(games.begin(), games.end()); });
  return all;
}

// Those that some game of the batch goes on from.
std::set<Fingerprint> StartsAmong(const NumbersByPlay& games, const Batch& batch) {
  // Nearly every start is no game, and this says so much sooner than the map.
  std::unordered_set<std::uint64_t> halves;
  for (const auto& [play, number] : games) halves.insert(play.first);
  std::set<Fingerprint> all;
  RunBatch<std::set<Fingerprint>>(
      batch,
      [&](const Entry& entry, const Verdict& /*verdict*/, std::set<Fingerprint>& starts) {
        for (const Fingerprint& start : FingerprintsOfStarts(entry.record)) {
          if (halves.contains(start.first) && games.contains(start)) starts.insert(start);
        }
      },
      [&](std::set<Fingerprint>& starts) { all.merge(starts); });
  return all;
}

}  // namespace

std::set<std::int64_t> FindRepeats(Batch batch, const Selection& selection) {
  batch.on_problem = nullptr;
  batch.referees = false;
  const NumbersByPlay games = GamesOf(batch);
  const std::set<Fingerprint> starts =
      selection.drops_starts ? StartsAmong(games, batch) : std::set<Fingerprint>();
  std::set<std::int64_t> repeats;
  Fingerprint before{};
  for (const auto& [play, number] : games) {
    if ((selection.unique && play == before) || starts.contains(play)) repeats.insert(number);
    before = play;
  }
  return repeats;
}

}  // namespace bokgi
