#include "cli/outputs.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "bokgi/files.h"
#include "bokgi/problem.h"
#include "cli/console.h"
#include "cli/options.h"
#include "formats/format.h"
#include "record/live_log.h"
#include "text/message.h"
#include "text/strings.h"

namespace bokgi::cli {

namespace fs = std::filesystem;

WriteOptions WriteOptionsOf(const OutputOptions& output, const Console& console) {
  return {output.to, output.encoding, output.rows_from_top, console.language(),
          output.sgf_square_names};
}

void NoteWritten(const std::string& path, Console& console) {
  if (!path.empty() && path != "-") console.Note(Say("wrote {}", "{} 파일을 만들었습니다", path));
}

void NoteWritten(std::int64_t games, const std::string& path, Console& console) {
  if (games == 0) return console.Note(Say("no game to write", "쓸 대국이 없습니다"));
  if (path != "-")
    console.Note(
        Say("wrote {0} to {1}", "{1}에 {0}을 썼습니다", Counted(games, "game", "판"), path));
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
