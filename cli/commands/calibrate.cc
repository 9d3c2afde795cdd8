#include "bokgi/calibrate.h"

#include "cli/command.h"
#include "cli/shared_options.h"

namespace bokgi::cli {
namespace {

class Calibrating final : public Command {
 public:
  void AddOptions(Options& options) override {
    AddJson(options, as_json_);
    input_.AddTo(options);
  }

  void Run(Console& console) override {
    const Calibration found = Calibrate(input_.For(console));
    console.NoteSkipped(found.read);
    console.Write(as_json_ ? CalibrationAsJson(found)
                           : CalibrationAsText(found, console.language()));
  }

 private:
  InputOptions input_;
  bool as_json_ = false;
};

}  // namespace

CommandInfo CalibrateCommand() {
  return {"calibrate",
          {"Find the law and the constants of another program's Alkkagi",
           "다른 프로그램의 알까기 기록에서 운동 법칙과 상수를 알아냅니다"},
          "  bokgi calibrate samples/shot-logs/league.jsonl",
          std::make_unique<Calibrating>()};
}

}  // namespace bokgi::cli
