#include "bokgi/convert.h"

#include <cstddef>

#include "bokgi/text.h"
#include "cli/command.h"
#include "cli/say.h"
#include "cli/shared_options.h"

namespace bokgi::cli {
namespace {

class Converting final : public Command {
 public:
  void AddOptions(Options& options) override {
    output_.AddTo(options);
    options.Group({"Selecting", "고르기"});
    AddNamesAndDates(options);
    AddPlay(options);
    options.Flag("--unique",
                 {"Drop games whose moves came before, mirrored ones too",
                  "앞에 나온 것과 수순이 같은 대국을 뺍니다. 돌리거나 뒤집은 것도 같다고 봅니다"},
                 selection_.unique);
    options.Flag("--normalize",
                 {"Turn games to the standard orientation", "대국을 표준 방향으로 돌립니다"},
                 selection_.normalize);
    input_.AddTo(options);
  }

  void Run(Console& console) override {
    OutputFiles outputs;
    if (!position_.empty()) {
      selection_.position = PositionNamed(position_, input_.read());
      outputs.Protect(position_);
    }
    const Converted converted =
        Convert(input_.For(console), selection_, output_.path(), output_.For(console), outputs);
    outputs.Commit();
    console.NoteSkipped(converted.read);
    if (converted.repeats > 0)
      console.Note(Say("left out {} as repeats", "겹치는 대국 {}을 뺐습니다",
                       Counted(converted.repeats, "game", "판")));
    console.NoteWritten(converted.written, output_.path());
  }

 private:
  void AddNamesAndDates(Options& options) {
    options.List("--player",
                 {"Part of either name, or an id; may be repeated",
                  "선수 이름의 일부나 번호. 여러 번 쓸 수 있습니다"},
                 selection_.players);
    options.Text("--black", {"Part of Black's name", "흑 선수 이름의 일부"}, selection_.black);
    options.Text("--white", {"Part of White's name", "백 선수 이름의 일부"}, selection_.white);
    options.Text("--event", {"Part of the event's name", "대회 이름의 일부"}, selection_.event);
    options.Text("--since", {"From this date on", "이 날짜부터"}, selection_.since);
    options.Text("--until", {"Up to and including this date", "이 날짜까지"}, selection_.until);
    options.Parsed(
        "--date", {"2024, or a range: 2020..2024-06", "날짜나 기간. 예: 2024, 2020..2024-06"},
        [this](const std::string& period) {
          const std::size_t dots = period.find("..");
          selection_.since = period.substr(0, dots);
          selection_.until = dots == std::string::npos ? period : period.substr(dots + 2);
        });
  }

  void AddPlay(Options& options) {
    options.Parsed(
        "--result", {"black, white, draw or none", "대국의 결과: 흑, 백, 무승부, 없음"},
        [this](const std::string& name) { selection_.results.push_back(WinnerNamed(name)); },
        Times::kAny);
    options.Parsed(
        "--length",
        {"Moves or shots played: 60, 20..40, ..15", "대국의 길이(수). 예: 60, 20..40, ..15"},
        [this](const std::string& range) { selection_.length = RangeNamed(range, 0); });
    options.Switch(
        "--valid,!--invalid",
        {"Only games without an error, or with one", "오류가 없는 대국만, 또는 있는 대국만"},
        [this](bool is_valid) { selection_.is_valid = is_valid; });
    options.Parsed(
        "--call",
        {"With this Alkkagi call: nongae, tteok, ilta-dapi, ...",
         "이 타법이 나온 알까기 경기만: 논개타법, 떡, 일타다피 등"},
        [this](const std::string& name) { selection_.calls.push_back(CallNamed(name)); },
        Times::kAny);
    options.Text("--position",
                 {"Reaching, under any symmetry, the position of these moves or this file",
                  "이 수순이나 파일의 국면을 거치는 대국만. 돌리거나 뒤집은 것도 찾습니다"},
                 position_);
  }

  InputOptions input_;
  OutputOptions output_;
  Selection selection_;
  std::string position_;
};

}  // namespace

CommandInfo ConvertCommand() {
  return {"convert",
          {"Convert, select and merge records", "기보의 형식을 바꾸고, 고르고, 합칩니다"},
          "  bokgi convert samples/records -o all.bokgi\n"
          "  bokgi convert all.bokgi --game othello --player Sample -o some.pgn\n"
          "  bokgi convert all.bokgi --game omok --unique --normalize -o \"games/{index}.sgf\"",
          std::make_unique<Converting>()};
}

}  // namespace bokgi::cli
