// A file of records being written, in any format.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "bokgi/files.h"
#include "bokgi/problem.h"
#include "bokgi/record.h"
#include "bokgi/types.h"
#include "core/io/charset.h"
#include "core/io/record_sink.h"
#include "formats/features.h"
#include "formats/format.h"
#include "records/referee/verdict.h"

namespace bokgi {

// Games as a format's bytes, waiting for their turn.
struct EncodedGames {
  struct Game {
    std::size_t end = 0;
    Features lost;
  };

  std::string bytes;
  std::vector<Game> games;
};

class RecordFile {
 public:
  // `file` outlives it. Its name tells the format, unless `options` does.
  RecordFile(RecordSink& file, const WriteOptions& options);

  // Any thread may call this.
  void Encode(const Record& record, const Verdict& verdict, EncodedGames& encoded) const;
  // The same for a record that has not been refereed, which only some formats need.
  void Encode(const Record& record, EncodedGames& encoded) const;
  // What the format cannot hold is added to `losses`.
  void Append(const EncodedGames& encoded, std::size_t index, Losses& losses);
  void Append(const EncodedGames& encoded, Losses& losses);
  // Both steps at once.
  void Add(const Record& record, Losses& losses);
  // Leaves the file ready to be committed. For thousands of small files, waiting for the disk is
  // not worth it.
  void Finish(Losses& losses, bool waits_for_disk = true);

  const Format& format() const { return format_; }
  std::int64_t games() const { return games_; }

 private:
  bool keeps_everything() const { return (Features::All() - format_.keeps).empty(); }

  const Format& format_;
  RecordSink& file_;
  std::unique_ptr<Writer> writer_;
  std::int64_t games_ = 0;
};

// One `dropped` warning, or none.
std::vector<Problem> ProblemsOf(const Losses& losses, const Format& format,
                                const std::filesystem::path& path);

}  // namespace bokgi
