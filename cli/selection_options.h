// The options by which any command selects among its games.
#pragma once

#include <set>
#include <string>

#include "bokgi/files.h"
#include "bokgi/selection.h"
#include "cli/command.h"

namespace bokgi::cli {

using OptionNames = std::set<std::string>;

class SelectionOptions {
 public:
  // Without those of --date, --position and --unique that are `taken` for something else.
  void AddTo(Options& options, const OptionNames& taken);

  // The moves or the file that --position gave.
  const std::string& position() const { return position_; }
  Selection For(const ReadOptions& read) const;

 private:
  void AddNames(Options& options);
  void AddDates(Options& options, const OptionNames& taken);
  void AddPlay(Options& options);
  void AddRepeats(Options& options, const OptionNames& taken);

  Selection selection_;
  std::string position_;
};

}  // namespace bokgi::cli
