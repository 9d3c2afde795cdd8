// A pairing and a rating list as self-contained pages.
#include <fmt/format.h>

#include <span>
#include <string>
#include <vector>

#include "bokgi/pages.h"
#include "core/base/markup.h"
#include "events/pairing/details.h"
#include "render/documents/html/html.h"
#include "render/documents/html/html_tables.h"
#include "render/documents/paper/rating_plot.h"
#include "render/output/encoders.h"

namespace bokgi {
namespace pages {
namespace {

std::string PlotSection(const RatingList& list, Language language) {
  constexpr double kWidth = 510;
  const double height = paper::HeightOfPlot(list);
  if (height == 0) return "";
  const std::string title = paper::TitleOfPlot(list).In(language);
  paint::Typesetter typesetter;
  const std::string svg =
      output::EncodeSvg({kWidth, height}, {title, title}, [&](cairo_surface_t* surface) {
        paint::Canvas canvas(surface, typesetter);
        paper::PaintPlot(list, language, {0, 0, kWidth, height}, canvas);
        canvas.Check();
      });
  return HtmlSection({.title = title},
                     fmt::format("<figure style=\"max-width: 48rem\">{}</figure>\n",
                                 svg.substr(svg.find("<svg"))));
}

// The first section is the title, and `more` follows the second.
std::string PageOf(std::span<const Section> sections, const std::string& more, Language language) {
  std::string body = "<h1>" + EscapeXml(sections[0].title) + "</h1>\n";
  for (const Section& section : sections.subspan(1)) {
    body += HtmlSection(
        section, HtmlTable(section.table, section.kind == Section::Kind::kAudit ? "prose" : ""));
    if (&section == &sections[1]) body += more;
  }
  return HtmlPage(sections[0].title, body, language, Theme::kScreen, TableStyle());
}

}  // namespace
}  // namespace pages

std::string PairingAsHtml(const Pairing& pairing, Language language) {
  const std::vector<Section> sections = {
      {Section::Kind::kTitle, pairing::TitleOf(pairing, language)},
      pairing::ByBoard(pairing, language),
      pairing::ByName(pairing, language)};
  return pages::PageOf(sections, "", language);
}

std::string RatingsAsHtml(const RatingList& list, Language language) {
  return pages::PageOf(RatingSections(list, language), pages::PlotSection(list, language),
                       language);
}

}  // namespace bokgi
