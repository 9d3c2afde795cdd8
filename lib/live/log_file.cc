#include "live/log_file.h"

#include <algorithm>
#include <string>

#include "core/base/message.h"
#include "core/base/strings.h"
#include "core/system/folders.h"
#include "formats/format.h"

namespace bokgi {

void RequireLogName(const std::filesystem::path& path) {
  const std::string extension = path.extension().string();
  const auto is_named = [&](const Format* format) {
    return format != &kLogFormat && IsOneOf(extension.substr(1), format->extensions);
  };
  if (extension.empty() || std::ranges::none_of(Formats(), is_named)) return;
  throw Error(
      Say("a live game is kept in a .bokgi log, not in {}; the log can be converted to any format",
          "진행 중인 대국은 {} 파일이 아니라 .bokgi 로그에 기록합니다. 로그는 나중에 다른 형식으로 "
          "바꿀 수 있습니다",
          path.string()));
}

std::unique_ptr<LiveLog> OpenLiveLog(const std::filesystem::path& path, const OnNote& on_note) {
  auto log = std::make_unique<LiveLog>(OpenLogFile(path));
  if (log->was_torn() && on_note) {
    on_note(Say("note: the log ended in a write that was never finished, which is now cut off",
                "참고: 로그 끝에 쓰다 만 부분이 있어 잘라 냈습니다"));
  }
  return log;
}

std::unique_ptr<LiveLog> OpenLogToRecord(const RecordingOptions& options) {
  if (options.log.empty() && options.resumes)
    throw Error(Say("name the log to resume", "이어 둘 로그의 이름을 적어 주세요"));
  if (options.log.empty()) return nullptr;
  RequireLogName(options.log);
  if (options.resumes && !Exists(options.log))
    throw Error(
        Say("there is no {} to resume", "이어 둘 {} 파일이 없습니다", options.log.string()));
  return OpenLiveLog(options.log, options.on_note);
}

}  // namespace bokgi
