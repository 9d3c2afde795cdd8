// A report as HTML.
#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <variant>

#include "bokgi/pages.h"
#include "core/base/markup.h"
#include "render/documents/html/drawings.h"
#include "render/documents/html/html.h"

namespace bokgi {
namespace pages {
namespace {

constexpr std::string_view kTableStyle = R"(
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

// `style` is a class.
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

// A shot without a picture keeps its row in the table.
std::string HtmlShots(const ShotPictures& pictures, const Table& table, Language language) {
  std::string figures;
  Table undrawn = {table.columns};
  for (std::size_t i = 0; i < pictures.shots.size(); ++i) {
    if (const std::optional<std::string> figure = HtmlShot(pictures.shots[i], language)) {
      figures += *figure;
    } else {
      undrawn.rows.push_back(table.rows.at(i));
    }
  }
  return (figures.empty() ? "" : "<div class=\"figures\">\n" + figures + "</div>\n") +
         HtmlTable(undrawn, "");
}

std::string HtmlContent(const Section& section, Language language) {
  const Drawing& drawing = section.drawing;
  if (const auto* bracket = std::get_if<BracketDrawing>(&drawing))
    return HtmlBracket(*bracket, language);
  if (const auto* bars = std::get_if<RatingBars>(&drawing)) return HtmlBars(*bars);
  if (const auto* plot = std::get_if<RatingPlot>(&drawing))
    return HtmlPlot(*plot, section.title, language);
  if (const auto* shots = std::get_if<ShotPictures>(&drawing))
    return HtmlShots(*shots, section.table, language);
  if (section.kind == Section::Kind::kAudit) return HtmlTable(section.table, "prose");
  return HtmlTable(section.table, section.table.is_ranking ? "players" : "");
}

std::string HtmlSection(const Section& section, std::string_view content) {
  std::string html = section.title.empty() ? "" : "<h2>" + EscapeXml(section.title) + "</h2>\n";
  html += content;
  for (const std::string& note : section.notes)
    html += "<p class=\"note\">" + EscapeXml(note) + "</p>\n";
  return html;
}

// A plot is one SVG, which the page's style does not reach.
bool NeedsDrawingStyle(const Section& section) {
  return section.table.is_ranking || std::holds_alternative<BracketDrawing>(section.drawing) ||
         std::holds_alternative<RatingBars>(section.drawing) ||
         std::holds_alternative<ShotPictures>(section.drawing);
}

std::string HtmlTitle(const std::string& title) { return "<h1>" + EscapeXml(title) + "</h1>\n"; }

}  // namespace
}  // namespace pages

std::string SectionsAsHtml(std::span<const Section> sections) {
  std::string html;
  for (const Section& section : sections) {
    if (section.forms.text)
      html += pages::HtmlSection(section, pages::HtmlTable(section.table, "bokgi"));
  }
  return html;
}

std::string ReportAsHtml(const Report& report) {
  const bool has_titles =
      std::ranges::count(report.sections, Section::Kind::kTitle, &Section::kind) > 0;
  std::string body = has_titles ? "" : pages::HtmlTitle(report.title);
  bool needs_drawing_style = false;
  for (const Section& section : report.sections) {
    if (!section.forms.html) continue;
    body += section.kind == Section::Kind::kTitle
                ? pages::HtmlTitle(section.title)
                : pages::HtmlSection(section, pages::HtmlContent(section, report.language));
    needs_drawing_style |= pages::NeedsDrawingStyle(section);
  }
  return pages::HtmlPage(
      report.title, body, report.language, Theme::kScreen,
      fmt::format("{}{}", pages::kTableStyle, needs_drawing_style ? pages::DrawingStyle() : ""));
}

}  // namespace bokgi
