// From the options that every command shares to a batch.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "cli/console.h"

namespace bokgi::cli {

ReadOptions ReadOptionsOf(const InputOptions& input);

// Its problems and its progress go to the console.
Batch MakeBatch(const InputOptions& input, Console& console);

// Notes the files that were skipped. Throws Error if --index or --game left no game.
void Conclude(const Batch& batch, const Totals& totals, Console& console);

// "3", "3..10", "3.." or "..10". Throws Error, naming the option.
IndexRange ParseRange(std::string_view text, std::string_view option, std::int64_t least);

Game ParseGameOption(std::string_view text);

}  // namespace bokgi::cli
