#include "batch/record_file.h"

namespace bokgi {

RecordFile::RecordFile(const std::filesystem::path& path, const Format& format)
    : file_(path), writer_(format.make_writer(file_)) {}

void RecordFile::Encode(const Record& record, EncodedGames& games) const {
  writer_->Encode(record, games.bytes);
  games.ends.push_back(games.bytes.size());
}

void RecordFile::Append(const EncodedGames& games) {
  std::size_t start = 0;
  for (const std::size_t end : games.ends) {
    writer_->Append(std::string_view(games.bytes).substr(start, end - start));
    start = end;
    ++games_;
  }
}

std::vector<Problem> RecordFile::Finish() {
  writer_->Finish();
  file_.Sync();
  file_.Commit();
  return {};
}

}  // namespace bokgi
