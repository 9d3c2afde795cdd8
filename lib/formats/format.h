// A file format, and the one table that lists them.
#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "formats/source.h"
#include "io/output_file.h"

namespace bokgi {

class Writer {
 public:
  explicit Writer(OutputFile& file) : file_(file) {}
  virtual ~Writer() = default;

  // One game as bytes. Any thread may call this.
  virtual void Encode(const Record& record, std::string& out) const = 0;
  // Takes each game's bytes, in order.
  virtual void Append(std::string_view game) { file_.Write(game); }
  virtual void Finish() {}

 protected:
  OutputFile& file() { return file_; }

 private:
  OutputFile& file_;
};

struct Format {
  std::string_view name;
  std::string_view extensions;  // parted by '|'
  bool is_text = true;
  // Only looks ahead in the source.
  bool (*recognise)(Source& source) = nullptr;
  void (*read)(Source& source) = nullptr;
  std::unique_ptr<Writer> (*make_writer)(OutputFile& file) = nullptr;
};

template <typename SomeWriter>
std::unique_ptr<Writer> MakeWriter(OutputFile& file) {
  return std::make_unique<SomeWriter>(file);
}

// Each is defined in the file of its name.
extern const Format kLogFormat;
extern const Format kJsonLinesFormat;
extern const Format kTextFormat;
extern const Format kWthorFormat;
extern const Format kPsqFormat;

// In the order in which they are tried.
std::span<const Format* const> Formats();

// By name or extension. Throws Error, listing those that there are.
const Format& FormatToRead(std::string_view name);
// The same, but if `name` is empty, by the extension of `path`.
const Format& FormatToWrite(std::string_view name, const std::filesystem::path& path);

// By the content, or null if it is no game record.
const Format* Recognise(Source& source);

}  // namespace bokgi
