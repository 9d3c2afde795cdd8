#include "formats/xlsx/writer.h"

#include <fmt/format.h>
#include <xlsxwriter.h>

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "bokgi/problem.h"
#include "bokgi/wording.h"
#include "core/base/limits.h"
#include "core/base/message.h"
#include "core/base/numbers.h"
#include "core/base/unicode.h"
#include "core/io/input.h"
#include "formats/xlsx/cell_values.h"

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

void SetUp(Style style, lxw_format* format) {
  using enum Style;
  constexpr lxw_color_t kPaleYellow = 0xfff6d6;
  constexpr lxw_color_t kPaleGrey = 0xececec;
  const bool is_heading = style == kHeading || style == kRightHeading;
  if (style == kText || style == kToFill) format_set_num_format(format, "@");
  if (style == kRight || style == kRightHeading) format_set_align(format, LXW_ALIGN_RIGHT);
  if (style != kTitle) format_set_indent(format, 1);
  if (style == kToFill) format_set_border(format, LXW_BORDER_HAIR);
  if (style == kToFill || is_heading)
    format_set_bg_color(format, is_heading ? kPaleGrey : kPaleYellow);
  if (style == kTitle || is_heading) format_set_bold(format);
  if (style == kTitle) format_set_font_size(format, 14);
}

}  // namespace

bool FitsInCell(std::string_view text) {
  constexpr std::size_t kLongestCell = 32'767;
  constexpr std::size_t kMostGrowth = 7;
  return text.size() * kMostGrowth <= kLongestCell || EscapeText(text).size() <= kLongestCell;
}

WorkbookWriter::WorkbookWriter() : book_(NewWorkbook(file_), Discard) {
  // The same games give the same bytes, whenever they are written.
  constexpr std::time_t kYear2000 = 946'684'800;
  lxw_doc_properties properties = {};
  properties.created = kYear2000;
  Require(workbook_set_properties(book_.get(), &properties));
}

lxw_format* WorkbookWriter::FormatOf(Style style) {
  lxw_format*& format = formats_.at(static_cast<std::size_t>(style));
  if (format == nullptr && style != Style::kPlain) {
    format = workbook_add_format(book_.get());
    if (format == nullptr) Require(LXW_ERROR_MEMORY_MALLOC_FAILED);
    SetUp(style, format);
  }
  return format;
}

Style WorkbookWriter::StyleOf(std::size_t column) const {
  return column < columns_.size() ? columns_[column].style : Style::kPlain;
}

bool WorkbookWriter::CanName(const std::string& name) const {
  return !name.empty() && workbook_validate_sheet_name(book_.get(), name.c_str()) == LXW_NO_ERROR;
}

std::string WorkbookWriter::NameLike(const std::string& wanted) const {
  constexpr int kMostTries = 9;
  std::string name = wanted;
  for (int number = 2; !CanName(name) && number <= kMostTries; ++number)
    name = fmt::format("{} {}", wanted, number);
  // Excel does not allow every name, and then no number helps.
  for (int number = 1; !CanName(name); ++number) name = fmt::format("Sheet {}", number);
  return name;
}

void WorkbookWriter::StartSheet(const std::string& name, std::uint32_t frozen_rows,
                                std::vector<SheetColumn> columns) {
  constexpr std::uint8_t kA4 = 9;
  sheet_ = workbook_add_worksheet(book_.get(), name.c_str());
  if (sheet_ == nullptr) Require(LXW_ERROR_CREATING_TMPFILE);
  columns_ = std::move(columns);
  frozen_rows_ = frozen_rows;
  rows_ = 0;
  if (frozen_rows > 0) worksheet_freeze_panes(sheet_, frozen_rows, 0);
  for (lxw_col_t i = 0; const auto& [width, style] : columns_) {
    Require(worksheet_set_column(sheet_, i, i, width, FormatOf(style)));
    ++i;
  }
  if (columns_.empty()) return;
  worksheet_set_paper(sheet_, kA4);
  worksheet_fit_to_pages(sheet_, 1, 0);
}

