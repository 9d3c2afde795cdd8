// The options that say what to read, how, and which of its games.
#pragma once

#include <string>
#include <utility>

#include "app/operations/caller.h"
#include "bokgi/inputs.h"
#include "core/options/options.h"

namespace bokgi::operations {

using Type = Option::Type;

class InputOptions {
 public:
  // They have groups of their own, so they come last. Those of "date", "position" and "unique" that
  // the job has already declared keep the job's meaning.
  void Declare(Options& options);
  // What a program hands over, before the options are set.
  void StartFrom(Inputs inputs) { inputs_ = std::move(inputs); }
  // For a job that reads no games.
  void DeclareOperand(Options& options, const std::string& name, const Message& help);

  bool has_index() const { return has_index_ || inputs_.index != IndexRange(); }

  Inputs Settled() const;
  // With their problems and their progress going to the caller. Throws Error if a terminal names
  // none.
  Inputs For(Caller& caller) const;
  Inputs EvenIfEmpty(Caller& caller) const;

 private:
  Inputs inputs_;
  std::string position_;
  bool has_index_ = false;
};

}  // namespace bokgi::operations
