// What the commands share in writing files.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "bokgi/files.h"
#include "cli/console.h"
#include "cli/options.h"
#include "record/live_log.h"

namespace bokgi::cli {

WriteOptions WriteOptionsOf(const OutputOptions& output, const Console& console);
void NoteWritten(const std::string& path, Console& console);
void NoteWritten(std::int64_t games, const std::string& path, Console& console);

// Throws Error if the name is that of another format, which a live game cannot be kept in.
void RequireLogName(const std::filesystem::path& path);

void NoteIfTorn(const LiveLog& log, Console& console);

// With "{index}" or the like replaced wherever it stands.
std::string FillIn(std::string pattern, std::string_view field, std::int64_t value);

}  // namespace bokgi::cli
