// What the columns of a table mean. There are two kinds of table: a row for each game, and
// Alkkagi's score sheet with a row for each shot.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "bokgi/types.h"
#include "formats/table/headings.h"
#include "records/record/entry.h"
#include "records/record/line.h"

namespace bokgi::table {

// A full or nearly full board, which no match of Omok or Alkkagi adds up to.
bool IsDiscCount(BySide<int> score);

class Layout {
 public:
  // Of the first of these rows that is a heading, or of one that holds moves if none is.
  static std::optional<Layout> Find(std::span<const Row> rows);
  // Where it is known which of them is the heading.
  static Layout WithHeadingsAt(std::size_t index, std::span<const Row> rows);
  // If the row, which is among the data, heads another table.
  static std::optional<Layout> OfFurtherHeadings(const Row& row);

  // How many rows come before the data.
  std::size_t first_data_row() const { return first_data_row_; }
  int known_columns() const;
  bool is_score_sheet() const { return is_score_sheet_; }
  // Whether bokgi wrote it, going by headings that nobody else would use.
  bool is_bokgis() const { return is_bokgis_; }
  // Whether it is a table of players that people fill in, and that bokgi cannot make again.
  bool is_typed() const;
  // Whether its first rows have results that only Othello's discs could be.
  bool counts_discs() const { return counts_discs_; }
  // If not, the first player or the winner stands in for Black.
  bool has_colours() const { return has_colours_; }
  bool has_white_first() const;
  // Whose figure comes first in "1-0", and whom a bare "승" is said of.
  Side first_figure() const { return first_figure_; }
  void SetFirstFigure(Side side) {
    first_figure_ = side;
    is_first_figure_stated_ = true;
  }
  bool is_first_figure_stated() const { return is_first_figure_stated_; }
  // From 0, or -1 if there is no such column.
  int index(Column column) const { return indexes_[static_cast<std::size_t>(column)]; }
  bool has(Column column) const { return index(column) >= 0; }
  bool IsHeading(const Row& row) const;

  // Empty if there is no such column or cell.
  std::string_view Get(const Row& row, Column column) const {
    const int at = index(column);
    return at >= 0 && at < std::ssize(row) ? std::string_view(row[at]) : std::string_view();
  }
  std::string_view HeadingOver(Column column) const { return Get(headings_, column); }
  std::string_view HeadingAt(int index) const { return headings_[index]; }
  // The columns that say again who won.
  const std::vector<int>& further_results() const { return further_results_; }
  void Set(Row& row, Column column, std::string_view value) const;
  // Whether the row has cells that no heading stands over, as when a name has a bare comma in it.
  bool Overflows(const Row& row) const;

  // A heading that stands twice, as when two tables are side by side; else empty.
  const std::string& repeated() const { return repeated_; }

  // The columns that have no role above are the notation's keys, or else tags.
  void ReadKeyColumns(const Row& row, Entry& entry) const;
  bool HasTags(const Row& row) const;
  void ReadTagColumns(const Row& row, Repeated<v1::Tag>& tags) const;
  // The filled cells that no heading stands over, as one text.
  std::string NoteBeside(const Row& row) const;
  // With the empty ones, and the note last.
  std::vector<OwnCell> OwnCellsOf(const Row& row) const;

 private:
  Layout(Row headings, std::size_t first_data_row);
  int& index_of(Column column) { return indexes_[static_cast<std::size_t>(column)]; }
  void AddColumn(int at);
  void SeatPlayersWithoutColours();
  void FindResultsAmongOthers();
  bool is_table() const;
  bool FindMovesIn(const Row& row);
  bool HasDiscCount(const Row& row) const;
  void LookForDiscCounts(std::span<const Row> rows);

  Row headings_;
  std::vector<Row> heading_rows_;  // as they stand in the file
  std::string repeated_;
  std::string perhaps_repeated_;
  std::size_t first_data_row_;
  std::array<int, static_cast<std::size_t>(Column::kCount)> indexes_{};
  std::vector<int> others_;
  std::vector<int> further_results_;
  std::vector<bool> is_key_;  // of the notation, for each heading
  Side first_figure_ = Side::kBlack;
  bool is_first_figure_stated_ = false;
  bool is_score_sheet_ = false;
  bool is_bokgis_ = false;
  bool counts_discs_ = false;
  bool has_colours_ = true;
};

}  // namespace bokgi::table
