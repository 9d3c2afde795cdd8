// From the public Inputs to a batch, and the simplest calls on them.
#include "bokgi/inputs.h"

#include <memory>
#include <set>
#include <utility>
#include <vector>

#include "batch/batch.h"
#include "batch/output_set.h"
#include "batch/repeats.h"
#include "batch/selection.h"
#include "bokgi/outputs.h"
#include "core/base/limits.h"
#include "core/base/message.h"
#include "core/io/charset.h"
#include "core/io/input.h"
#include "core/system/folders.h"

namespace bokgi {
namespace {

Content Held(const std::filesystem::path& path) {
  Input input = Input::OfFile(path);
  const std::string_view bytes = input.Peek(limits::kHeldBytes + 1);
  if (bytes.size() <= limits::kHeldBytes) return {path.string(), std::string(bytes)};
  throw Error(Say("{} is too much to hold in memory; name a file instead",
                  "메모리에 담기에는 너무 큽니다({}). 파일 이름을 적어 주세요", path.string()));
}

void DropRepeats(const Inputs& inputs, Batch& batch) {
  HoldPipes(batch);
  Batch beforehand = batch;
  beforehand.on_progress = [&](std::int64_t /*games*/, std::uint64_t /*bytes*/) {
    ReportProgress(inputs.on_progress, {0, 0});
  };
  batch.repeats =
      std::make_shared<std::set<std::int64_t>>(FindRepeats(beforehand, inputs.selection));
}

}  // namespace

void ReportProgress(const OnProgress& on_progress, const Progress& progress) {
  if (on_progress && !on_progress(progress)) throw Cancelled();
}

Batch BatchOf(const Inputs& inputs) {
  if (!inputs.read.encoding.empty()) RequireCharset(inputs.read.encoding);
  Batch batch{.paths = inputs.paths,
              .contents = inputs.contents,
              .read = inputs.read,
              .index = inputs.index,
              .jobs = inputs.jobs,
              .outputs = inputs.outputs != nullptr ? &OutputSet::Of(*inputs.outputs) : nullptr,
              .on_problem = inputs.on_problem};
  if (HasConditions(inputs.selection))
    batch.filter = std::make_shared<GameFilter>(inputs.selection);
  if (inputs.selection.unique || inputs.selection.drops_starts) DropRepeats(inputs, batch);
  if (!inputs.on_progress) return batch;
  double total = 0;
  for (const std::filesystem::path& path : inputs.paths)
    total += static_cast<double>(BytesUnder(path));
  batch.on_progress = [on_progress = inputs.on_progress, total](std::int64_t games,
                                                                std::uint64_t bytes) {
    ReportProgress(on_progress, {games, total > 0 ? static_cast<double>(bytes) / total : -1});
  };
  return batch;
}

void HoldPipes(Batch& batch) {
  for (const std::filesystem::path& path : batch.paths) {
    if (IsPipe(path) && !batch.held.contains(path.string()))
      batch.held.emplace(path.string(), Held(path));
  }
}

Totals RequireGames(const Batch& batch, Totals totals) {
  if (totals.no_match && totals.games == 0) throw Error(*totals.no_match);
  if (totals.games > 0 || totals.games_met == 0) return totals;
  if (totals.games_met < batch.index.first || !batch.read.game) {
    throw Error(Say("there is no game {}; the input has {}",
                    "{}번 대국은 없습니다. 입력은 모두 {}입니다", batch.index.first,
                    Counted(totals.games_met, "game", "판")));
  }
  throw Error(Say("none of those games is {}", "그중에 {} 대국은 없습니다", *batch.read.game));
}

Totals ReadAll(const Inputs& inputs, const std::function<void(std::int64_t, Record)>& on_game) {
  using Games = std::vector<std::pair<std::int64_t, Record>>;
  Batch batch = BatchOf(inputs);
  batch.referees = false;
  const auto take = [](Entry& entry, const Verdict& /*verdict*/, Games& games) {
    games.emplace_back(entry.number, std::move(entry.record));
  };
  const auto deliver = [&](Games& games) {
    for (auto& [number, record] : games) on_game(number, std::move(record));
  };
  return RequireGames(batch, RunBatch<Games>(batch, take, deliver));
}

}  // namespace bokgi
