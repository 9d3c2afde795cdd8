#include "bokgi/rate.h"

#include "app/operations/event_options.h"
#include "app/operations/operation.h"
#include "app/operations/report_options.h"
#include "app/operations/shared_options.h"
#include "bokgi/pages.h"
#include "bokgi/text.h"

namespace bokgi::operations {
namespace {

Anchor AnchorIn(const std::string& text) {
  constexpr double kHighest = 10'000;
  const std::size_t sign = text.rfind('=');
  if (sign == std::string::npos)
    throw Error(
        Say("expected NAME=RATING, not {}", "이름=레이팅 꼴로 적어 주세요: {}", Quoted(text)));
  return {text.substr(0, sign), RealIn(text.substr(sign + 1), 0, kHighest)};
}

class Rater final : public Job {
 public:
  void Declare(Options& options) override {
    reports_.Declare(
        options,
        {"A report: .html or .pdf with a plot, or .xlsx, .csv, .md, .json or .txt; may be repeated",
         "만들 보고서. 그래프가 있는 .html, .pdf나 .xlsx, .csv, .md, .json, .txt. 여러 번 쓸 수 "
         "있습니다"});
    options.Text("start",
                 {"An earlier list to start from, with a name and a rating for each player",
                  "이어서 매길 이전 표. 선수마다 이름과 레이팅이 있으면 됩니다"},
                 start_, Type::kFile);
    options.Flag(
        "engines",
        {"Fit all games at once, with results by colour and the likelihood of each lead",
         "엔진끼리의 대국으로 보고 한꺼번에 매깁니다. 색별 전적과 우세할 확률도 보여 줍니다"},
        rate_.are_engines);
    options.Value("anchor", Type::kText,
                  {"The same, with one rating fixed: NAME=2000",
                   "위와 같되 한 선수의 레이팅을 고정합니다: 이름=2000"},
                  [this](const std::string& text) { rate_.anchor = AnchorIn(text); });
    counting_.Declare(options);
    input().Declare(options);
  }

  void Run(Caller& caller) override {
    Inputs inputs = input().For(caller);
    OutputFiles& outputs = caller.OpenOutputs(reports_.force());
    outputs.Guard(inputs);
    counting_.Apply(inputs, outputs, rate_);
    rate_.start = ListAt(start_, inputs, outputs);
    reports_.Open(outputs, caller);
    RatingList list = Rate(inputs, rate_);
    caller.NoteSkipped(list.read);
    AddHints(list.audit, caller);
    const Language language = caller.language();
    reports_.Write(
        {[&] { return ReportOf(list, language); }, [&] { return RatingsAsJson(list, language); }},
        caller);
    outputs.Commit();
    reports_.NoteWritten(caller);
    if (!reports_.was_shown()) NoteAudit(list.audit, caller);
  }

 private:
  ReportOptions reports_;
  CountingOptions counting_;
  RateOptions rate_;
  std::string start_;
};

}  // namespace

Operation RateOperation() {
  return {"rate",
          {"A rating list, over a season or of a match between engines",
           "한 시즌이나 엔진 대결의 레이팅 순위를 냅니다"},
          "  bokgi rate samples/school-swiss/round5.xlsx -o ratings.xlsx -o ratings.html\n"
          "  bokgi rate samples/results/school.csv --start ratings.xlsx\n"
          "  bokgi rate samples/records/tournament.txt --engines",
          New<Rater>,
          {"text", "json", "html"}};
}

}  // namespace bokgi::operations
