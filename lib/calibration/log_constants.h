// The constants of the engine that played a watched game, fitted to the whole log that holds it.
#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "batch/batch.h"
#include "calibration/observed_shots.h"

namespace bokgi {

struct Constants {
  std::optional<alkkagi::Surface> surface{};  // if they are known
  Message source{};   // what they are and where from, or else why they are unknown
  double leeway = 1;  // see alkkagi::LeewayFor
};

bool IsWatched(const Record& record);

// Those that the record states, or else those that its own shots give.
Constants ConstantsOf(const Record& record);

// As header lines would.
void State(const alkkagi::Surface& surface, Record& record);

class LogConstants {
 public:
  // A log has to be read twice, so this holds what the batch's pipes give in memory. The batch
  // must outlive it. Throws Error.
  explicit LogConstants(Batch& batch);

  // Those that the entry states, or else those of its log. Any thread may call this.
  Constants For(const Entry& entry);

 private:
  // The files of an archive may be of different engines.
  void FitEachFileOf(const std::string& container);

  const Batch& batch_;
  std::mutex mutex_;
  std::map<std::string, Constants> by_file_;
};

}  // namespace bokgi
