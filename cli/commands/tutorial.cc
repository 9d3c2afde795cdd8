#include <filesystem>

#include "bokgi/pages.h"
#include "bokgi/text.h"
#include "cli/command.h"
#include "cli/say.h"
#include "cli/shared_options.h"

namespace bokgi::cli {
namespace {

class Illustrating final : public Command {
 public:
  void AddOptions(Options& options) override {
    options.Text("GUIDE", {"A Markdown file", "그림을 넣을 마크다운 파일"}, guide_, Times::kOnce);
    options.Text("-o,--output", {"The folder to write to", "결과를 넣을 폴더"}, folder_,
                 Times::kOnce);
    options.Choice(
        "--format", {"Of the figures' files; png by default", "그림 파일의 형식. 기본은 png"},
        {"png", "svg", "pdf"},
        [this](const std::string& format) { tutorial_.figure_extension = "." + format; });
    options.Text("--encoding", {"Of a guide that is not UTF-8", "UTF-8이 아닌 글의 인코딩"},
                 tutorial_.encoding);
    for (const FigureWord& word : KnownFigureWords()) {
      if (word.name == "width" || word.name == "theme")
        AddFigureWord(options, word, tutorial_.words);
    }
  }

  void Run(Console& console) override {
    // A guide has a language of its own, whatever the locale's is.
    if (console.options().is_language_chosen) tutorial_.language = console.language();
    const Tutorial tutorial = BuildTutorial(guide_, tutorial_);
    for (const Problem& problem : tutorial.problems) console.Report(problem);
    if (tutorial.files.empty()) return;
    SaveTutorial(tutorial, folder_);
    const std::filesystem::path page =
        std::filesystem::path(folder_) / (std::filesystem::path(guide_).stem().string() + ".html");
    console.Note(Say("wrote {}, its Markdown and {}", "{} 파일과 마크다운, 그림 {}를 만들었습니다",
                     page.string(), Counted(tutorial.figures, "figure", "개")));
  }

 private:
  std::string guide_;
  std::string folder_;
  TutorialOptions tutorial_;
};

}  // namespace

CommandInfo TutorialCommand() {
  return {"tutorial",
          {"Turn a Markdown page's bokgi blocks into numbered figures",
           "마크다운 글의 bokgi 블록을 번호가 붙은 그림으로 바꿉니다"},
          "  bokgi tutorial samples/tutorials/omok.ko.md -o guide/",
          std::make_unique<Illustrating>(),
          {"A block holds the text notation or names a file. Its fence line takes render's "
           "options, and\n"
           "--continue (the game before), --beside (the figure before) and --name N (for [@N] in "
           "prose):\n"
           "  ```bokgi --legal --name opening --caption \"White has three replies\"\n  c4\n  ```",
           "블록에는 기보를 적거나 파일 이름을 적습니다. 블록의 첫 줄에는 render의 옵션과 함께\n"
           "--continue(앞 대국에 이어서), --beside(앞 그림 옆에), --name 이름(본문의 [@이름])을 쓸 "
           "수 있습니다.\n"
           "  ```bokgi --legal --name 첫수 --caption \"백의 응수는 세 가지\"\n  c4\n  ```"}};
}

}  // namespace bokgi::cli
