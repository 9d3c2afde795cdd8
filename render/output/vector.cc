// SVG and PDF.
#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <fmt/format.h>

#include <map>

#include "core/base/markup.h"
#include "core/base/unicode.h"
#include "render/output/encoders.h"

namespace bokgi::output {
namespace {

cairo_status_t AppendTo(void* text, const unsigned char* bytes, unsigned length) {
  static_cast<std::string*>(text)->append(bytes, bytes + length);
  return CAIRO_STATUS_SUCCESS;
}

Vector SizeOf(const paint::Page& page) {
  return {static_cast<double>(page.width()), static_cast<double>(page.height())};
}

// Calls `rename` on each id, and on each reference to one.
template <typename Rename>
std::string WithIds(std::string_view svg, Rename rename) {
  std::string out;
  std::size_t copied = 0;
  for (std::size_t at = 0; (at = svg.find_first_of("#\"", at)) != std::string_view::npos;) {
    const std::string_view before = svg.substr(0, ++at);
    if (!before.ends_with(" id=\"") && !before.ends_with("url(#") && !before.ends_with("href=\"#"))
      continue;
    const std::size_t end = svg.find_first_of("\")", at);
    out.append(svg.substr(copied, at - copied)).append(rename(svg.substr(at, end - at)));
    copied = at = end;
  }
  return out.append(svg.substr(copied));
}

// FNV-1a.
std::uint64_t Fingerprint(std::string_view text) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001b3;
  return hash;
}

// Cairo numbers some ids through the whole process, and starts others afresh in every file. So
// they would differ in a batch, and clash on a page. These depend on the content alone.
std::string WithOwnIds(std::string_view svg, std::string_view labels) {
  std::map<std::string_view, std::size_t> numbers;
  const std::string numbered = WithIds(svg, [&](std::string_view id) {
    return std::to_string(numbers.emplace(id, numbers.size()).first->second);
  });
  const std::uint64_t prefix = (Fingerprint(numbered) ^ Fingerprint(labels)) >> 16U;
  return WithIds(numbered,
                 [&](std::string_view id) { return fmt::format("b{:012x}-{}", prefix, id); });
}

}  // namespace

std::string EncodeSvg(Vector size, const Labels& labels,
                      const std::function<void(cairo_surface_t*)>& paint) {
  std::string svg;
  const paint::Surface surface(cairo_svg_surface_create_for_stream(AppendTo, &svg, size.x, size.y));
  cairo_svg_surface_set_document_unit(surface.get(), CAIRO_SVG_UNIT_PX);
  paint(surface.get());
  cairo_surface_finish(surface.get());
  const std::string inside = fmt::format(" role=\"img\">\n<title>{}</title>\n<desc>{}</desc>",
                                         EscapeXml(labels.title), EscapeXml(labels.description));
  svg = WithOwnIds(svg, inside);
  return svg.replace(svg.find('>', svg.find("<svg")), 1, inside);
}

std::string EncodeSvg(const paint::Page& page, const Labels& labels) {
  return EncodeSvg(SizeOf(page), labels, [&](cairo_surface_t* surface) { page.Paint(surface); });
}

paint::Surface PdfSurface(std::string& bytes, Vector size, std::string_view title) {
  paint::Surface surface(cairo_pdf_surface_create_for_stream(AppendTo, &bytes, size.x, size.y));
  cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_TITLE, Printable(title).c_str());
  // Cairo would write the present time, and no two files would be the same.
  cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_CREATE_DATE,
                                 "2000-01-01T00:00:00Z");
  return surface;
}

std::string EncodePdf(const paint::Page& page, const Labels& labels) {
  // 96 pixels to the inch, as in a browser.
  constexpr double kPoints = 0.75;
  std::string pdf;
  const paint::Surface surface = PdfSurface(pdf, SizeOf(page) * kPoints, labels.title);
  cairo_surface_set_device_scale(surface.get(), kPoints, kPoints);
  page.Paint(surface.get());
  cairo_surface_finish(surface.get());
  return pdf;
}

}  // namespace bokgi::output
