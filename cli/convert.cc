#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "batch/batch.h"
#include "batch/record_file.h"
#include "batch/selection.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/inputs.h"
#include "cli/options.h"
#include "cli/outputs.h"
#include "cli/selecting.h"
#include "formats/features.h"
#include "formats/format.h"
#include "record/entry.h"
#include "record/symmetry.h"
#include "record/verdict.h"
#include "text/message.h"
#include "text/strings.h"

namespace bokgi::cli {
namespace {

struct ChosenGames {
  EncodedGames encoded;
  std::vector<Fingerprint> fingerprints;               // for --unique
  std::vector<std::pair<std::int64_t, Record>> whole;  // for a file a game
};

class Converter {
 public:
  Converter(const InputOptions& input, const ConvertOptions& options, Console& console)
      : options_(options),
        console_(console),
        batch_(MakeBatch(input, console)),
        selection_(SelectionOf(options.select, batch_.read)),
        write_(WriteOptionsOf(options.output, console)),
        format_(FormatToWrite(write_.format, path())) {
    WriteTo(outputs_, batch_);
    outputs_.Protect(options.select.position);
    if (!Contains(path(), "{index}")) file_.emplace(outputs_.Open(path()), write_);
  }

  void Run() {
    const Totals totals = RunBatch<ChosenGames>(
        batch_,
        [this](Entry& entry, const Verdict& verdict, ChosenGames& part) {
          Take(entry, verdict, part);
        },
        [this](const ChosenGames& part) { Deliver(part); });
    Conclude(batch_, totals, console_);
    if (file_) written_ = file_->games();
    // An older file is worth more than an empty one, unless none is just what was selected.
    if (written_ > 0 || (totals.errors == 0 && !losses_.Summary())) {
      if (file_) file_->Finish(losses_);
      outputs_.Commit();
    }
    for (Problem& problem : ProblemsOf(losses_, format_, path())) {
      if (written_ == 0) problem.code = Code::kUnsupported;
      console_.Report(problem);
    }
    if (repeats_ > 0)
      console_.Note(Say("left out {} as repeats", "겹치는 대국 {}을 뺐습니다",
                        Counted(repeats_, "game", "판")));
    NoteWritten(written_, path(), console_);
  }

 private:
  const std::string& path() const { return options_.output.path; }

  void Take(Entry& entry, const Verdict& verdict, ChosenGames& part) const {
    if (!IsSelected(selection_, entry, verdict)) return;
    if (options_.normalize) Transform(StandardOrientationOf(entry.record), entry.record);
    if (options_.unique) part.fingerprints.push_back(FingerprintOf(entry.record));
    file_ ? file_->Encode(entry.record, verdict, part.encoded)
          : void(part.whole.emplace_back(entry.number, entry.record));
  }

  void Deliver(const ChosenGames& part) {
    for (std::size_t i = 0; i < part.encoded.games.size() + part.whole.size(); ++i) {
      if (options_.unique && part.fingerprints[i] != Fingerprint{} &&
          !seen_.insert(part.fingerprints[i]).second) {
        ++repeats_;
      } else if (file_) {
        file_->Append(part.encoded, i, losses_);
      } else {
        WriteAlone(FillIn(path(), "{index}", part.whole[i].first), part.whole[i].second);
      }
    }
  }

  void WriteAlone(const std::filesystem::path& name, const Record& record) {
    RecordFile file(outputs_.OpenNextOfMany(name), write_);
    file.Add(record, losses_);
    if (file.games() == 0) return outputs_.Discard(file.file());
    file.Finish(losses_, /*waits_for_disk=*/false);
    written_ += file.games();
  }

  const ConvertOptions& options_;
  Console& console_;
  OutputSet outputs_;
  Batch batch_;
  Selection selection_;
  WriteOptions write_;
  const Format& format_;
  std::optional<RecordFile> file_;  // none for a file a game
  Losses losses_;
  std::set<Fingerprint> seen_;
  std::int64_t repeats_ = 0;
  std::int64_t written_ = 0;
};

}  // namespace

std::string WritableFormats() {
  std::vector<std::string_view> names;
  for (const Format* format : Formats()) {
    if (format->make_writer != nullptr) names.push_back(format->name);
  }
  return Word(names, Language::kEnglish);
}

void RunConvert(const InputOptions& input, const ConvertOptions& options, Console& console) {
  Converter(input, options, console).Run();
}

}  // namespace bokgi::cli
