#include "bokgi/live.h"
#include "cli/command.h"
#include "cli/shared_options.h"
#include "cli/streams.h"

namespace bokgi::cli {
namespace {

// The log is what matters, so the recording goes on where nobody is listening.
class Nowhere final : public Sink {
 public:
  void Write(std::string_view /*bytes*/) override {}
};

class Recording final : public Command {
 public:
  void AddOptions(Options& options) override {
    options.Text("-o,--output",
                 {"The log; games are added to any that it has. With --json it may be left out",
                  "기록할 로그. 이미 있는 대국 뒤에 덧붙입니다. --json을 쓰면 생략할 수 있습니다"},
                 log_);
    options.Flag("--resume", {"Carry on its last game", "로그의 마지막 대국을 이어 둡니다"},
                 recording_.resumes);
    AddJson(options, recording_.narration.as_json);
    options.Flag("--requests",
                 {"Take JSON requests, and give exactly one JSON reply to each",
                  "JSON 요청을 받아 요청마다 JSON 응답을 꼭 하나씩 냅니다"},
                 takes_requests_);
    AddPaths(options, recording_.narration.with_paths);
    options.Flag("--brief", {"Commentary without boards", "판 없이 해설만 보여 줍니다"},
                 recording_.narration.is_brief);
    AddGame(options, {"In place of a game: line", "\"종목:\" 줄 대신 종목을 정합니다"},
            recording_.read.game);
    AddAssumptions(options, recording_.read);
  }

  void Run(Console& console) override {
    // A person would not notice until the game was lost.
    if (log_.empty() && !recording_.narration.as_json && !takes_requests_)
      throw Error({"name the log with -o, or give --json to referee without one",
                   "-o로 기록할 로그를 정해 주세요. 기록 없이 판정만 하려면 --json을 씁니다"});
    recording_.log = log_;
    recording_.is_typed = IsTerminal(Stream::kInput);
    recording_.narration.language = console.language();
    recording_.narration.has_colour = console.has_colour();
    recording_.on_note = [&](const Message& note) { console.Note(note); };
    recording_.on_warning = [&](const Problem& problem) { console.Report(problem); };
    // The record has no error for it, so it counts toward the exit status only with --strict.
    if (console.options().strict)
      recording_.on_refusal = [&](const Problem& it) { console.Admit(it); };
    Nowhere nowhere;
    Sink& answers = IsWritable(Stream::kOutput) ? static_cast<Sink&>(console) : nowhere;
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

CommandInfo RecordCommand() {
  return {"record",
          {"Referee a live game from standard input, saving each event",
           "표준 입력으로 받은 수를 바로 판정하고 한 수씩 저장합니다"},
          "  bokgi record -o live.bokgi\n"
          "  echo h8 i9 | bokgi record -o live.bokgi --game omok --size 15\n"
          "  echo j8 | bokgi record -o live.bokgi --resume --json\n"
          R"(  echo '{"id": 1, "new": {"game": "alkkagi"}}' | bokgi record --requests)",
          std::make_unique<Recording>()};
}

}  // namespace bokgi::cli
