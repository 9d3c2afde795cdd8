// Tables that run on over as many pages as they need.
#pragma once

#include <string>

#include "bokgi/table.h"
#include "render/documents/paper/paper.h"

namespace bokgi::paper {

class TableFlow {
 public:
  // `paper` must outlive it. No table is set in larger type than `largest_size`.
  TableFlow(Paper& paper, std::string title, double largest_size)
      : paper_(paper), title_(std::move(title)), largest_size_(largest_size) {}

  // Below the last one if all of it fits there, and else on a new page.
  void Add(const Section& section);
  // Room for something else, likewise.
  Box Reserve(const std::string& heading, double height);
  // The next one starts a page.
  void Break() { rest_ = {}; }

 private:
  struct Layout;

  Layout LayOut(const Table& table);
  void Begin(const std::string& heading, Orientation orientation, double height);
  void AddRow(std::span<const std::string> cells, const Table& table, const Layout& layout,
              int number);
  double HeightOf(std::span<const std::string> cells, const Layout& layout);
  void AddNote(const std::string& note, const std::string& heading);

  Paper& paper_;
  std::string title_;
  double largest_size_;
  Orientation orientation_ = Orientation::kUpright;
  Box rest_{};  // of the page in hand; empty if there is none
};

}  // namespace bokgi::paper
