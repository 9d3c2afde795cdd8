// Options that several commands share.
#pragma once

#include <string>

#include "bokgi/engine.h"
#include "bokgi/files.h"
#include "bokgi/inputs.h"
#include "bokgi/pages.h"
#include "cli/command.h"
#include "cli/console.h"
#include "cli/selection_options.h"

namespace bokgi::cli {

class InputOptions {
 public:
  // They have groups of their own, so they are added last.
  void AddTo(Options& options, const OptionNames& taken = {});

  bool is_empty() const { return inputs_.paths.empty() && inputs_.contents.empty(); }
  bool has_index() const { return has_index_; }
  const ReadOptions& read() const { return inputs_.read; }
  // With their problems and their progress going to the console. Throws Error if there are none.
  Inputs For(Console& console) const;
  Inputs EvenIfEmpty(Console& console) const;

 private:
  Inputs inputs_;
  SelectionOptions selection_;
  bool has_index_ = false;
};

class OutputOptions {
 public:
  void AddTo(Options& options);

  const std::string& path() const { return path_; }
  bool force() const { return write_.force; }
  WriteOptions For(const Console& console) const;

 private:
  std::string path_;
  WriteOptions write_;
};

// --engine-time and --engine-timeout.
void AddEngineTimes(Options& options, EngineOptions& engine);
void AddForce(Options& options, bool& force);
void AddPhysicsCheck(Options& options, bool& checks_physics);
void AddJson(Options& options, bool& as_json);
void AddPaths(Options& options, bool& with_paths);
void AddGame(Options& options, const Message& help, std::optional<Game>& game,
             Times times = Times::kAtMostOnce);
// Those of InputOptions that also apply to a live game.
void AddAssumptions(Options& options, ReadOptions& read);
// What is given goes into `words`.
void AddFigureWord(Options& options, const FigureWord& word, FigureWords& words);

}  // namespace bokgi::cli
