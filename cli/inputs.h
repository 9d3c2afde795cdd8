// From the options that every command shares to a batch.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "cli/console.h"
#include "record/live_log.h"

namespace bokgi::cli {

ReadOptions ReadOptionsOf(const InputOptions& input);

WriteOptions WriteOptionsOf(const OutputOptions& output, const Console& console);
void Commit(OutputFile& file, Console& console);
void NoteWritten(std::int64_t games, const std::string& path, Console& console);

// Its problems and its progress go to the console.
Batch MakeBatch(const InputOptions& input, Console& console);

// Notes the files that were skipped. Throws Error if --index or --game left no game.
void Conclude(const Batch& batch, const Totals& totals, Console& console);

// Throws Error if writing there would replace a file that the batch reads.
void RefuseToReplaceInput(const std::filesystem::path& output, const Batch& batch);

// Throws Error if the name is that of another format, which a live game cannot be kept in.
void RequireLogName(const std::filesystem::path& path);

void NoteIfTorn(const LiveLog& log, Console& console);

// "3", "3..10", "3.." or "..10". Throws Error, naming the option.
IndexRange ParseRange(std::string_view text, std::string_view option, std::int64_t least);

Game ParseGameOption(std::string_view text);

// With "{index}" or the like replaced wherever it stands.
std::string FillIn(std::string pattern, std::string_view field, std::int64_t value);

}  // namespace bokgi::cli
