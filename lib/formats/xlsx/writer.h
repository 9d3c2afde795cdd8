// Writes a workbook of one sheet, through libxlsxwriter.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "system/scratch_file.h"

// NOLINTBEGIN(readability-identifier-naming): they are libxlsxwriter's.
struct lxw_workbook;
struct lxw_worksheet;
struct lxw_format;
// NOLINTEND(readability-identifier-naming)

namespace bokgi::xlsx {

bool FitsInCell(std::string_view text);

// Everything here throws Error on failure.
class WorkbookWriter {
 public:
  WorkbookWriter();

  // The first row is the headings. Refuses more rows than Excel can hold.
  void AppendRow(std::span<const std::string> cells);
  // The bytes of the file.
  std::string Finish();

 private:
  ScratchFile file_;
  std::unique_ptr<lxw_workbook, void (*)(lxw_workbook*)> book_;
  lxw_worksheet* sheet_ = nullptr;
  lxw_format* heading_format_ = nullptr;
  std::uint32_t rows_ = 0;
};

}  // namespace bokgi::xlsx
