#include "app/operations/operation.h"
#include "app/operations/report_options.h"
#include "app/operations/shared_options.h"
#include "bokgi/describe.h"

namespace bokgi::operations {
namespace {

class Summarizing final : public Job {
 public:
  void Declare(Options& options) override {
    reports_.Declare(options);
    input().Declare(options);
  }

  void Run(Caller& caller) override {
    Inputs inputs = input().For(caller);
    // What is wrong with single games is validate's to tell.
    inputs.on_problem = [&](const Problem& problem) {
      if (problem.game == 0) {
        caller.Report(problem);
      } else {
        caller.Count(problem);
      }
    };
    OutputFiles& outputs = caller.OpenOutputs(reports_.force());
    outputs.Guard(inputs);
    reports_.Open(outputs, caller);
    const Summary summary = Summarize(inputs);
    caller.NoteSkipped(summary.totals);
    reports_.Write({[&] { return ReportOf(summary, caller.language()); },
                    [&] { return SummaryAsJson(summary); }},
                   caller);
    outputs.Commit();
    reports_.NoteWritten(caller);
  }

 private:
  ReportOptions reports_;
};

}  // namespace

Operation InfoOperation() {
  return {"info",
          {"Say what files hold", "파일에 무엇이 들어 있는지 알려 줍니다"},
          "  bokgi info samples/records",
          New<Summarizing>,
          {"text", "json", "html"}};
}

}  // namespace bokgi::operations
