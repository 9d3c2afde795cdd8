// A workbook's sheets, each with what it holds. Results and entry lists are both read from these.
#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "formats/table/columns.h"
#include "formats/table/rows.h"
#include "formats/xlsx/reader.h"

namespace bokgi::table {

// As bokgi writes an event's workbook: its results, its list and its settings.
inline const Message kResultsTab = {"Results", "결과"};
inline const Message kListTab = {"Players", "명단"};
inline const Message kSettingsTab = {"Settings", "설정"};
inline const Message kBoardHeading = {"board", "자리"};

struct Sheet : xlsx::Sheet {
  std::vector<Row> first_rows{};   // enough to find any headings in
  std::optional<Layout> layout{};  // if it is a visible table of games
};

// In an event's workbook whose tabs and headings are as bokgi wrote them, nothing is searched for
// or guessed at in bokgi's own sheets.
MaybeProblem ReadSheets(std::string_view workbook, std::vector<Sheet>& sheets);

// `sheet` must outlive them.
std::unique_ptr<Rows> RowsOf(const Sheet& sheet);

}  // namespace bokgi::table
