// The layout of RenLib's .lib: a header, then a tree's nodes depth first. A node is a point and
// flags, then perhaps more flags, a comment and a label.
#pragma once

#include <string_view>

#include "formats/source.h"

namespace bokgi::renlib {

inline constexpr int kSize = 15;
inline constexpr std::size_t kHeaderSize = 20;
inline constexpr std::string_view kMagic = "\xffRenLib\xff";

inline constexpr unsigned kHasSibling = 0x80;
inline constexpr unsigned kIsLeaf = 0x40;
inline constexpr unsigned kOldComment = 0x20;
inline constexpr unsigned kMarked = 0x10;
inline constexpr unsigned kComment = 0x08;
inline constexpr unsigned kStart = 0x04;
inline constexpr unsigned kNoMove = 0x02;
inline constexpr unsigned kExtended = 0x01;
// In the second of the two further bytes.
inline constexpr unsigned kLabel = 0x01;

// Parts a comment's one-line title from its body.
inline constexpr char kEndOfTitle = '\b';
// The tag of a move that holds the flags which a record has no other place for.
inline constexpr std::string_view kFlagTag = "RenLib";

bool Recognises(Source& source);
void Read(Source& source);

}  // namespace bokgi::renlib
