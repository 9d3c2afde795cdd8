#include "batch/finder.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string_view>
#include <utility>

#include "core/base/limits.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"
#include "core/io/archive.h"
#include "core/system/folders.h"
#include "formats/table/reports.h"
#include "formats/table/rows.h"

namespace bokgi {
namespace {

namespace fs = std::filesystem;

// A workbook is a zip too, but is read as one thing.
bool IsPacked(Source& source) {
  return IsArchive(source.bytes()) && !kXlsxFormat.recognise(source);
}

// Among other files, the report of an earlier run is no record.
const Format* RecogniseUnnamed(Source& source) {
  const Format* format = Recognise(source);
  if (format == &kXlsxFormat && table::IsReportWorkbook(source)) return nullptr;
  return format == &kCsvFormat && table::IsReportCsv(source) ? nullptr : format;
}

// Lets `look` see the start of a file, and reads no game.
template <typename Look>
auto Sniff(const fs::path& path, Look look) {
  class Deaf final : public BlockSink {
    void Add(Block /*block*/) override {}
    void Report(Problem /*problem*/) override {}
    bool wants_more() const override { return false; }
  } sink;
  Input input = Input::OfFile(path);
  const ReadOptions options;
  Source source(path.string(), input, options, sink, nullptr);
  return look(source);
}

Message NoRecord(Source& source, bool is_empty, bool is_text) {
  if (is_empty) return Say("the file is empty", "빈 파일입니다");
  std::vector<std::string_view> names;
  for (const Format* format : Formats()) names.push_back(format->name);
  if (source.bytes().Peek(4) == "\xd0\xcf\x11\xe0")
    return Say("old Office files are not read; save it as .xlsx or .csv",
               "옛 Office 형식은 읽지 못합니다. .xlsx나 .csv로 저장해 주세요");
  if (is_text && IsOneOf(fs::path(source.name()).extension().string(), ".csv|.tsv"))
    return table::NoHeadings();
  if (!is_text) {
    return Say("this is no game record that bokgi reads ({})",
               "bokgi가 읽는 기보 형식({})이 아닙니다", names);
  }
  return Say(
      "this is no game record that bokgi reads ({0}); it begins with {1}, and the text notation "
      "with \"game:\"",
      "bokgi가 읽는 기보 형식({0})이 아닙니다. 텍스트 기보는 \"종목:\"으로 시작하는데 이 파일의 첫 "
      "줄은 {1}입니다",
      names, Quoted(FirstLine(source.text().Ahead())));
}

}  // namespace

Finder::Finder(const ReadOptions& options, BlockSink& sink, OutputSet* outputs)
    : options_(options),
      forced_(options.format.empty() ? nullptr : &FormatToRead(options.format)),
      sink_(sink),
      outputs_(outputs) {}

void Finder::ReadPath(const fs::path& path) {
  if (path != "-" && IsFolder(path)) {
    ReadFolder(path);
  } else {
    ReadFile(path, Met::kByName);
  }
}

void Finder::ReadContent(const Content& content, Neighbours& neighbours) {
  const Format* format = content.format.empty() ? nullptr : &FormatToRead(content.format);
  sink_.Enter(content.name);
  packed_size_ = content.bytes.size();
  Input input = Input::OfBytes(content.bytes);
  Source source(content.name, input, options_, sink_, [&]() -> Neighbours& { return neighbours; });
  ReadOutermost(source, format, {content.may_be_skipped ? Met::kInFolder : Met::kByName});
}

void Finder::ReadFolder(const fs::path& root) {
  ForEachFile(root, [this](const fs::path& path) {
    if (outputs_ == nullptr || !outputs_->IsOwn(path)) ReadFile(path, Met::kInFolder);
    return sink_.wants_more();
  });
}

void Finder::ReadFile(const fs::path& path, Met met) {
  Input input = Input::OfFile(path);
  sink_.Enter(path.string());
  Neighbours none;
  Source source(path.string(), input, options_, sink_, [&]() -> Neighbours& {
    return path == "-" ? none : NeighboursIn(path.parent_path());
  });
  const auto forget = [this](const Input* done) {
    bytes_done_ += done->offset();
    reading_ = nullptr;
  };
  const std::unique_ptr<const Input, decltype(forget)> reading(reading_ = &input, forget);
  const bool is_zip_on_disk = input.Peek(2) == "PK" && IsPlainFile(path);
  packed_size_ = is_zip_on_disk ? SizeOfFile(path) : 0;
  const std::int64_t skipped_before = survey_.skipped;
  const bool is_packed = outputs_ != nullptr && IsPacked(source);
  ReadOutermost(source, nullptr, {met, 0, is_zip_on_disk ? path : fs::path()});
  if (outputs_ != nullptr && (is_packed || survey_.skipped == skipped_before))
    outputs_->Protect(path);
}

void Finder::ReadOutermost(Source& source, const Format* format, const Origin& origin) {
  unpacked_ = 0;
  try {
    ReadSource(source, format, origin);
  } catch (const OverLimit& over) {
    source.Report(Code::kLimit, over.message());
  }
}

// NOLINTNEXTLINE(misc-no-recursion): see ReadArchive.
void Finder::ReadSource(Source& source, const Format* format, const Origin& origin) {
  const Met met = origin.met;
  if (IsPacked(source)) return ReadArchive(source, origin);
  const bool is_empty = source.bytes().Peek(1).empty();
  const bool is_text = TextInput::IsText(source.bytes());
  // In a folder --from picks among the files, since they cannot all be of its format.
  if (format == nullptr && met == Met::kInFolder) format = RecogniseUnnamed(source);
  if (format == nullptr && met == Met::kByName)
    format = forced_ != nullptr ? forced_ : Recognise(source);
  if (format != nullptr && (forced_ == nullptr || met == Met::kByName || format == forced_)) {
    ++survey_.files_by_format[format->name];
    format->read(source);
    source.ReportOnText();
  } else if (met == Met::kByName) {
    source.ReportOnText();
    source.Report(Code::kUnsupported, NoRecord(source, is_empty, is_text));
  } else {
    constexpr std::size_t kMostNamed = 12;
    ++survey_.skipped;
    if (is_text && survey_.skipped_text.size() < kMostNamed)
      survey_.skipped_text.push_back(source.name());
  }
}

Neighbours& Finder::NeighboursIn(const fs::path& folder) {
  constexpr std::size_t kMostRemembered = 64;
  if (const auto known = folders_.find(folder); known != folders_.end()) return known->second;
  if (folders_.size() == kMostRemembered) folders_.clear();
  const auto read = [this, folder](const std::string& name) {
    if (outputs_ != nullptr) outputs_->Protect(folder / name);
    return std::string(Input::OfFile(folder / name).Peek(limits::kGameBytes));
  };
  return folders_[folder] = {NamesIn(folder), read};
}

bool IsRecordFile(const fs::path& path) {
  return Sniff(path, [](Source& source) {
    return !source.leaf().starts_with('.') &&
           (IsPacked(source) || RecogniseUnnamed(source) != nullptr);
  });
}

const Format* FormatOfFile(const fs::path& path) { return Sniff(path, RecogniseUnnamed); }

std::uint64_t BytesUnder(const fs::path& path) {
  if (!IsFolder(path)) return SizeOfFile(path);
  std::uint64_t total = 0;
  ForEachFile(path, [&](const fs::path& file) {
    total += SizeOfFile(file);
    return true;
  });
  return total;
}

}  // namespace bokgi
