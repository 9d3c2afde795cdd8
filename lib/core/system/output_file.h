// Output files that appear whole or not at all, and together.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "bokgi/sink.h"
#include "core/system/descriptor.h"

namespace bokgi {

// Writes beside the target and takes its place on Commit. "-" is standard output; it, /dev/fd/N,
// pipes and devices are written directly. Everything here throws Error on failure.
class OutputFile final : public Sink {
 public:
  // Refuses to replace a read-only file, or a log that a game is being recorded in.
  explicit OutputFile(std::filesystem::path path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile() override;

  const std::filesystem::path& path() const { return path_; }
  // With links followed. Empty if it is written directly.
  const std::filesystem::path& target() const { return target_; }
  // Of what is written, not of what it replaces.
  std::optional<FileId> id() const { return IdOfDescriptor(file_.number()); }

  bool is_terminal() const;

  void Write(std::string_view bytes) override;
  void Flush();
  std::uint64_t size() const { return size_; }
  // Where all that was written so far can be read, before Commit. Only for one that has a target.
  std::filesystem::path Draft();
  // A further file that this one is useless without, and that is committed with it.
  OutputFile& AddCompanion(std::filesystem::path path);
  const std::vector<std::unique_ptr<OutputFile>>& companions() const { return companions_; }
  // Waits until what was written is on disk: for records, which cannot be made again.
  void Sync();

  void Commit();
  // If one cannot take its place, the others give theirs back.
  static void CommitTogether(std::span<OutputFile* const> files);

 private:
  void OpenBesideTarget();
  // Does all that can fail but the renaming itself.
  void Prepare(bool keeps_old);
  void PutBackOld();

  std::filesystem::path path_;
  std::filesystem::path target_;
  std::filesystem::path temporary_;  // empty while the file has no name
  std::filesystem::path old_;        // a second name for the file that is replaced
  Descriptor file_;
  Descriptor old_lock_;
  std::string buffer_;
  std::uint64_t size_ = 0;
  std::vector<std::unique_ptr<OutputFile>> companions_;
};

// A file in the system's temporary folder, for a library that writes only to a path. It goes when
// this does.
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
