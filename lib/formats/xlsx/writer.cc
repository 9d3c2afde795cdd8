#include "formats/xlsx/writer.h"

#include <xlsxwriter.h>

#include <optional>

#include "base/limits.h"
#include "base/message.h"
#include "base/numbers.h"
#include "bokgi/problem.h"
#include "formats/xlsx/cell_values.h"
#include "io/input.h"

namespace bokgi::xlsx {
namespace {

void Require(lxw_error error) {
  if (error == LXW_NO_ERROR) return;
  throw Error(Say("cannot write the workbook: {}", "통합 문서를 쓸 수 없습니다: {}",
                  std::string_view(lxw_strerror(error))));
}

lxw_workbook* NewWorkbook(const ScratchFile& file) {
  std::string folder = file.path().parent_path();
  lxw_workbook_options options = {};
  options.constant_memory = LXW_TRUE;
  options.tmpdir = folder.data();
  lxw_workbook* book = workbook_new_opt(file.path().c_str(), &options);
  if (book == nullptr) Require(LXW_ERROR_MEMORY_MALLOC_FAILED);
  return book;
}

// Unlike freeing it, this also closes the sheet's own file.
void Discard(lxw_workbook* book) { workbook_close(book); }

// Only what reads back letter for letter, so that "007" stays text.
std::optional<double> NumberIn(const std::string& cell) {
  constexpr std::size_t kExactDigits = 15;
  const auto millionths = cell.size() < kExactDigits ? ParseMillionths(cell) : std::nullopt;
  return millionths && FormatMillionths(*millionths) == cell ? ParseDouble(cell) : std::nullopt;
}

}  // namespace

bool FitsInCell(std::string_view text) {
  constexpr std::size_t kLongestCell = 32'767;
  constexpr std::size_t kMostGrowth = 7;
  return text.size() * kMostGrowth <= kLongestCell || EscapeText(text).size() <= kLongestCell;
}

WorkbookWriter::WorkbookWriter()
    : book_(NewWorkbook(file_), Discard),
      sheet_(workbook_add_worksheet(book_.get(), "bokgi")),
      heading_format_(workbook_add_format(book_.get())) {
  if (sheet_ == nullptr || heading_format_ == nullptr) Require(LXW_ERROR_CREATING_TMPFILE);
  format_set_bold(heading_format_);
  worksheet_freeze_panes(sheet_, 1, 0);
  // The same games give the same bytes, whenever they are written.
  constexpr std::time_t kYear2000 = 946'684'800;
  lxw_doc_properties properties = {};
  properties.created = kYear2000;
  Require(workbook_set_properties(book_.get(), &properties));
}

void WorkbookWriter::AppendRow(std::span<const std::string> cells) {
  if (rows_ == limits::kSheetRows) {
    throw Error(Say("a workbook holds at most {} rows; write CSV instead, or fewer games",
                    "통합 문서에는 {}행까지만 들어갑니다. CSV로 쓰거나 대국 수를 줄여 주세요",
                    WithCommas(limits::kSheetRows)));
  }
  lxw_format* format = rows_ == 0 ? heading_format_ : nullptr;
  lxw_col_t column = 0;
  for (const std::string& cell : cells) {
    if (const std::optional<double> number = NumberIn(cell)) {
      Require(worksheet_write_number(sheet_, rows_, column, *number, format));
    } else if (!cell.empty()) {
      Require(worksheet_write_string(sheet_, rows_, column, EscapeText(cell).c_str(), format));
    }
    ++column;
  }
  ++rows_;
}

std::string WorkbookWriter::Finish() {
  Require(workbook_close(book_.release()));
  return ReadWholeFile(file_.path());
}

}  // namespace bokgi::xlsx
