// Which file a name stands for, through any links.
#pragma once

#include <compare>
#include <cstdint>
#include <filesystem>
#include <optional>

namespace bokgi {

struct FileId {
  std::uint64_t device = 0;
  std::uint64_t inode = 0;

  auto operator<=>(const FileId&) const = default;
};

// Nothing unless it is a plain file or a folder, since nothing else can be lost by writing to it.
std::optional<FileId> IdOf(const std::filesystem::path& path);
std::optional<FileId> IdOfDescriptor(int number);

}  // namespace bokgi
