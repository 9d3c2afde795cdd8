#include "bokgi/guides.h"
#include "bokgi/outputs.h"
#include "bokgi/pages.h"
#include "cli/command.h"
#include "cli/say.h"
#include "cli/shared_options.h"

namespace bokgi::cli {
namespace {

class WritingUp final : public Command {
 public:
  void AddOptions(Options& options) override {
    options.Text("-o,--output", {"The Markdown file to write", "만들 마크다운 파일"}, path_,
                 Times::kOnce);
    options.Flag(
        "--no-analysis",
        {"Leave out the turning points that bokgi finds", "bokgi가 찾은 승부처는 넣지 않습니다"},
        skips_analysis_);
    AddForce(options, force_);
    input_.AddTo(options);
  }

  void Run(Console& console) override {
    if (GuideFormOf(path_) != GuideForm::kFolder) {
      throw Error(Say(
          "an article is Markdown, so name it as review.md; \"bokgi tutorial\" then makes {} of it",
          "해설 글은 마크다운이므로 review.md처럼 적어 주세요. {} 파일은 그다음에 \"bokgi "
          "tutorial\"로 만듭니다",
          path_));
    }
    const auto language_of = [&](const Record& record) {
      return console.options().is_language_chosen ? console.language()
                                                  : LanguageOfComments(record, console.language());
    };
    Inputs inputs = input_.For(console);
    OutputFiles outputs(force_);
    outputs.Guard(inputs);
    Sink& file = outputs.Open(path_);
    int articles = 0;
    const auto write_record = [&](std::int64_t /*number*/, const Record& record) {
      file.Write(ArticleOf(record, language_of(record)));
      ++articles;
    };
    const auto write_review = [&](const Review& review) {
      file.Write(ArticleOf(review, language_of(review.record)));
      ++articles;
    };
    console.NoteSkipped(skips_analysis_ ? ReadAll(inputs, write_record)
                                        : ReviewAll(inputs, {}, write_review));
    if (articles == 0) return;
    outputs.Commit();
    if (path_ == "-") return;
    console.Note(Say(
        "wrote {0}; edit it, and then \"bokgi tutorial {0} -o FOLDER\" draws it",
        "{0} 파일을 만들었습니다. 글을 다듬은 뒤 \"bokgi tutorial {0} -o 폴더\"로 그림을 넣으세요",
        path_));
  }

 private:
  InputOptions input_;
  bool force_ = false;
  std::string path_;
  bool skips_analysis_ = false;
};

}  // namespace

CommandInfo ArticleCommand() {
  return {"article",
          {"Turn a commented game into a guide, ready to edit",
           "주석이 달린 기보를 고쳐 쓸 수 있는 해설 글로 만듭니다"},
          "  bokgi article samples/records/othello.txt -o review.md && bokgi tutorial review.md -o "
          "review.pdf",
          std::make_unique<WritingUp>()};
}

}  // namespace bokgi::cli
