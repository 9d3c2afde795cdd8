// Validation: the referee for every game, and the check of the physics for watched ones.
#include <vector>

#include "batch/batch.h"
#include "bokgi/calibrate.h"
#include "core/base/message.h"
#include "study/calibration/check_physics.h"

namespace bokgi {

Totals ValidateAll(const Inputs& inputs) { return ValidateAll(inputs, {}); }

Totals ValidateAll(const Inputs& inputs, const ValidateOptions& options) {
  using Games = std::vector<CheckedShots>;
  Batch batch = BatchOf(inputs);
  batch.needs_times = batch.needs_names = false;
  PhysicsCheck physics(batch);
  const auto take = [&](Entry& entry, const Verdict& verdict, Games& games) {
    if (options.checks_physics && IsWatched(entry.record))
      games.push_back(physics.Check(entry, verdict));
  };
  const auto deliver = [&](const Games& games) {
    for (const CheckedShots& game : games) physics.Count(game);
  };
  Totals totals = RequireGames(batch, RunBatch<Games>(batch, take, deliver));
  for (const CheckedShots& log : physics.logs()) {
    if (options.on_note && log.checked + log.unchecked > 0)
      options.on_note(Say("{}: {}", "{}: {}", log.log, HowChecked(log)));
  }
  return totals;
}

}  // namespace bokgi
