#include <filesystem>
#include <optional>
#include <string>

#include "analysis/reports.h"
#include "analysis/review.h"
#include "batch/batch.h"
#include "batch/record_file.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/inputs.h"
#include "cli/options.h"
#include "cli/outputs.h"
#include "formats/features.h"
#include "io/limits.h"
#include "io/output_file.h"
#include "record/entry.h"
#include "record/verdict.h"
#include "render/pages/review_report.h"
#include "text/message.h"
#include "text/strings.h"

namespace bokgi::cli {
namespace {

struct Reviewed {
  std::string printed;
  std::string sections;
  std::string puzzles;
  EncodedGames records;
};

ReviewOptions ReviewOptionsOf(const AnalyzeOptions& options) {
  constexpr int kEmptiesForOnePosition = 28;
  ReviewOptions review{.last_only = options.last,
                       .most_work = options.work * 1'000'000,
                       .hand = {options.aim_error, options.power_error}};
  review.exact_empties =
      options.empties.value_or(options.last ? kEmptiesForOnePosition : review.exact_empties);
  return review;
}

class Analyzer {
 public:
  Analyzer(const InputOptions& input, const AnalyzeOptions& options, Console& console)
      : console_(console), batch_(MakeBatch(input, console)), review_(ReviewOptionsOf(options)) {
    batch_.games_per_task = 1;
    WriteTo(outputs_, batch_);
    for (const std::string& path : options.outputs) OpenOutput(path);
    if (options.puzzles.empty()) return;
    puzzles_ = &outputs_.Open(options.puzzles);
    puzzles_->Write(PuzzlesHeading(console.language()));
    pages_written_.push_back(options.puzzles);
  }

  void Run() {
    const Totals totals = RunBatch<Reviewed>(
        batch_,
        [this](Entry& entry, const Verdict& /*verdict*/, Reviewed& part) { Take(entry, part); },
        [this](const Reviewed& part) { Deliver(part); });
    Conclude(batch_, totals, console_);
    if (page_ != nullptr) page_->Write(pages::ReviewPage(sections_, console_.language()));
    if (records_ && records_->games() > 0) records_->Finish(losses_);
    if (records_ && records_->games() == 0) outputs_.Discard(records_->file());
    outputs_.Commit();
    for (const std::string& path : pages_written_) NoteWritten(path, console_);
    if (!records_) return;
    for (const Problem& problem : ProblemsOf(losses_, records_->format(), records_path_))
      console_.Report(problem);
    NoteWritten(records_->games(), records_path_, console_);
  }

 private:
  void OpenOutput(const std::string& path) {
    const bool is_page = IsOneOf(std::filesystem::path(path).extension().string(), ".html|.htm");
    if (is_page ? page_ != nullptr : records_.has_value())
      throw Error(Say("-o takes one page and one file of records",
                      "-o에는 HTML 하나와 기보 파일 하나까지 적을 수 있습니다"));
    if (is_page) {
      page_ = &outputs_.Open(path);
      pages_written_.push_back(path);
    } else {
      records_.emplace(outputs_.Open(path), WriteOptions{.language = console_.language()});
      records_path_ = path;
    }
  }

  void Take(Entry& entry, Reviewed& part) const {
    const Language language = console_.language();
    const Review review = ReviewGame(entry.record, review_);
    if (review.obstacle) entry.Report(Code::kUnsupported, *review.obstacle);
    if (records_)
      records_->Encode(
          review.turns.empty() ? entry.record : Annotated(entry.record, review, language),
          part.records);
    if (review.turns.empty()) return;
    if (console_.options().json) {
      part.printed += ReviewAsJson(review, entry.number, language);
    } else if (page_ == nullptr && !records_ && puzzles_ == nullptr) {
      part.printed += ReviewAsText(review, entry.record, entry.number, language);
    }
    if (page_ != nullptr)
      part.sections += pages::ReviewSection(review, entry.record, entry.number, language);
    if (puzzles_ != nullptr)
      part.puzzles += PuzzlesOf(review, entry.record, entry.number, language);
  }

  void Deliver(const Reviewed& part) {
    console_.Print(part.printed);
    sections_ += part.sections;
    if (sections_.size() > limits::kHeldBytes / 4)
      throw Error(Say("that is too many games for one page; choose some with --index",
                      "한 쪽에 담기에는 대국이 너무 많습니다. --index로 골라 주세요"));
    if (puzzles_ != nullptr) puzzles_->Write(part.puzzles);
    if (records_) records_->Append(part.records, losses_);
  }

  Console& console_;
  OutputSet outputs_;
  Batch batch_;
  ReviewOptions review_;
  OutputFile* page_ = nullptr;
  OutputFile* puzzles_ = nullptr;
  std::vector<std::string> pages_written_;
  std::optional<RecordFile> records_;
  std::string records_path_;
  std::string sections_;
  Losses losses_;
};

}  // namespace

void RunAnalyze(const InputOptions& input, const AnalyzeOptions& options, Console& console) {
  Analyzer(input, options, console).Run();
}

}  // namespace bokgi::cli
