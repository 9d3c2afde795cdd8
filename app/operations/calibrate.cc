#include "bokgi/calibrate.h"

#include "app/operations/operation.h"
#include "app/operations/shared_options.h"

namespace bokgi::operations {
namespace {

class Calibrating final : public Job {
 public:
  void Declare(Options& options) override { input().Declare(options); }

  void Run(Caller& caller) override {
    const Calibration found = Calibrate(input().For(caller));
    caller.NoteSkipped(found.read);
    caller.Give("json", [&] { return CalibrationAsJson(found); });
    caller.Give("text", [&] { return CalibrationAsText(found, caller.language()); });
  }
};

}  // namespace

Operation CalibrateOperation() {
  return {"calibrate",
          {"Find the law and the constants of another program's Alkkagi",
           "다른 프로그램의 알까기 기록에서 운동 법칙과 상수를 알아냅니다"},
          "  bokgi calibrate samples/shot-logs/league.jsonl",
          New<Calibrating>,
          {"text", "json"}};
}

}  // namespace bokgi::operations
