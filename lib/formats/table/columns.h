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
#include "record/entry.h"

namespace bokgi::table {

enum class Column : std::uint8_t {
  kGame,
  kEvent,
  kRound,
  kDate,
  kBlack,
  kWhite,
  kBlackId,
  kWhiteId,
  kResult,
  kWinner,
  kReason,
  kBlackScore,
  kWhiteScore,
  kBlackLeft,
  kWhiteLeft,
  kMoves,
  kLength,
  // Of a score sheet.
  kMatch,
  kSet,
  kPlayer,
  kSide,
  kOwnLost,
  kTheirLost,
  kTteok,
  kStone,
  kVelocityX,
  kVelocityY,
  kThink,
  kDetails,
  kComment,
  kCount,
};

std::string_view HeadingOf(Column column, Language language);

using Row = std::vector<std::string>;

class Layout {
 public:
  // Of the first of these rows that is a heading, or of one that holds moves if none is.
  static std::optional<Layout> Find(std::span<const Row> rows);

  // How many rows come before the data.
  std::size_t first_data_row() const { return first_data_row_; }
  int known_columns() const;
  bool is_score_sheet() const;
  bool has(Column column) const { return indexes_[static_cast<std::size_t>(column)] >= 0; }
  char first_letter() const { return headings_[0][0]; }
  bool IsHeading(const Row& row) const { return row[0][0] == headings_[0][0] && row == headings_; }

  // Empty if there is no such column or cell.
  std::string_view Get(const Row& row, Column column) const {
    const int index = indexes_[static_cast<std::size_t>(column)];
    return index >= 0 && index < std::ssize(row) ? std::string_view(row[index])
                                                 : std::string_view();
  }
  void Set(Row& row, Column column, std::string_view value) const;
  // Whether the row has cells that no heading stands over, as when a name has a bare comma in it.
  bool Overflows(const Row& row) const;

  // A heading that stands twice, as when two tables are side by side; else empty.
  const std::string& repeated() const { return repeated_; }

  // The columns that have no role above are the notation's keys, or else tags.
  void ReadKeyColumns(const Row& row, Entry& entry) const;
  bool HasTags(const Row& row) const;
  void ReadTagColumns(const Row& row, Repeated<v1::Tag>& tags) const;

 private:
  Layout(Row headings, std::size_t first_data_row);
  bool is_table() const;
  bool FindMovesIn(const Row& row);

  Row headings_;
  std::string repeated_;
  std::size_t first_data_row_;
  std::array<int, static_cast<std::size_t>(Column::kCount)> indexes_{};
  std::vector<int> others_;
  std::vector<bool> is_key_;  // of the notation, for each heading
};

}  // namespace bokgi::table
