// One chunk of a .bokgi log: a header in a zstd skippable frame, then a zstd frame of records.
// docs/log-format.md gives the layout and its reasons.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "bokgi/record.h"

namespace bokgi::chunk {

inline constexpr std::uint32_t kVersion = 1;
inline constexpr std::uint32_t kMaxGames = 1024;
inline constexpr std::size_t kHeaderSize = 40;
// Later versions may have longer headers, up to this.
inline constexpr std::size_t kMaxHeaderSize = 256;

inline constexpr std::string_view kFrameMagic = "\x5b\x2a\x4d\x18";
inline constexpr std::string_view kMagicWord = "BOKGILOG";
inline constexpr std::size_t kMagicWordOffset = 8;

struct Header {
  std::size_t size = kHeaderSize;
  std::uint32_t version = kVersion;
  std::uint32_t games = 0;  // 0 if the chunk continues a live game
  std::uint32_t body_size = 0;
  std::uint32_t body_crc = 0;
  std::uint32_t previous_crc = 0;  // of the header before, if the chunk continues a live game
  std::uint32_t crc = 0;
};

std::uint32_t Crc32(std::string_view bytes);

// The header at the front of `bytes`, if it is whole and its checksum holds.
std::optional<Header> ReadHeader(std::string_view bytes);

// Whether the body is whole and its checksum holds.
bool IsBodyOf(const Header& header, std::string_view body);

// Adds a record to a chunk's contents. Throws Error if it could not be read back.
void AppendRecord(const Record& record, std::string& messages);

// Removes the next record's bytes from a chunk's contents.
std::optional<std::string_view> TakeRecord(std::string_view& messages);

// Header and body.
std::string Pack(std::string_view messages, std::uint32_t games, std::uint32_t previous_crc = 0);

// Whether it says that it unpacks to more than limits::kChunkBytes.
bool IsTooLarge(std::string_view body);
// The contents of a body, if it is one zstd frame of a sensible size.
std::optional<std::string> Unpack(std::string_view body);
// Adds the body of a continuation to its game. Returns false if it is none.
bool Continue(std::string_view body, Record& record);

}  // namespace bokgi::chunk
