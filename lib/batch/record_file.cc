#include "batch/record_file.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string_view>

#include "core/base/limits.h"
#include "core/base/message.h"
#include "records/record/codes.h"

namespace bokgi {

RecordFile::RecordFile(RecordSink& file, const WriteOptions& options)
    : format_(FormatToWrite(options.format, file.name())),
      file_(file),
      writer_(format_.make_writer(file_, options)) {}

void RecordFile::Encode(const Record& record, const Verdict& verdict, EncodedGames& encoded) const {
  const std::size_t start = encoded.bytes.size();
  // A task's worth, so that it is not copied as it grows.
  if (encoded.games.size() == 16) encoded.bytes.reserve(std::min(72 * start, limits::kMebibyte));
  Features lost = keeps_everything() ? Features() : FeaturesOf(record, verdict) - format_.keeps;
  // Its moves would mean nothing from another start.
  const bool fits =
      !lost.Has(Feature::kSetup) && (!format_.only_game || GameOf(record) == format_.only_game);
  lost =
      fits ? lost | writer_->Encode(record, verdict, encoded.bytes) : Features{Feature::kWholeGame};
  if (lost.Has(Feature::kWholeGame)) encoded.bytes.resize(start);
  encoded.games.push_back({encoded.bytes.size(), lost});
}

void RecordFile::Encode(const Record& record, EncodedGames& encoded) const {
  Encode(record, keeps_everything() ? Verdict{} : Judge(record), encoded);
}

void RecordFile::Append(const EncodedGames& encoded, std::size_t index, Losses& losses) {
  const std::size_t start = index == 0 ? 0 : encoded.games[index - 1].end;
  auto [end, lost] = encoded.games[index];
  if (!lost.Has(Feature::kWholeGame))
    lost = lost | writer_->Append(std::string_view(encoded.bytes).substr(start, end - start));
  if (lost.Has(Feature::kWholeGame)) return losses.Add({Feature::kWholeGame});
  losses.Add(lost);
  ++games_;
}

void RecordFile::Append(const EncodedGames& encoded, Losses& losses) {
  for (std::size_t i = 0; i < encoded.games.size(); ++i) Append(encoded, i, losses);
}

void RecordFile::Add(const Record& record, Losses& losses) {
  EncodedGames encoded;
  Encode(record, encoded);
  Append(encoded, losses);
}

void RecordFile::Finish(Losses& losses, bool waits_for_disk) {
  losses.Add(writer_->Finish());
  if (waits_for_disk) file_.Sync();
}

std::vector<Problem> ProblemsOf(const Losses& losses, const Format& format,
                                const std::filesystem::path& path) {
  const std::optional<Message> summary = losses.Summary();
  if (!summary) return {};
  const bool names_game = format.only_game && losses.Has(Feature::kWholeGame);
  const Message scope = names_game
                            ? Say("; it is for {} only", ". {} 전용 형식입니다", *format.only_game)
                            : Message();
  return {{Code::kDropped,
           Say("{} cannot hold {}{}", "{} 형식에 담지 못한 것: {}{}", format.name, *summary, scope),
           path.string()}};
}

}  // namespace bokgi
