#include "bokgi/pages.h"
#include "cli/command.h"
#include "cli/shared_options.h"

namespace bokgi::cli {
namespace {

Message GroupOf(std::optional<Game> game) {
  if (!game) return {"Any game", "모든 종목"};
  switch (*game) {
    case Game::kOthello:
      return {"Othello", "오델로"};
    case Game::kOmok:
      return {"Omok", "오목"};
    case Game::kAlkkagi:
      return {"Alkkagi", "알까기"};
  }
  return {};
}

class Rendering final : public Command {
 public:
  void AddOptions(Options& options) override {
    options.Text("-o,--output",
                 {".png, .svg, .pdf or .gif; {index} and {step} make a file each",
                  "만들 그림(.png, .svg, .pdf, .gif). 이름에 {index}나 {step}을 넣으면 대국마다, "
                  "수마다 만듭니다"},
                 path_, Times::kOnce);
    for (const FigureWord& word : KnownFigureWords()) {
      options.Group(GroupOf(word.game));
      AddFigureWord(options, word, words_);
    }
    AddForce(options, force_);
    input_.AddTo(options);
  }

  void Run(Console& console) override {
    OutputFiles outputs(force_);
    const Rendered rendered = RenderAll(input_.For(console), path_,
                                        {words_, console.language(), !input_.has_index()}, outputs);
    outputs.Commit();
    console.NoteSkipped(rendered.read);
    if (!rendered.has_more_games) return;
    console.Note(
        {"note: drew the first game; --index chooses another, and {index} in the name draws each",
         "참고: 첫 대국만 그렸습니다. --index로 고르거나 파일 이름에 {index}를 넣으면 모두 "
         "그립니다"});
  }

 private:
  InputOptions input_;
  bool force_ = false;
  std::string path_;
  FigureWords words_;
};

}  // namespace

CommandInfo RenderCommand() {
  return {"render",
          {"Draw a diagram", "기보 그림을 그립니다"},
          "  bokgi render --moves f5d6c3 --legal -o opening.png\n"
          "  bokgi render samples/records/omok.txt --numbers --crop auto -o game.svg\n"
          "  bokgi render samples/records/alkkagi.txt --step 3 -o shot.gif\n"
          "  bokgi render samples/records/othello.txt -o \"step-{step}.png\"",
          std::make_unique<Rendering>()};
}

}  // namespace bokgi::cli
