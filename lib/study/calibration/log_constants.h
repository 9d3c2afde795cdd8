// The constants of the engine that played a watched game, fitted to the whole log that holds it.
#pragma once

#include <cstdint>
#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "batch/batch.h"
#include "study/calibration/observed_shots.h"

namespace bokgi {

struct Constants {
  std::optional<alkkagi::Surface> surface{};  // if they are known
  Message source{};           // what they are and where from, or else why they are unknown
  double leeway = 1;          // see alkkagi::LeewayFor
  bool is_too_rough = false;  // to accuse anyone by, and `source` says why
};

bool IsWatched(const Record& record);

// Those that the record states, or else those that its own shots give.
Constants ConstantsOf(const Record& record);

// As header lines would.
void State(const alkkagi::Surface& surface, Record& record);

class LogConstants {
 public:
  // The batch must outlive it.
  explicit LogConstants(const Batch& batch) : batch_(batch) {}

  // Those that the entry states, or else those of its log. A pipe cannot be read again, so there
  // they are those of the entry's block. Any thread may call this.
  Constants For(const Entry& entry);
  // For a game that goes on without its log: a watched one then states the constants.
  Record StatingThem(const Entry& entry);

 private:
  // The files of an archive may be of different engines.
  void FitEachFileOf(const std::string& container);
  bool CanReadAgain(const std::string& container) const;

  const Batch& batch_;
  std::mutex mutex_;
  std::map<std::string, Constants> by_file_;
  std::map<std::int64_t, Constants> by_block_;  // by the number of its first game
};

}  // namespace bokgi
