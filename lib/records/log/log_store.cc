#include "records/log/log_store.h"

#include "core/base/message.h"
#include "core/system/append_file.h"
#include "core/system/folders.h"

namespace bokgi {
namespace {

class FileStore final : public LogStore {
 public:
  explicit FileStore(const std::filesystem::path& path) : is_unused_(!Exists(path)), file_(path) {}
  FileStore(const FileStore&) = delete;
  FileStore& operator=(const FileStore&) = delete;
  ~FileStore() override {
    if (is_unused_) file_.Remove();
  }

  std::string name() const override { return file_.path().string(); }
  Input Read() const override { return Input::OfFile(file_.path()); }
  void Append(std::string_view bytes) override {
    file_.AppendDurably(bytes);
    is_unused_ = false;
  }
  void Truncate(std::uint64_t size) override { file_.Truncate(size); }
  void RequireStillThere() const override { file_.RequireStillThere(); }

 private:
  bool is_unused_;
  AppendFile file_;
};

}  // namespace

std::unique_ptr<LogStore> OpenLogFile(const std::filesystem::path& path) {
  if (path == "-" || (Exists(path) && !IsPlainFile(path))) {
    throw Error(Say("a live game is kept in a file on disk, and {} is none",
                    "진행 중인 대국은 디스크의 파일에만 기록할 수 있습니다: {}", path.string()));
  }
  return std::make_unique<FileStore>(path);
}

}  // namespace bokgi
