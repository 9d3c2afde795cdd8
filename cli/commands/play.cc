#include "bokgi/live.h"
#include "cli/commands.h"
#include "cli/server/server.h"

namespace bokgi::cli {
namespace {

class Playing final : public Job {
 public:
  void Declare(Options& options) override {
    options.Text(
        "output",
        {"The log to record in; by default IN if that is one, else bokgi-games.bokgi",
         "대국을 기록할 로그. 적지 않으면 입력이 로그일 때 그 파일, 아니면 bokgi-games.bokgi"},
        log_);
    options.Integer("port",
                    {"By default 8419 if it is free; 0 takes any",
                     "쓸 포트. 기본은 8419이고, 0이면 비어 있는 포트를 고릅니다"},
                    0, 65535, [this](int port) { port_ = port; });
    input().Declare(options);
  }

  void Run(Caller& caller) override {
    BoardService service({.records = input().EvenIfEmpty(caller),
                          .log = log_,
                          .language = caller.language(),

                          .on_note = [&](const Message& note) { caller.Note(note); }});
    Serve(service, port_, [&](const std::string& url, std::optional<int> taken) {
      caller.Give("text", [&] { return url + '\n'; });
      caller.Note(
          Say("Open that in a browser. Games are recorded in {}. Ctrl-C stops.",
              "이 주소를 브라우저에서 여세요. 대국은 {} 파일에 기록됩니다. Ctrl-C로 끝냅니다.",
              service.log().string()));
      if (!taken) return;
      caller.Note(Say(
          "note: port {} is taken, perhaps by another \"bokgi play\". A browser keeps your work by "
          "address, so this one has none of it. Use the other, or stop it and start again.",
          "참고: {}번 포트를 다른 프로그램이 쓰고 있습니다. \"bokgi play\"가 이미 실행 중일 수 "
          "있습니다. "
          "브라우저는 주소마다 작업을 따로 보관하므로 이 주소에는 전에 하던 작업이 없습니다. "
          "그쪽을 쓰거나, 그쪽을 끝내고 다시 시작해 주세요.",
          *taken));
    });
  }

 private:
  std::string log_;
  std::optional<int> port_;
};

}  // namespace

Operation PlayOperation() {
  return {"play",
          {"Open the workbench in a browser: play, review, convert, draw and score",
           "브라우저 작업대를 엽니다: 대국, 복기, 기보 변환, 그림, 대회"},
          "  bokgi play\n"
          "  bokgi play club.bokgi --port 8000\n"
          "  bokgi play samples/records",
          New<Playing>,
          {"text"}};
}

}  // namespace bokgi::cli
