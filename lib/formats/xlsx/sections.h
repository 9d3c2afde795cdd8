// A report as a workbook for people to read.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "bokgi/table.h"
#include "formats/xlsx/writer.h"

namespace bokgi::xlsx {

// As wide as their cells.
std::vector<SheetColumn> ColumnsFor(const Table& table);
std::vector<std::string> HeadingsOf(const Table& table);

// A sheet for each title of a section. Several with one title stand one below the other.
std::string SectionsAsWorkbook(std::span<const Section> sections);

}  // namespace bokgi::xlsx
