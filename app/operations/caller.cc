#include "app/operations/caller.h"

#include <fmt/ranges.h>

#include "batch/output_set.h"
#include "bokgi/wording.h"
#include "core/base/message.h"

namespace bokgi::operations {

OutputFiles& Caller::OpenOutputs(bool force) {
  OutputFiles& outputs = outputs_.emplace(force);
  if (Sink* data = Result("data")) OutputSet::Of(outputs).RedirectStandardOutput(*data);
  return outputs;
}

void Caller::NoteSkipped(const Totals& totals) {
  if (totals.no_match) Note(*totals.no_match);
  if (totals.repeats > 0)
    Note(Say("left out {} as repeats", "겹치는 대국 {}을 뺐습니다",
             Counted(totals.repeats, "game", "판")));
  const Survey& survey = totals.survey;
  if (survey.skipped_text.empty()) return;
  Note(Say("note: skipped {} with no game record, such as {}",
           "참고: 기보가 아닌 파일 {}를 건너뛰었습니다: {}", Counted(survey.skipped, "file", "개"),
           fmt::to_string(fmt::join(survey.skipped_text, ", "))));
}

void Caller::NoteWritten(const std::string& path) {
  if (!path.empty() && path != "-") Note(Say("wrote {}", "{} 파일을 만들었습니다", path));
}

void Caller::NoteWritten(const Written& written, const std::string& path) {
  for (const Problem& problem : written.problems) Report(problem);
  if (written.games == 0) {
    Note({"no game to write", "쓸 대국이 없습니다"});
  } else if (path != "-") {
    Note(Say("wrote {0} to {1}", "{1}에 {0}을 썼습니다", Counted(written.games, "game", "판"),
             path));
  }
}

}  // namespace bokgi::operations
