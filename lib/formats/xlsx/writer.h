// Writes a workbook, sheet after sheet and row after row, through libxlsxwriter.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "bokgi/entries.h"
#include "core/system/output_file.h"

// NOLINTBEGIN(readability-identifier-naming): they are libxlsxwriter's.
struct lxw_workbook;
struct lxw_worksheet;
struct lxw_format;
// NOLINTEND(readability-identifier-naming)

namespace bokgi::xlsx {

bool FitsInCell(std::string_view text);

enum class Style : std::uint8_t {
  kPlain,   // a number if it reads back letter for letter, else text
  kRight,   // the same, set to the right
  kText,    // which a spreadsheet will not turn into a date, whatever is typed there
  kToFill,  // text, on a coloured ground
  kHeading,
  kRightHeading,
  kTitle,
  kCount,
};

struct SheetColumn {
  double width = 0;  // in characters
  Style style = Style::kPlain;
};

// Everything here throws Error on failure. Rows and columns count from 0.
class WorkbookWriter {
 public:
  WorkbookWriter();

  // That name, if Excel allows it and no sheet has it yet. Otherwise one with a number.
  std::string NameLike(const std::string& wanted) const;
  // The first `frozen_rows` stay in view.
  void StartSheet(const std::string& name, std::uint32_t frozen_rows,
                  std::vector<SheetColumn> columns = {});
  // Each cell in its column's style. Refuses more rows than Excel can hold.
  void AppendRow(std::span<const std::string> cells);
  // The same, but for the columns that are to be filled in.
  void AppendRowToFill(std::span<const std::string> cells, std::span<const std::size_t> to_fill);
  void AppendHeadings(std::span<const std::string> cells);
  void AppendTitle(const std::string& title);
  void AppendNote(const std::string& note);
  std::uint32_t rows() const { return rows_; }

  // A drop-down in that column, from a row to the last so far. Other values may still be typed.
  void Offer(std::span<const std::string> choices, std::size_t column, std::uint32_t first_row);
  void HideSheet();
  // Where the sheet opens.
  void GoTo(std::uint32_t row, std::size_t column);

  // The bytes of the file.
  std::string Finish();

 private:
  bool CanName(const std::string& name) const;
  template <typename StyleAt>
  void Append(std::span<const std::string> cells, StyleAt style_at);
  Style StyleOf(std::size_t column) const;
  lxw_format* FormatOf(Style style);

  ScratchFile file_;
  std::unique_ptr<lxw_workbook, void (*)(lxw_workbook*)> book_;
  std::array<lxw_format*, static_cast<std::size_t>(Style::kCount)> formats_{};
  lxw_worksheet* sheet_ = nullptr;
  std::vector<SheetColumn> columns_;
  std::uint32_t frozen_rows_ = 0;
  std::uint32_t rows_ = 0;
};

// A sheet that was read from another workbook. Each value is in its old place. The name gets a
// number if the workbook has it already.
void AddOtherSheet(const OtherSheet& sheet, WorkbookWriter& book);

}  // namespace bokgi::xlsx
