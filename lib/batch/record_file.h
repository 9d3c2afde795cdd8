// A file of records being written, in any format.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "formats/format.h"

namespace bokgi {

// Games as a format's bytes, waiting for their turn.
struct EncodedGames {
  std::string bytes;
  std::vector<std::size_t> ends;
};

class RecordFile {
 public:
  RecordFile(const std::filesystem::path& path, const Format& format);

  // Any thread may call this.
  void Encode(const Record& record, EncodedGames& games) const;
  void Append(const EncodedGames& games);

  // Makes the file appear. Returns what the format could not hold.
  std::vector<Problem> Finish();

  std::int64_t games() const { return games_; }

 private:
  OutputFile file_;
  std::unique_ptr<Writer> writer_;
  std::int64_t games_ = 0;
};

}  // namespace bokgi
