#include "app/operations/shared_options.h"
#include "batch/read_options.h"
#include "bokgi/live.h"
#include "cli/commands.h"
#include "cli/streams.h"

namespace bokgi::cli {
namespace {

class Recording final : public Job {
 public:
  void Declare(Options& options) override {
    options.Text("output",
                 {"The log; games are added to any that it has. With --json it may be left out",
                  "기록할 로그. 이미 있는 대국 뒤에 덧붙입니다. --json을 쓰면 생략할 수 있습니다"},
                 log_);
    options.Flag("resume", {"Carry on its last game", "로그의 마지막 대국을 이어 둡니다"},
                 recording_.resumes);
    options.Flag("requests",
                 {"Take JSON requests, and give exactly one JSON reply to each",
                  "JSON 요청을 받아 요청마다 JSON 응답을 꼭 하나씩 냅니다"},
                 takes_requests_);
    operations::AddPaths(options, recording_.narration.with_paths);
    options.Flag("brief", {"Commentary without boards", "판 없이 해설만 보여 줍니다"},
                 recording_.narration.is_brief);
    AddGameOption(options, {"In place of a game: line", "\"종목:\" 줄 대신 종목을 정합니다"},
                  recording_.read.game);
    AddAssumptions(options, recording_.read);
  }

  void Run(Caller& caller) override {
    recording_.narration.as_json = caller.settings().prints_json;
    // A person would not notice until the game was lost.
    if (log_.empty() && !recording_.narration.as_json && !takes_requests_)
      throw Error({"name the log with -o, or give --json to referee without one",
                   "-o로 기록할 로그를 정해 주세요. 기록 없이 판정만 하려면 --json을 씁니다"});
    recording_.log = log_;
    recording_.is_typed = IsTerminal(Stream::kInput);
    recording_.narration.language = caller.language();
    recording_.narration.has_colour = caller.settings().has_colour;
    recording_.on_note = [&](const Message& note) { caller.Note(note); };
    recording_.on_warning = [&](const Problem& problem) { caller.Report(problem); };
    // The record has no error for it, so it counts toward the exit status only with --strict.
    if (caller.settings().strict)
      recording_.on_refusal = [&](const Problem& it) { caller.Count(it); };
    // The log is what matters, so the recording goes on where nobody is listening.
    Sink* output = caller.Result(recording_.narration.as_json ? "json" : "text");
    operations::BothSinks answers(IsWritable(Stream::kOutput) ? output : nullptr, nullptr);
    if (takes_requests_) {
      RequestReferee(recording_).AnswerAll("-", answers);
    } else {
      RecordLines("-", recording_, answers);
    }
  }

 private:
  std::string log_;
  bool takes_requests_ = false;
  RecordingOptions recording_;
};

}  // namespace

Operation RecordOperation() {
  return {"record",
          {"Referee a live game from standard input, saving each event",
           "표준 입력으로 받은 수를 바로 판정하고 한 수씩 저장합니다"},
          "  bokgi record -o live.bokgi\n"
          "  echo h8 i9 | bokgi record -o live.bokgi --game omok --size 15\n"
          "  echo j8 | bokgi record -o live.bokgi --resume --json\n"
          R"(  echo '{"id": 1, "new": {"game": "alkkagi"}}' | bokgi record --requests)",
          New<Recording>,
          {"text", "json"}};
}

}  // namespace bokgi::cli
