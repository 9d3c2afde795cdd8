#include "cli/outputs.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>

#include "batch/batch.h"
#include "batch/finder.h"
#include "bokgi/files.h"
#include "bokgi/problem.h"
#include "cli/console.h"
#include "cli/options.h"
#include "formats/format.h"
#include "io/output_file.h"
#include "record/live_log.h"
#include "text/message.h"
#include "text/strings.h"

namespace bokgi::cli {
namespace {

namespace fs = std::filesystem;

bool IsWithin(const fs::path& file, const fs::path& input) {
  std::error_code error;
  for (fs::path at = fs::canonical(file, error); at.has_relative_path(); at = at.parent_path()) {
    if (fs::equivalent(at, input == "-" ? "/dev/stdin" : input, error)) return true;
  }
  return false;
}

}  // namespace

WriteOptions WriteOptionsOf(const OutputOptions& output, const Console& console) {
  return {output.to, output.encoding, output.rows_from_top, console.language()};
}

void Commit(OutputFile& file, Console& console) {
  file.Commit();
  if (file.path() != "-")
    console.Note(Say("wrote {}", "{} 파일을 만들었습니다", file.path().string()));
}

void NoteWritten(std::int64_t games, const std::string& path, Console& console) {
  if (games == 0) return console.Note(Say("no game to write", "쓸 대국이 없습니다"));
  if (path != "-")
    console.Note(
        Say("wrote {0} to {1}", "{1}에 {0}을 썼습니다", Counted(games, "game", "판"), path));
}

void RefuseToReplaceInput(const fs::path& output, const Batch& batch) {
  std::error_code error;
  if (!fs::is_regular_file(output, error)) return;
  for (const fs::path& input : batch.paths) {
    if (!IsWithin(output, input) || (fs::is_directory(input, error) && !IsRecordFile(output)))
      continue;
    throw Error(Say("will not replace {}, which is an input",
                    "{} 파일은 입력이라 덮어쓰지 않습니다", output.string()));
  }
}

void RequireLogName(const fs::path& path) {
  const std::string extension = path.extension().string();
  const auto is_named = [&](const Format* format) {
    return format != &kLogFormat && IsOneOf(extension.substr(1), format->extensions);
  };
  if (extension.empty() || std::ranges::none_of(Formats(), is_named)) return;
  throw Error(
      Say("a live game is kept in a .bokgi log, not in {}; \"bokgi convert\" turns that into any "
          "format",
          "진행 중인 대국은 {} 파일이 아니라 .bokgi 로그에 기록합니다. 다른 형식으로는 \"bokgi "
          "convert\"로 바꿀 수 있습니다",
          path.string()));
}

void NoteIfTorn(const LiveLog& log, Console& console) {
  if (!log.was_torn()) return;
  console.Note(Say("note: the log ended in a write that was never finished, which is now cut off",
                   "참고: 로그 끝에 쓰다 만 부분이 있어 잘라 냈습니다"));
}

std::string FillIn(std::string pattern, std::string_view field, std::int64_t value) {
  for (std::size_t at = 0; (at = pattern.find(field, at)) != std::string::npos;) {
    pattern.replace(at, field.size(), std::to_string(value));
  }
  return pattern;
}

}  // namespace bokgi::cli
