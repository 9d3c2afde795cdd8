// A table of text, and the ways to print it.
#pragma once

#include <string>
#include <vector>

namespace bokgi {

struct Table {
  struct Column {
    std::string heading;
    bool numeric = false;
  };

  std::vector<Column> columns{};
  std::vector<std::vector<std::string>> rows{};
};

// In columns that stay aligned with Korean in them. Control characters are spelt out.
std::string ToTerminal(const Table& table);
std::string ToMarkdown(const Table& table);

}  // namespace bokgi
