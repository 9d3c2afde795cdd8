// A command's options as CLI11's, and CLI11's own words in both languages.
#pragma once

#include <CLI/CLI.hpp>

#include <string>
#include <vector>

#include "core/options/options.h"

namespace bokgi::cli {

// `options` must outlive `app`.
void AddToParser(const Options& options, Language language, CLI::App& app);

// Its headings and its --help.
void SetHelpLanguage(CLI::App& app, Language language);

Message UsageErrorOf(const CLI::ParseError& error);

}  // namespace bokgi::cli
