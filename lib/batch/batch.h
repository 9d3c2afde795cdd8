// The way that every command goes through its inputs: read a block, decode and referee blocks in
// parallel, report in order. Memory does not grow with the input.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <string>
#include <vector>

#include "batch/finder.h"

namespace bokgi {

struct IndexRange {
  std::int64_t first = 1;
  std::int64_t last = std::numeric_limits<std::int64_t>::max();
};

// Content that stands in for a file.
struct InlineInput {
  std::string name;
  std::string bytes;
  const Format* format = nullptr;  // told from the content if null
};

struct Batch {
  std::vector<std::filesystem::path> paths{};
  std::vector<InlineInput> inline_inputs{};
  ReadOptions read{};
  IndexRange index{};
  int jobs = 0;
  // Lower where each game makes much output or much work.
  int games_per_task = 1024;
  bool needs_times = true;  // of moves, which no verdict depends on
  bool referees = true;     // if not, verdicts are empty

  // If the run writes files. See WriteTo.
  OutputSet* outputs = nullptr;

  // These are called in order, on the calling thread.
  std::function<void(const Problem&)> on_problem{};
  // Again for each error that leaves no record behind.
  std::function<void(const Problem&)> on_lost{};
  std::function<void(std::int64_t games, std::uint64_t bytes)> on_progress{};
};

// Keeps `outputs`, which outlives the batch, off the batch's inputs, and the batch off its files.
void WriteTo(OutputSet& outputs, Batch& batch);

struct Totals {
  std::int64_t games = 0;
  std::int64_t invalid = 0;
  std::int64_t finished = 0;
  std::int64_t moves = 0;
  std::int64_t errors = 0;
  std::int64_t warnings = 0;
  std::int64_t games_met = 0;  // those outside the index included, as far as reading went
  Survey survey{};
};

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

// Whether the reader or the referee found an error in the game.
bool IsInvalid(const Entry& entry, const Verdict& verdict);

}  // namespace bokgi
