// The shot log: a JSON object for each Alkkagi shot, as a game's server can write it.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "formats/format.h"

namespace bokgi::shots {

// The log's own name for a match is kept in a tag of the same name.
inline constexpr std::string_view kMatchField = "match";

struct ShotText {
  std::string json;
  std::int64_t line = 0;
};

void ReadMatch(std::span<const ShotText> shots, Entry& entry);

std::unique_ptr<Writer> MakeLogWriter(RecordSink& file, const WriteOptions& options);

}  // namespace bokgi::shots
