// A section with a row for each player of the standings, made a column at a time.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "bokgi/table.h"
#include "core/base/message.h"
#include "events/standings/standings.h"

namespace bokgi {

class PlayerTable {
 public:
  // A cross table numbers its lines, so that cells can point to them. Others show the rank.
  PlayerTable(const Standings& standings, Language language, Section::Kind kind,
              const Message& title)
      : standings_(standings), language_(language), section_{kind, title.In(language)} {
    section_.table.rows.resize(standings.rows.size());
    if (kind == Section::Kind::kCrossTable) {
      Add(Say("No.", "번호"),
          [&](const Standing& row) { return &row - standings.rows.data() + 1; });
    } else {
      Add(Say("#", "순위"), &Standing::rank);
    }
    AddWords(Say("Player", "선수"),
             [&](const Standing& row) { return standings.entrant(row).name; });
    section_.table.columns.back().is_name = true;
  }

  // A column with nothing in it is left out.
  template <typename Cell>
  void Add(const Message& heading, Cell cell, bool numeric = true) {
    std::vector<std::string> cells;
    cells.reserve(standings_.rows.size());
    for (const Standing& row : standings_.rows)
      cells.push_back(fmt::to_string(std::invoke(cell, row)));
    if (!cells.empty() && std::ranges::all_of(cells, &std::string::empty)) return;
    Table& table = section_.table;
    table.columns.push_back({heading.In(language_), numeric});
    for (std::size_t i = 0; i < cells.size(); ++i) table.rows[i].push_back(std::move(cells[i]));
  }

  template <typename Cell>
  void AddWords(const Message& heading, Cell cell) {
    Add(heading, cell, /*numeric=*/false);
  }

  void Note(const Message& note) { section_.notes.push_back(note.In(language_)); }
  Section Finish() && { return std::move(section_); }

 private:
  const Standings& standings_;
  Language language_;
  Section section_;
};

}  // namespace bokgi
