// The way that every command goes through its inputs: read a block, decode and referee blocks in
// parallel, report in order. Memory does not grow with the input.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "batch/finder.h"
#include "bokgi/inputs.h"
#include "records/referee/verdict.h"

namespace bokgi {

class GameFilter;

struct Batch {
  std::vector<std::filesystem::path> paths{};
  std::vector<Content> contents{};
  ReadOptions read{};
  IndexRange index{};
  int jobs = 0;
  // Lower where each game makes much output or much work.
  int games_per_task = 1024;
  bool needs_times = true;          // of moves, which no verdict depends on
  bool needs_names = true;          // of players and events, unless the filter does
  bool needs_own_cells = false;     // of tables
  bool referees = true;             // if not, verdicts are empty
  bool keeps_stated_sizes = false;  // so that `read.size` is only for games that have none
  bool may_be_empty = false;        // an input, without that being an error

  // A game that it refuses, or that is among `repeats`, is passed over. With one, verdicts are
  // given.
  std::shared_ptr<const GameFilter> filter{};
  std::shared_ptr<const std::set<std::int64_t>> repeats{};
  bool reports_unselected = false;  // the problems of such games

  // What some of the paths gave when they were read before, as a pipe does only once.
  std::map<std::string, Content> held{};

  // If the run writes files.
  OutputSet* outputs = nullptr;

  // These are called in order, on the calling thread.
  std::function<void(const Problem&)> on_problem{};
  // Again for each error that leaves no record behind.
  std::function<void(const Problem&)> on_lost{};
  std::function<void(std::int64_t games, std::uint64_t bytes)> on_progress{};
};

Batch BatchOf(const Inputs& inputs);
// Reads each pipe among its paths into memory, so that the batch can be run again.
void HoldPipes(Batch& batch);

// Returns them, unless the index, the kind of game or the selection left none, for which it throws
// Error.
Totals RequireGames(const Batch& batch, Totals totals);
// Throws Cancelled if it is told to.
void ReportProgress(const OnProgress& on_progress, const Progress& progress);

// What a command does with the games of one task.
class Part {
 public:
  virtual ~Part() = default;
  // On any thread, for each game that could be read, legal or not. It may take the entry's record.
  virtual void Take(Entry& entry, const Verdict& verdict) = 0;
  // Afterwards, in order, on the calling thread.
  virtual void Deliver() = 0;
};

// `make_part` may be null, where the totals and the problems are all that is wanted.
Totals RunBatch(const Batch& batch, const std::function<std::unique_ptr<Part>()>& make_part);

// The same with a plain value for each task: take(entry, verdict, value), then deliver(value).
template <typename Value, typename Taker, typename Deliverer>
Totals RunBatch(const Batch& batch, Taker take, Deliverer deliver) {
  class ValuePart final : public Part {
   public:
    ValuePart(Taker& take, Deliverer& deliver) : take_(take), deliver_(deliver) {}
    void Take(Entry& entry, const Verdict& verdict) override { take_(entry, verdict, value_); }
    void Deliver() override { deliver_(value_); }

   private:
    Taker& take_;
    Deliverer& deliver_;
    Value value_{};
  };
  return RunBatch(batch, [&] { return std::make_unique<ValuePart>(take, deliver); });
}

// For work that has nothing to deliver. With one job, `take` runs in order on the calling thread.
inline Totals ForEachEntry(const Batch& batch,
                           const std::function<void(Entry&, const Verdict&)>& take) {
  return RunBatch<int>(
      batch, [&](Entry& entry, const Verdict& verdict, int /*unused*/) { take(entry, verdict); },
      [](int /*unused*/) {});
}

}  // namespace bokgi
