#include "core/io/record_sink.h"

#include <utility>

#include "core/base/limits.h"
#include "core/base/message.h"
#include "core/base/unicode.h"
#include "core/io/input.h"
#include "core/system/folders.h"

namespace bokgi {
namespace {

class TerminalSink final : public FileSink {
 public:
  using FileSink::FileSink;

  void Write(std::string_view bytes) override {
    if (!IsUtf8(bytes))
      throw Error(Say("that is no text for a terminal; write it to a file",
                      "터미널에 보일 글이 아닙니다. 파일로 써 주세요"));
    file().Write(PrintableLines(bytes));
    file().Flush();
  }
};

}  // namespace

std::unique_ptr<FileSink> FileSink::Open(const std::filesystem::path& path) {
  auto file = std::make_unique<OutputFile>(path);
  if (file->is_terminal()) return std::make_unique<TerminalSink>(std::move(file));
  return std::make_unique<FileSink>(std::move(file));
}

// Beside the file itself, and not beside a link to it.
std::filesystem::path FileSink::CompanionPath(std::string_view extension) const {
  return std::filesystem::path(file_->target()).replace_extension(extension);
}

std::string FileSink::ReadCompanion(std::string_view extension) const {
  const std::filesystem::path path = CompanionPath(extension);
  return IsPlainFile(path) ? std::string(Input::OfFile(path).Peek(limits::kGameBytes)) : "";
}

Sink& FileSink::OpenCompanion(std::string_view extension) {
  return file_->AddCompanion(CompanionPath(extension));
}

}  // namespace bokgi
