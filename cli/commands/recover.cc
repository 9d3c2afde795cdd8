#include "app/operations/shared_options.h"
#include "bokgi/convert.h"
#include "cli/commands.h"

namespace bokgi::cli {
namespace {

class Recovering final : public Job {
 public:
  void Declare(Options& options) override {
    options
        .Text("IN", {"The log, or - for standard input", "손상된 로그. 표준 입력은 -"}, log_,
              Type::kOperand)
        .Required();
    output_.Declare(options);
  }

  void Run(Caller& caller) override {
    const Inputs log = {.paths = {log_},
                        .jobs = caller.settings().jobs,
                        .on_problem = [&](const Problem& problem) { caller.Report(problem); },
                        .on_progress = caller.progress()};
    OutputFiles& outputs = caller.OpenOutputs(output_.force());
    const Converted recovered = Recover(log, output_.path(), output_.For(caller), outputs);
    outputs.Commit();
    if (recovered.read.errors == 0) caller.Note({"found no damage", "손상된 곳이 없습니다"});
    caller.NoteWritten(recovered.written, output_.path());
  }

 private:
  std::string log_;
  operations::OutputOptions output_;
};

}  // namespace

Operation RecoverOperation() {
  return {"recover",
          {"Save all that is intact in a damaged log", "손상된 로그에서 온전한 부분을 살립니다"},
          "  bokgi recover games.bokgi -o saved.bokgi",
          New<Recovering>};
}

}  // namespace bokgi::cli
