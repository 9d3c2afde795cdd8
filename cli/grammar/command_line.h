// The command line's grammar. CLI11 is slow to compile, so only this folder includes it.
#pragma once

#include <string>
#include <vector>

namespace bokgi::cli {

// Parses the arguments, runs the command, and returns the exit status.
int RunCommandLine(std::vector<std::string> arguments);

}  // namespace bokgi::cli
