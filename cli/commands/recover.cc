#include "bokgi/convert.h"
#include "cli/command.h"
#include "cli/shared_options.h"

namespace bokgi::cli {
namespace {

class Recovering final : public Command {
 public:
  void AddOptions(Options& options) override {
    options.Text("IN", {"The log, or - for standard input", "손상된 로그. 표준 입력은 -"}, log_,
                 Times::kOnce);
    output_.AddTo(options);
  }

  void Run(Console& console) override {
    const Inputs log = {.paths = {log_},
                        .jobs = console.options().jobs,
                        .on_problem = [&](const Problem& problem) { console.Report(problem); },
                        .on_progress = console.ProgressBar()};
    OutputFiles outputs(output_.force());
    const Converted recovered = Recover(log, output_.path(), output_.For(console), outputs);
    outputs.Commit();
    if (recovered.read.errors == 0) console.Note({"found no damage", "손상된 곳이 없습니다"});
    console.NoteWritten(recovered.written, output_.path());
  }

 private:
  std::string log_;
  OutputOptions output_;
};

}  // namespace

CommandInfo RecoverCommand() {
  return {"recover",
          {"Save all that is intact in a damaged log", "손상된 로그에서 온전한 부분을 살립니다"},
          "  bokgi recover games.bokgi -o saved.bokgi",
          std::make_unique<Recovering>()};
}

}  // namespace bokgi::cli
