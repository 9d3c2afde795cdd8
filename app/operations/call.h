// A job as a program asks for it. Python and JavaScript both come through here.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "app/operations/operation.h"

namespace bokgi::operations {

// Of the options' names in messages.
enum class Spelling : std::uint8_t { kSnakeCase, kCamelCase };

// An option's name and its value, as the command line has them.
using Settings = std::vector<std::pair<std::string, std::string>>;

struct JobCall {
  Inputs inputs{};  // whose on_problem and on_progress hear of the whole job
  Settings settings{};
  std::vector<std::string> wanted{};  // among Operation::results, and "data"
  CallerSettings caller{};
  Spelling spelling = Spelling::kSnakeCase;
};

struct JobAnswer {
  std::map<std::string, StringSink, std::less<>> results{};  // each that was wanted
  std::vector<Problem> counted{};                            // that are a part of the result
};

// These throw Error.
// For a call that only reads: `inputs` with the options of InputOptions.
Inputs InputsWith(Inputs inputs, const Settings& settings, Spelling spelling);
JobAnswer RunCall(const Operation& operation, const JobCall& call);

}  // namespace bokgi::operations
