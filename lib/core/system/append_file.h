// A file that one writer at a time adds to.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

#include "core/system/descriptor.h"

namespace bokgi {

class AppendFile {
 public:
  // Throws Error if another AppendFile has it open.
  explicit AppendFile(std::filesystem::path path);

  // Returns once the bytes are on disk. If it throws, none of them are in the file.
  void AppendDurably(std::string_view bytes);

  void Truncate(std::uint64_t size);

  // If the file has been deleted or replaced, saves what it holds under a name, and throws Error.
  void RequireStillThere() const;
  // Unless its name has gone to another file.
  void Remove() const;

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
  Descriptor file_;
};

}  // namespace bokgi
