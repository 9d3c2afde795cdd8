// What must hold for any bytes at all. The fuzzer looks for bytes that break it, and the tests keep
// those that it found.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace bokgi::fuzz {

// Each format's reader; "any", which finds the format, in archives too; "chunk", a log's contents
// behind good checksums; "referee", a game of moves that are mostly legal; "live", a recorder;
// "requests", a server's referee; "event", an entry list with results to pair; and "engine", what
// an outside engine writes.
std::vector<std::string_view> Targets();

// Returns what is broken, or nothing.
std::string Check(std::string_view target, std::string_view bytes);

}  // namespace bokgi::fuzz
