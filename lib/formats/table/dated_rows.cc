#include "formats/table/dated_rows.h"

#include <utility>

#include "core/base/csv.h"

namespace bokgi::table {

bool DatedRows::HoldNext(Row& cells) {
  const std::optional<std::string_view> text = rows_.Next(cells);
  if (!text) return false;
  const std::string_view date = column_ < cells.size() ? WithoutTime(cells[column_]) : "";
  if (date != last_date_) {
    last_date_ = date;
    is_last_date_open_ = IsAmbiguousDate(date);
    if (const std::optional<DateOrder> order = OrderShownBy(date)) orders_.insert(*order);
  }
  held_.push_back({std::string(*text), rows_.line(), rows_.is_whole(), is_last_date_open_});
  return true;
}

void DatedRows::SettleDate(Row& cells) {
  std::string& cell = cells[column_];
  const std::string_view date = WithoutTime(cell);
  cell = IsoDate(date, *orders_.begin()).value_or(std::string(date)) + cell.substr(date.size());
  current_.text.clear();
  AppendCsvRow(cells, separator(), current_.text);
  current_.text.resize(current_.text.size() - std::string_view("\r\n").size());
}

std::optional<std::string_view> DatedRows::Next(Row& cells) {
  const bool was_held = !held_.empty();
  if (!was_held && !HoldNext(cells)) return std::nullopt;
  current_ = std::move(held_.front());
  held_.pop_front();
  if (!was_held && !current_.has_open_date) return current_.text;
  // The date that shows the order may be the last.
  while (!was_held && HoldNext(cells)) {
  }
  SplitCsvRow(current_.text, separator(), cells);
  if (current_.has_open_date && current_.is_whole && orders_.size() == 1) SettleDate(cells);
  return current_.text;
}

}  // namespace bokgi::table
