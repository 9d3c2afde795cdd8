// Finds the game records in files, folders and archives, and has each read by its format.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "batch/output_set.h"
#include "bokgi/inputs.h"
#include "formats/format.h"

namespace bokgi {

class Finder {
 public:
  // `outputs`, if any, is told of each file that is read, and its own files are passed by.
  Finder(const ReadOptions& options, BlockSink& sink, OutputSet* outputs = nullptr);

  // A file, a folder, an archive or "-". Throws Error if something cannot be opened.
  void ReadPath(const std::filesystem::path& path);
  void ReadContent(const Content& content, Neighbours& neighbours);

  const Survey& survey() const { return survey_; }
  // Of the files on disk, for a progress bar.
  std::uint64_t bytes_done() const {
    return bytes_done_ + (reading_ != nullptr ? reading_->offset() : 0);
  }

 private:
  enum class Met : std::uint8_t { kByName, kInFolder };

  struct Origin {
    Met met = Met::kByName;
    int depth = 0;                 // of archives around it
    std::filesystem::path path{};  // if it is a plain file on disk
  };

  void ReadFolder(const std::filesystem::path& root);
  void ReadFile(const std::filesystem::path& path, Met met);
  void ReadSource(Source& source, const Format* format, const Origin& origin);
  void ReadOutermost(Source& source, const Format* format, const Origin& origin);
  void CountUnpacked(std::uint64_t bytes);
  Input Metered(Input::Pump unpack);
  void ReadGzip(Source& outer, const Origin& origin);
  void ReadArchive(Source& outer, const Origin& origin);
  Neighbours& NeighboursIn(const std::filesystem::path& folder);

  const ReadOptions& options_;
  const Format* forced_;
  BlockSink& sink_;
  OutputSet* outputs_;
  Survey survey_;
  std::map<std::filesystem::path, Neighbours> folders_;  // the last few that were asked about
  std::int64_t damage_ = 0;        // failures to unpack, so that each is reported once
  std::uint64_t packed_size_ = 0;  // of the outermost file, if that is known
  std::uint64_t unpacked_ = 0;     // from it, at all depths
  std::uint64_t bytes_done_ = 0;
  const Input* reading_ = nullptr;
};

// Whether a folder's search would read this file, rather than skip it.
bool IsRecordFile(const std::filesystem::path& path);
// Null for an archive, a report, or anything else that is no record.
const Format* FormatOfFile(const std::filesystem::path& path);

// The size of what ReadPath would read, or 0 if that is unknown.
std::uint64_t BytesUnder(const std::filesystem::path& path);

}  // namespace bokgi
