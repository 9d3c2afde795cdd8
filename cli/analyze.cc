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
    for (const std::string& path : options.outputs) {
      RefuseToReplaceInput(path, batch_);
      const bool is_page = IsOneOf(std::filesystem::path(path).extension().string(), ".html|.htm");
      if (is_page ? page_.has_value() : records_.has_value())
        throw Error(Say("-o takes one page and one file of records",
                        "-o에는 HTML 하나와 기보 파일 하나까지 적을 수 있습니다"));
      is_page ? void(page_.emplace(path))
              : void(records_.emplace(records_path_ = path,
                                      WriteOptions{.language = console.language()}));
    }
    if (options.puzzles.empty()) return;
    RefuseToReplaceInput(options.puzzles, batch_);
    puzzles_.emplace(options.puzzles).Write(PuzzlesHeading(console.language()));
  }

  void Run() {
    const Totals totals = RunBatch<Reviewed>(
        batch_,
        [this](Entry& entry, const Verdict& /*verdict*/, Reviewed& part) { Take(entry, part); },
        [this](const Reviewed& part) { Deliver(part); });
    Conclude(batch_, totals, console_);
    if (page_) page_->Write(pages::ReviewPage(sections_, console_.language()));
    for (std::optional<OutputFile>* file : {&page_, &puzzles_}) {
      if (std::optional<OutputFile>& it = *file) Commit(*it, console_);
    }
    if (!records_) return;
    if (records_->games() > 0) records_->Finish();
    for (const Problem& problem : ProblemsOf(losses_, records_->format(), records_path_))
      console_.Report(problem);
    NoteWritten(records_->games(), records_path_, console_);
  }

 private:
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
    } else if (!page_ && !records_ && !puzzles_) {
      part.printed += ReviewAsText(review, entry.record, entry.number, language);
    }
    if (page_) part.sections += pages::ReviewSection(review, entry.record, entry.number, language);
    if (puzzles_) part.puzzles += PuzzlesOf(review, entry.record, entry.number, language);
  }

  void Deliver(const Reviewed& part) {
    console_.Print(part.printed);
    sections_ += part.sections;
    if (sections_.size() > limits::kHeldBytes / 4)
      throw Error(Say("that is too many games for one page; choose some with --index",
                      "한 쪽에 담기에는 대국이 너무 많습니다. --index로 골라 주세요"));
    if (puzzles_) puzzles_->Write(part.puzzles);
    if (records_) records_->Append(part.records, losses_);
  }

  Console& console_;
  Batch batch_;
  ReviewOptions review_;
  std::optional<OutputFile> page_;
  std::optional<OutputFile> puzzles_;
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
