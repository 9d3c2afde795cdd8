// An output file that appears whole or not at all.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "io/descriptor.h"

namespace bokgi {

// Writes beside the target and takes its place on Commit. "-" is standard output; it, pipes and
// devices are written directly. Everything here throws Error on failure.
class OutputFile {
 public:
  // Refuses to replace a log that a game is being recorded in.
  explicit OutputFile(std::filesystem::path path);
  // Into a string that outlives it.
  explicit OutputFile(std::string* memory) : memory_(memory) {}
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  const std::filesystem::path& path() const { return path_; }

  void Write(std::string_view bytes);
  // Waits until what was written is on disk: for records, which cannot be made again.
  void Sync();
  void Commit();

 private:
  // With control characters spelt out.
  void Show(std::string_view bytes);
  void Flush();

  std::filesystem::path path_;
  std::filesystem::path target_;     // with links followed; empty when writing directly
  std::filesystem::path temporary_;  // empty while the file has no name
  Descriptor file_;
  std::string buffer_;
  std::string* memory_ = nullptr;
  bool is_terminal_ = false;
};

void WriteWholeFile(const std::filesystem::path& path, std::string_view bytes);

}  // namespace bokgi
