// Options that several commands share, or that a guide's blocks take too.
#pragma once

#include <CLI/CLI.hpp>

#include <optional>
#include <string>
#include <vector>

#include "cli/options.h"

namespace bokgi::cli {

void AddInputs(CLI::App& command, InputOptions& input);
// Those of AddInputs that also apply to a live game.
void AddAssumptions(CLI::App& command, InputOptions& input);
void AddOutput(CLI::App& command, OutputOptions& output);
void AddSelection(CLI::App& command, ConvertOptions& convert);
void AddLook(CLI::App& app, std::optional<int>& width, std::string& theme);
void AddDrawingOptions(CLI::App& app, DrawingOptions& drawing);

// As CLI::App::parse wants them.
std::vector<std::string> Prepared(std::vector<std::string> arguments);

}  // namespace bokgi::cli
