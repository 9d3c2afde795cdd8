// Making a report's tables, a column at a time.
#pragma once

#include <fmt/format.h>

#include <functional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "bokgi/table.h"
#include "core/base/message.h"

namespace bokgi {

inline constexpr Forms kNoForm = {false, false, false, false, false, false};

// For a section that only those forms have: OnlyIn(&Forms::html, &Forms::pdf).
template <typename... Form>
constexpr Forms OnlyIn(Form... wanted) {
  Forms forms = kNoForm;
  ((forms.*wanted = true), ...);
  return forms;
}

std::vector<std::string> HeadingsOf(const Table& table);
// Unless it has no rows.
void DropEmptyColumns(Table& table);
// In columns that stay aligned with Korean in them. Control characters are spelt out.
std::string TableAsText(const Table& table);

// A row for each item. `cell` is a member of the item or a function of it, and gives anything that
// Say takes.
template <typename Item>
class TableBuilder {
 public:
  // `items` must outlive it.
  TableBuilder(const std::vector<Item>& items, Language language)
      : items_(items), language_(language) {
    table_.rows.resize(items.size());
  }

  template <typename Cell>
  TableBuilder& Words(const Message& heading, Cell cell) {
    table_.columns.push_back({heading.In(language_)});
    for (std::size_t i = 0; i < items_.size(); ++i)
      table_.rows[i].push_back(fmt::to_string(Word(std::invoke(cell, items_[i]), language_)));
    return *this;
  }

  // Set to the right.
  template <typename Cell>
  TableBuilder& Figures(const Message& heading, Cell cell) {
    Words(heading, cell).table_.columns.back().numeric = true;
    return *this;
  }

  template <typename Cell>
  TableBuilder& Names(const Message& heading, Cell cell) {
    Words(heading, cell).table_.columns.back().is_name = true;
    return *this;
  }

  // Either is called last.
  Table WithAllColumns() { return std::move(table_); }
  Table WithoutEmptyColumns() {
    DropEmptyColumns(table_);
    return std::move(table_);
  }

 private:
  std::span<const Item> items_;
  Language language_;
  Table table_;
};

}  // namespace bokgi
