// A job is declared once: its name, its options, what it reads and what it gives. The command line,
// Python and JavaScript offer each one in the table, and the page's service shares their options.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "app/operations/caller.h"
#include "app/operations/input_options.h"
#include "core/base/message.h"
#include "core/options/options.h"

namespace bokgi::operations {

// One run of an operation, which holds the values of its options.
class Job {
 public:
  virtual ~Job() = default;

  virtual void Declare(Options& options) = 0;
  // Reports problems to the caller, and throws Error if it cannot go on.
  virtual void Run(Caller& caller) = 0;

  InputOptions& input() { return input_; }

 private:
  InputOptions input_;
};

template <typename Kind>
std::unique_ptr<Job> New() {
  return std::make_unique<Kind>();
}

struct Operation {
  std::string name;
  Message summary;
  std::string examples;  // for the command line
  std::unique_ptr<Job> (*make)();
  // The forms of its result that it offers through Caller::Result.
  std::vector<std::string_view> results{};
  Message details{};  // after the examples
};

// Each is in the file of its name.
Operation ConvertOperation();
Operation ValidateOperation();
Operation ReplayOperation();
Operation RenderOperation();
Operation TutorialOperation();
Operation ArticleOperation();
Operation PairOperation();
Operation ScoreOperation();
Operation RateOperation();
Operation AnalyzeOperation();
Operation ExploreOperation();
Operation CalibrateOperation();
Operation InfoOperation();

// All that need no terminal.
std::span<const Operation> Operations();

// For making signatures, types and forms. Each is an array; docs/architecture.md has the fields.
std::string OperationsAsJson(std::span<const Operation> operations);
// The options of InputOptions, for a call that only reads.
std::string InputOptionsAsJson();

}  // namespace bokgi::operations
