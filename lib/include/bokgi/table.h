// The parts of a report, ready to be laid out.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace bokgi {

struct Table {
  struct Column {
    std::string heading;
    bool numeric = false;
    bool is_name = false;  // of players, which stand out on paper
  };

  std::vector<Column> columns{};
  std::vector<std::vector<std::string>> rows{};
};

struct Section {
  // A kTitle has only that, and heads the sections after it.
  enum class Kind : std::uint8_t {
    kTitle,
    kStandings,
    kCrossTable,
    kBracket,
    kBestShots,
    kOther,
    kStatistics,
    kAudit
  };

  Kind kind = Kind::kOther;
  std::string title{};
  Table table{};
  std::vector<std::string> notes{};
};

// In columns that stay aligned with Korean in them. Control characters are spelt out.
std::string SectionsAsText(std::span<const Section> sections);
std::string SectionsAsMarkdown(std::span<const Section> sections);

}  // namespace bokgi
