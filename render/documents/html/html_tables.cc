#include "render/documents/html/html_tables.h"

#include <fmt/format.h>

#include <cstddef>
#include <vector>

#include "bokgi/pages.h"
#include "core/base/markup.h"

namespace bokgi {
namespace pages {

std::string_view TableStyle() {
  return R"(
main { max-width: 64rem; }
table { font-size: .9rem; font-variant-numeric: tabular-nums; }
th, td { padding: .25em .55em; white-space: nowrap; }
th { color: var(--faint); font-weight: 600; border-bottom: 2px solid #8886; }
.n { text-align: right; }
tbody tr:nth-child(even) { background: #8881; }
.players td:nth-child(2) { font-weight: 600; }
.players :is(th, td):nth-child(2) { position: sticky; left: 0; background: var(--page); }
@media (max-width: 40rem) { .players td:nth-child(2) { min-width: 7em; white-space: normal; } }
.prose td { white-space: normal; min-width: 9em; overflow-wrap: anywhere; }
.note { color: var(--faint); font-size: .85rem; }
@media print { table { display: table; font-size: 8pt; } th, td { padding: .15em .35em; } tr { break-inside: avoid; }
  .players :is(th, td):nth-child(2) { position: static; } })";
}

std::string HtmlTable(const Table& table, std::string_view style) {
  if (table.rows.empty()) return "";
  const auto cell = [&](std::string_view tag, std::size_t column, std::string_view text) {
    return fmt::format("<{0}{1}>{2}</{0}>", tag,
                       table.columns[column].numeric ? " class=\"n\"" : "", EscapeXml(text));
  };
  std::string html = fmt::format("<table class=\"{}\">\n<thead><tr>", style);
  for (std::size_t i = 0; i < table.columns.size(); ++i)
    html += cell("th", i, table.columns[i].heading);
  html += "</tr></thead>\n<tbody>\n";
  for (const std::vector<std::string>& row : table.rows) {
    html += "<tr>";
    for (std::size_t i = 0; i < row.size(); ++i) html += cell("td", i, row[i]);
    html += "</tr>\n";
  }
  return html + "</tbody></table>\n";
}

std::string HtmlSection(const Section& section, std::string_view content) {
  std::string html = fmt::format("<h2>{}</h2>\n{}", EscapeXml(section.title), content);
  for (const std::string& note : section.notes)
    html += "<p class=\"note\">" + EscapeXml(note) + "</p>\n";
  return html;
}

}  // namespace pages

std::string SectionsAsHtml(std::span<const Section> sections) {
  std::string html;
  for (const Section& section : sections)
    html += pages::HtmlSection(section, pages::HtmlTable(section.table, "bokgi"));
  return html;
}

}  // namespace bokgi
