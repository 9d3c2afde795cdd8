// Options that several jobs share.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "app/operations/operation.h"
#include "bokgi/engine.h"
#include "bokgi/files.h"
#include "bokgi/pages.h"

namespace bokgi::operations {

// A file of records to write.
class OutputOptions {
 public:
  void Declare(Options& options);

  const std::string& path() const { return path_; }
  bool force() const { return write_.force; }
  WriteOptions For(const Caller& caller) const;

 private:
  std::string path_;
  WriteOptions write_;
};

// "engine-time" and "engine-timeout".
void AddEngineTimes(Options& options, EngineOptions& engine);
void AddForce(Options& options, bool& force);
void AddPhysicsCheck(Options& options, bool& checks_physics);
void AddPaths(Options& options, bool& with_paths);

// The options of a figure, or only those that are named. Each is checked, and goes into `words`.
void AddFigureWords(Options& options, FigureWords& words,
                    const std::vector<std::string_view>& only = {});

// For the result "records". Logs may be joined.
std::string AsLog(const std::vector<Record>& records);

}  // namespace bokgi::operations
