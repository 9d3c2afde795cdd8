// Where a format's writer puts its bytes: a file, a terminal or memory.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "bokgi/sink.h"
#include "core/system/output_file.h"

namespace bokgi {

class RecordSink : public Sink {
 public:
  // Its extension may tell the format. "-" if it has no name.
  virtual std::filesystem::path name() const = 0;

  // A companion has the same name with another extension, as WTHOR's name files do.
  virtual bool takes_companions() const = 0;
  // What one holds so far, if anything.
  virtual std::string ReadCompanion(std::string_view /*extension*/) const { return ""; }
  virtual Sink& OpenCompanion(std::string_view extension) = 0;

  // Waits until what was written would outlast a crash.
  virtual void Sync() {}
};

class MemorySink final : public RecordSink {
 public:
  void Write(std::string_view bytes) override { main_.Write(bytes); }
  std::filesystem::path name() const override { return "-"; }
  bool takes_companions() const override { return true; }
  Sink& OpenCompanion(std::string_view extension) override {
    return companions_[std::string(extension)];
  }

  const std::string& bytes() const { return main_.text(); }
  const std::map<std::string, StringSink>& companions() const { return companions_; }

 private:
  StringSink main_;
  std::map<std::string, StringSink> companions_;
};

class FileSink : public RecordSink {
 public:
  // On a terminal it spells out control characters, and refuses what is no text. Throws Error.
  static std::unique_ptr<FileSink> Open(const std::filesystem::path& path);
  explicit FileSink(std::unique_ptr<OutputFile> file) : file_(std::move(file)) {}

  void Write(std::string_view bytes) override { file_->Write(bytes); }
  std::filesystem::path name() const override { return file_->path(); }
  bool takes_companions() const override { return !file_->target().empty(); }
  std::string ReadCompanion(std::string_view extension) const override;
  Sink& OpenCompanion(std::string_view extension) override;
  void Sync() override { file_->Sync(); }

  OutputFile& file() const { return *file_; }

 private:
  std::filesystem::path CompanionPath(std::string_view extension) const;

  std::unique_ptr<OutputFile> file_;
};

}  // namespace bokgi
