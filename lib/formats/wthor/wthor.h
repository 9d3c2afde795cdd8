// The layout of the French Othello federation's WTHOR files, for their reader and their writer.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/strings.h"
#include "formats/source.h"

namespace bokgi::wthor {

inline constexpr std::size_t kHeaderSize = 16;
inline constexpr std::size_t kGameSize = 68;
inline constexpr std::size_t kMovesOffset = 8;
inline constexpr std::size_t kMaxMoves = kGameSize - kMovesOffset;

// A .JOU or a .TRN file.
struct NameFile {
  std::string_view extension;
  std::size_t width;  // of each name, with its closing zero
};

inline constexpr NameFile kPlayers = {".JOU", 20};
inline constexpr NameFile kTournaments = {".TRN", 26};

inline bool IsNameFile(std::string_view path) {
  return EndsWithIgnoringCase(path, kPlayers.extension) ||
         EndsWithIgnoringCase(path, kTournaments.extension);
}

// Names are Latin-1 unless they are UTF-8, or `encoding` says otherwise.
std::vector<std::string> ReadNames(std::string_view bytes, NameFile kind,
                                   const std::string& encoding);

bool Recognises(Source& source);
void Read(Source& source);

// "a.wtb" for "a.wtb.gz".
inline std::string_view WithoutPacking(std::string_view name) {
  const std::size_t dot = name.rfind('.');
  return dot != std::string_view::npos && IsOneOf(name.substr(dot + 1), "gz|bz2|xz|zst")
             ? name.substr(0, dot)
             : name;
}

}  // namespace bokgi::wthor
