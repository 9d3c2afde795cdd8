// A file in the system's temporary folder, for a library that writes only to a path.
#pragma once

#include <filesystem>

namespace bokgi {

// Throws Error on failure. The file goes when this does.
class ScratchFile {
 public:
  ScratchFile();
  ScratchFile(const ScratchFile&) = delete;
  ScratchFile& operator=(const ScratchFile&) = delete;
  ~ScratchFile();

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

}  // namespace bokgi
