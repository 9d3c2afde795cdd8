// The most that bokgi takes in. Each is well above what people really bring, and keeps a damaged or
// hostile file from using all memory. docs/commands.md lists them.
#pragma once

#include <cstddef>

namespace bokgi::limits {

inline constexpr std::size_t kMebibyte = std::size_t{1} << 20U;

// One game in any format, and so also one line.
inline constexpr std::size_t kGameBytes = 64 * kMebibyte;
// A line given to `record`.
inline constexpr std::size_t kLiveLineBytes = kMebibyte;
// A request to the browser board: a file that is opened there.
inline constexpr std::size_t kRequestBytes = 64 * kMebibyte;
// A game that is reviewed there.
inline constexpr int kReviewedEvents = 2'000;
// A chunk of a log, packed or unpacked.
inline constexpr std::size_t kChunkBytes = 128 * kMebibyte;

// What has to be unpacked into memory: a workbook, or the WTHOR files of an archive.
inline constexpr std::size_t kHeldBytes = 512 * kMebibyte;
// Archives within archives.
inline constexpr int kArchiveDepth = 8;

// Pictures, in pixels.
inline constexpr int kLeastPanelWidth = 100;
inline constexpr int kPictureSide = 10'000;
inline constexpr double kPicturePixels = 120e6;
inline constexpr int kAnimationSide = 2'000;
inline constexpr std::size_t kPanels = 100;
inline constexpr std::size_t kFrames = 20'000;

}  // namespace bokgi::limits
