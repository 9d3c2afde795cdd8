#include "formats/assumptions.h"

#include <algorithm>

#include "record/line.h"

namespace bokgi {

void AssumeForBarePoints(const ReadOptions& options, Record& record) {
  if (record.game() != v1::GAME_OMOK) return;
  int reach = 0;
  for (int line = 0; line < LineCount(record); ++line) {
    for (LineCursor cursor(record, line); !cursor.done();) {
      const Point point = cursor.Next().point;
      reach = std::max({reach, point.column, point.row});
    }
  }
  const int size = options.size.value_or(reach <= 15 ? 15 : std::clamp(reach, 19, 26));
  record.set_size(static_cast<std::uint32_t>(size));
  record.set_fouls(v1::FOULS_WARN);
}

void ApplyOverrides(const ReadOptions& options, Record& record) {
  if (record.game() != v1::GAME_OMOK) return;
  if (options.size) record.set_size(static_cast<std::uint32_t>(*options.size));
  if (options.rule) {
    record.set_rule(*options.rule);
    record.clear_foreign_rules();
  }
}

}  // namespace bokgi
