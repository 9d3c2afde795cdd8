#include "bokgi/describe.h"
#include "cli/command.h"
#include "cli/shared_options.h"

namespace bokgi::cli {
namespace {

class Summarizing final : public Command {
 public:
  void AddOptions(Options& options) override {
    AddJson(options, as_json_);
    input_.AddTo(options);
  }

  void Run(Console& console) override {
    Inputs inputs = input_.For(console);
    // What is wrong with single games is validate's to tell.
    inputs.on_problem = [&](const Problem& problem) {
      if (problem.game == 0) {
        console.Report(problem);
      } else {
        console.Admit(problem);
      }
    };
    const Summary summary = Summarize(inputs);
    console.NoteSkipped(summary.totals);
    console.Write(as_json_ ? SummaryAsJson(summary) : SummaryAsText(summary, console.language()));
  }

 private:
  InputOptions input_;
  bool as_json_ = false;
};

}  // namespace

CommandInfo InfoCommand() {
  return {"info",
          {"Say what files hold", "파일에 무엇이 들어 있는지 알려 줍니다"},
          "  bokgi info samples/records",
          std::make_unique<Summarizing>()};
}

}  // namespace bokgi::cli
