// Opening the log that a user has named for live games.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>

#include "bokgi/live.h"
#include "bokgi/types.h"
#include "records/log/live_log.h"

namespace bokgi {

using OnNote = std::function<void(const Message&)>;

// Throws Error if the name is that of another format, which a live game cannot be kept in.
void RequireLogName(const std::filesystem::path& path);

// Says so if an unfinished write had to be cut off. Throws Error.
std::unique_ptr<LiveLog> OpenLiveLog(const std::filesystem::path& path, const OnNote& on_note);

// The one that the options name, or null if they name none. Throws Error.
std::unique_ptr<LiveLog> OpenLogToRecord(const RecordingOptions& options);

}  // namespace bokgi
