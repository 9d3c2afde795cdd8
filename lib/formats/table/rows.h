// The rows of a table, whether it is delimited text or a sheet of a workbook.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "bokgi/types.h"
#include "formats/source.h"
#include "formats/table/columns.h"

namespace bokgi::table {

// Enough for any titles above the headings.
inline constexpr std::size_t kRowsLookedAt = 30;

class Rows {
 public:
  virtual ~Rows() = default;

  // The next row as delimited text, with its cells in `cells`. Valid until the next call.
  virtual std::optional<std::string_view> Next(Row& cells) = 0;
  // The same, but only if the row is plainly one of data: with no quote in it, two filled cells at
  // its front, and no heading or "total" among its cells. Else it takes nothing.
  virtual std::optional<std::string_view> NextIfPlain() { return std::nullopt; }

  virtual std::int64_t line() const = 0;
  // False if a quote in it is never closed.
  virtual bool is_whole() const { return true; }
  virtual char separator() const { return ','; }
  // As in a workbook, where no stray comma can have moved a cell along.
  virtual bool has_fixed_cells() const { return false; }
};

// For the rows that do not give their own.
struct Titles {
  std::string round{};
  std::string event{};
  std::shared_ptr<const Occasion> occasion{};  // if a title stands above the headings
};

// From the first row on.
void ReadTable(Source& source, Rows& rows, Layout layout, Titles titles = {});
// From the first row of data on. There are two kinds of table, and one of games stops at a row of
// other headings, whose layout it returns, with the titles then in force.
std::optional<Layout> ReadGameRows(Source& source, Rows& rows, const Layout& layout,
                                   Titles& titles);
void ReadScoreSheet(Source& source, Rows& rows, const Layout& layout, const Titles& titles);

// The only cell of the row that is filled, or null.
const std::string* LoneCell(const Row& row);
// Excel's "sep=;" or a Markdown fence, which is no title.
bool IsMarkup(std::string_view cell);
// Whether the cell says who won in a way that no name and no heading would.
bool IsPlainlyResult(const std::string& cell);
// Whether it has a result among other cells, and so is more than a title.
bool LooksLikeGame(const Row& row);

Message NoHeadings();
Message UnclosedQuote(std::string_view row);
Message RowLeftOut(const Row& row);

}  // namespace bokgi::table
