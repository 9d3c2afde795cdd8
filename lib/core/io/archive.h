// Archives and compressed files, through libarchive. Nothing is ever unpacked to disk.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "core/io/input.h"

struct archive;

namespace bokgi {

// By the first bytes: zip, tar, gz, bz2, xz or zst.
bool IsArchive(Input& input);

// libarchive would do, but of a cut file it loses what it had unpacked last.
bool IsGzip(Input& input);
// `packed` must outlive it.
Input::Pump Gunzip(Input& packed);

class ArchiveReader {
 public:
  // A zip on disk is read by its directory, which is surer, so give its `path` if there is one.
  explicit ArchiveReader(Input& input, const std::filesystem::path& path = {});
  // Of memory that outlives it.
  explicit ArchiveReader(std::string_view bytes);
  ArchiveReader(const ArchiveReader&) = delete;
  ArchiveReader& operator=(const ArchiveReader&) = delete;
  ~ArchiveReader();

  // Goes to the next file and returns its path; an empty one for a merely compressed file.
  std::optional<std::string> Next();
  // The present file. Valid until the next call of Next.
  Input::Pump Open();
  // What the next call of Next has to unpack, to get past the rest of the present file.
  std::uint64_t cost_of_skipping() const { return unread_; }
  // Why reading failed, once.
  std::optional<std::string> TakeFailure() { return std::exchange(failure_, std::nullopt); }

 private:
  void Fail();

  archive* archive_;
  std::optional<std::string> failure_;
  std::uint64_t unread_ = 0;
  bool has_ended_ = false;
};

}  // namespace bokgi