template <typename StyleAt>
void WorkbookWriter::Append(std::span<const std::string> cells, StyleAt style_at) {
  if (rows_ == limits::kSheetRows) {
    throw Error(Say("a workbook holds at most {} rows; write CSV instead, or fewer games",
                    "통합 문서에는 {}행까지만 들어갑니다. CSV로 쓰거나 대국 수를 줄여 주세요",
                    WithCommas(limits::kSheetRows)));
  }
  for (lxw_col_t column = 0; const std::string& cell : cells) {
    const Style style = style_at(column);
    lxw_format* format = FormatOf(style);
    const bool may_be_number = style == Style::kPlain || style == Style::kRight;
    if (const std::optional<double> number = may_be_number ? NumberIn(cell) : std::nullopt) {
      Require(worksheet_write_number(sheet_, rows_, column, *number, format));
    } else if (!cell.empty()) {
      Require(worksheet_write_string(sheet_, rows_, column, EscapeText(cell).c_str(), format));
    } else if (format != nullptr) {
      Require(worksheet_write_blank(sheet_, rows_, column, format));
    }
    ++column;
  }
  ++rows_;
}

void WorkbookWriter::AppendRow(std::span<const std::string> cells) {
  Append(cells, [this](std::size_t column) { return StyleOf(column); });
}

void WorkbookWriter::AppendRowToFill(std::span<const std::string> cells,
                                     std::span<const std::size_t> to_fill) {
  Append(cells, [&](std::size_t column) {
    return std::ranges::count(to_fill, column) > 0 ? Style::kToFill : StyleOf(column);
  });
}

void WorkbookWriter::AppendHeadings(std::span<const std::string> cells) {
  Append(cells, [this](std::size_t column) {
    return StyleOf(column) == Style::kRight ? Style::kRightHeading : Style::kHeading;
  });
}

void WorkbookWriter::AppendTitle(const std::string& title) {
  constexpr double kHeight = 24;
  Require(worksheet_set_row(sheet_, rows_, kHeight, nullptr));
  Append({&title, 1}, [](std::size_t /*column*/) { return Style::kTitle; });
}

void WorkbookWriter::AppendNote(const std::string& note) {
  Append({&note, 1}, [](std::size_t /*column*/) { return Style::kText; });
}

void WorkbookWriter::Offer(std::span<const std::string> choices, std::size_t column,
                           std::uint32_t first_row) {
  if (first_row >= rows_) return;
  std::vector<std::string> texts(choices.begin(), choices.end());
  std::vector<char*> list(texts.size() + 1);
  std::ranges::transform(texts, list.begin(), [](std::string& text) { return text.data(); });
  lxw_data_validation validation = {};
  validation.validate = LXW_VALIDATION_TYPE_LIST;
  validation.show_error = LXW_VALIDATION_OFF;
  // NOLINTNEXTLINE(readability-redundant-casting): later releases take pointers to constants.
  validation.value_list = const_cast<decltype(validation.value_list)>(list.data());
  const auto at = static_cast<lxw_col_t>(column);
  Require(worksheet_data_validation_range(sheet_, first_row, at, rows_ - 1, at, &validation));
}

void WorkbookWriter::HideSheet() { worksheet_hide(sheet_); }

void WorkbookWriter::GoTo(std::uint32_t row, std::size_t column) {
  constexpr std::uint32_t kRowsAbove = 3;
  const auto at = static_cast<lxw_col_t>(column);
  worksheet_set_selection(sheet_, row, at, row, at);
  const std::uint32_t top = std::max(row, frozen_rows_ + kRowsAbove) - kRowsAbove;
  worksheet_freeze_panes_opt(sheet_, frozen_rows_, 0, top, 0, 0);
}

std::string WorkbookWriter::Finish() {
  Require(workbook_close(book_.release()));
  return ReadWholeFile(file_.path());
}

namespace {

std::vector<SheetColumn> ColumnsFitting(const OtherSheet& sheet) {
  constexpr double kNarrowest = 9;
  constexpr double kWidest = 50;
  std::vector<SheetColumn> columns;
  for (const auto& [number, cells] : sheet.rows) {
    columns.resize(std::max(columns.size(), cells.size()), {kNarrowest});
    for (std::size_t i = 0; i < cells.size(); ++i)
      columns[i].width = std::clamp<double>(DisplayWidth(cells[i]) + 2, columns[i].width, kWidest);
  }
  return columns;
}

}  // namespace

void AddOtherSheet(const OtherSheet& sheet, WorkbookWriter& book) {
  book.StartSheet(book.NameLike(sheet.name), 0, ColumnsFitting(sheet));
  if (sheet.is_hidden) book.HideSheet();
  for (const auto& [number, cells] : sheet.rows) {
    while (std::cmp_less(book.rows() + 1, number)) book.AppendRow({});
    book.AppendRow(cells);
  }
}

}  // namespace bokgi::xlsx
