#include "render/guides/guide_block.h"

#include <algorithm>

#include "batch/batch.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"
#include "formats/assumptions.h"
#include "records/notation/notation.h"
#include "study/calibration/log_constants.h"

namespace bokgi::guides {
namespace {

// A block may hold just a file's name, which no moves look like.
bool IsFileName(std::string_view text) {
  const std::string_view extension = text.substr(text.rfind('.') + 1);
  return text.find_first_of("\n{:") == std::string_view::npos && Contains(text, ".") &&
         extension.size() >= 3 && std::ranges::all_of(extension, IsLetter) &&
         !IsOneOf(extension, "pass|undo|draw|timeout");
}

Record LoadGame(const pages::BlockRequest& request, const Guide& guide) {
  Batch batch = BatchOf(guide.shelf.InputsOf(guide.path.parent_path() / request.file));
  batch.read = request.read;
  batch.index = {request.index, request.index};
  batch.jobs = 1;
  batch.on_problem = [](const Problem& problem) {
    if (IsError(problem.code))
      throw Error({ToString(problem, Language::kEnglish), ToString(problem, Language::kKorean)});
  };
  std::optional<Record> game;
  LogConstants logs(batch);
  ForEachEntry(batch,
               [&](Entry& entry, const Verdict& /*verdict*/) { game = logs.StatingThem(entry); });
  if (!game)
    throw Error(
        Say("{} has no game {}", "{} 파일에는 {}번 대국이 없습니다", request.file, request.index));
  return std::move(*game);
}

}  // namespace

std::string FileOf(const GuideBlock& block) {
  const std::string_view text = Trim(block.text);
  return block.request.file.empty() && IsFileName(text) ? std::string(text) : block.request.file;
}

std::optional<Record> GameOfBlock(GuideBlock block, const Guide& guide,
                                  const std::optional<Record>& before,
                                  std::vector<Problem>& problems) {
  pages::BlockRequest& request = block.request;
  if (request.file.empty() && IsFileName(Trim(block.text)))
    request.file = Trim(std::exchange(block.text, {}));
  // The block's own text goes on from whatever game it starts with.
  std::string start;
  if (request.continues && !before)
    throw Error(Say("there is no game before this to continue", "이어 둘 앞 대국이 없습니다"));
  if (request.continues) start = ToText(*before);
  if (!request.file.empty()) start = ToText(LoadGame(request, guide));
  const auto start_lines = std::ranges::count(start, '\n');

  Entry entry;
  entry.line = 1;
  notation::Read(start + request.moves + '\n' + Composed(block.text), request.read.game, entry);
  if (entry.subjects.empty()) {
    AssumeForBarePoints(request.read, entry.record);
    entry.record.clear_fouls();
  }
  ApplyOverrides(request.read, entry.record);
  const Verdict verdict = Judge(entry.record);
  std::vector<Problem> found;
  entry.AppendProblems(verdict.problems, found);
  for (Problem& problem : found) {
    if (problem.line <= start_lines && !IsError(problem.code)) continue;
    problem.file = guide.path.string();
    problem.line = block.line + std::max<std::int64_t>(0, problem.line - start_lines - 1);
    problems.push_back(std::move(problem));
  }
  if (IsInvalid(entry, verdict)) return std::nullopt;
  return std::move(entry.record);
}

}  // namespace bokgi::guides
