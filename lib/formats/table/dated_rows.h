// A column of dates is read one way throughout: 20.01.2024 shows that 05.03.2024 is in March.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "core/base/dates.h"
#include "formats/table/rows.h"

namespace bokgi::table {

// Passes rows on, with each date that could be two in ISO form. Where the column shows no order, or
// both, such dates stay as they are.
class DatedRows final : public Rows {
 public:
  // `rows` must outlive it.
  DatedRows(Rows& rows, int column) : rows_(rows), column_(static_cast<std::size_t>(column)) {}

  std::optional<std::string_view> Next(Row& cells) override;
  std::int64_t line() const override { return current_.line; }
  bool is_whole() const override { return current_.is_whole; }
  char separator() const override { return rows_.separator(); }
  bool has_fixed_cells() const override { return rows_.has_fixed_cells(); }

 private:
  struct Held {
    std::string text{};
    std::int64_t line = 0;
    bool is_whole = true;
    bool has_open_date = false;
  };

  bool HoldNext(Row& cells);
  void SettleDate(Row& cells);

  Rows& rows_;
  std::size_t column_;
  std::deque<Held> held_;
  Held current_;
  std::string last_date_;
  bool is_last_date_open_ = false;
  std::set<DateOrder> orders_;
};

}  // namespace bokgi::table
