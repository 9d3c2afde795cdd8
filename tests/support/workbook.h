// Small workbooks, as XML that no writer of bokgi's has touched.
#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/base/strings.h"
#include "tests/support/zip.h"

namespace bokgi::test::sheets {

struct Tab {
  std::string attributes;
  std::string xml;
};

// Each of the cells, which commas part, is text, or else XML as it stands.
inline std::string Row(std::string_view cells) {
  std::string xml = "<row>";
  for (const std::string_view cell : Split(cells, ','))
    xml += cell.starts_with('<') ? std::string(cell)
                                 : fmt::format(R"(<c t="inlineStr"><is><t>{}</t></is></c>)", cell);
  return xml + "</row>";
}

inline std::string Workbook(const std::vector<Tab>& tabs, std::string_view styles = "<s/>",
                            std::string_view strings = "<s/>") {
  std::string book;
  std::vector<std::pair<std::string, std::string>> sheets;
  for (const Tab& tab : tabs) {
    book += "<sheet " + tab.attributes + "/>";
    sheets.emplace_back(fmt::format("xl/worksheets/sheet{}.xml", sheets.size() + 1),
                        "<w>" + tab.xml + "</w>");
  }
  book = "<b>" + book + "</b>";
  std::vector<ZipEntry> entries = {
      {"xl/workbook.xml", book}, {"xl/styles.xml", styles}, {"xl/sharedStrings.xml", strings}};
  for (const auto& [path, xml] : sheets) entries.push_back({path, xml});
  return Zip(entries);
}

// With a line for each row.
inline Tab Sheet(std::string_view name, std::string_view rows, bool is_hidden = false) {
  Tab tab = {fmt::format("name='{}'{}", name, is_hidden ? " state='hidden'" : ""), ""};
  for (const std::string_view row : Split(rows, '\n')) tab.xml += Row(row);
  return tab;
}

}  // namespace bokgi::test::sheets
