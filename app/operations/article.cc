#include "app/operations/operation.h"
#include "app/operations/shared_options.h"
#include "bokgi/guides.h"
#include "bokgi/outputs.h"
#include "bokgi/pages.h"

namespace bokgi::operations {
namespace {

class WritingUp final : public Job {
 public:
  void Declare(Options& options) override {
    options
        .Text("output", {"The Markdown file to write", "만들 마크다운 파일"}, path_, Type::kOutput)
        .Required();
    options.Flag(
        "no-analysis",
        {"Leave out the turning points that bokgi finds", "bokgi가 찾은 승부처는 넣지 않습니다"},
        skips_analysis_);
    AddForce(options, force_);
    input().Declare(options);
  }

  void Run(Caller& caller) override {
    if (GuideFormOf(path_) != GuideForm::kFolder) {
      throw Error(Say(
          "an article is Markdown, so name it as review.md; \"bokgi tutorial\" then makes {} of it",
          "해설 글은 마크다운이므로 review.md처럼 적어 주세요. {} 파일은 그다음에 \"bokgi "
          "tutorial\"로 만듭니다",
          path_));
    }
    const auto language_of = [&](const Record& record) {
      return caller.settings().is_language_chosen ? caller.language()
                                                  : LanguageOfComments(record, caller.language());
    };
    Inputs inputs = input().For(caller);
    OutputFiles& outputs = caller.OpenOutputs(force_);
    outputs.Guard(inputs);
    BothSinks file(&outputs.Open(path_), caller.Result("markdown"));
    int articles = 0;
    const auto write_record = [&](std::int64_t /*number*/, const Record& record) {
      file.Write(ArticleOf(record, language_of(record)));
      ++articles;
    };
    const auto write_review = [&](const Review& review) {
      file.Write(ArticleOf(review, language_of(review.record)));
      ++articles;
    };
    caller.NoteSkipped(skips_analysis_ ? ReadAll(inputs, write_record)
                                       : ReviewAll(inputs, {}, write_review));
    if (articles == 0) return;
    outputs.Commit();
    if (path_ == "-") return;
    caller.Note(Say(
        "wrote {0}; edit it, and then \"bokgi tutorial {0} -o FOLDER\" draws it",
        "{0} 파일을 만들었습니다. 글을 다듬은 뒤 \"bokgi tutorial {0} -o 폴더\"로 그림을 넣으세요",
        path_));
  }

 private:
  bool force_ = false;
  std::string path_;
  bool skips_analysis_ = false;
};

}  // namespace

Operation ArticleOperation() {
  return {"article",
          {"Turn a commented game into a guide, ready to edit",
           "주석이 달린 기보를 고쳐 쓸 수 있는 해설 글로 만듭니다"},
          "  bokgi article samples/records/othello.txt -o review.md && bokgi tutorial review.md -o "
          "review.pdf",
          New<WritingUp>,
          {"markdown"}};
}

}  // namespace bokgi::operations
