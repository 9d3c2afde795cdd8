#include "formats/assumptions.h"

#include <algorithm>

#include "formats/move_tree.h"
#include "records/record/codes.h"
#include "records/record/symmetry.h"

namespace bokgi {

void AssumeForBarePoints(const ReadOptions& options, Record& record) {
  if (GameOf(record) != Game::kOmok) return;
  const int size = options.size.value_or(SizeForReach(ReachOf(record)));
  record.set_size(static_cast<std::uint32_t>(size));
  record.set_fouls(v1::FOULS_WARN);
  if (options.rows_from_top) Transform({.flips_rows = true}, record);
}

int SizeForReach(int reach) { return reach <= 15 ? 15 : std::clamp(reach, 19, 26); }

void AssumeStudyFile(int size, Record& record) {
  record.set_game(v1::GAME_OMOK);
  record.set_size(static_cast<std::uint32_t>(size));
  record.set_fouls(v1::FOULS_WARN);
  record.set_passes(true);
}

void ApplyOverrides(const ReadOptions& options, Record& record) {
  if (GameOf(record) != Game::kOmok) return;
  if (options.size) record.set_size(static_cast<std::uint32_t>(*options.size));
  if (options.rule) {
    record.set_rule(*options.rule);
    record.clear_foreign_rules();
  }
}

}  // namespace bokgi
