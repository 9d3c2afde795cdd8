// A guide for a screen: Markdown, a page of its own, or a post for a blog's editor.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstddef>

#include "batch/irreplaceable.h"
#include "core/base/markup.h"
#include "core/base/message.h"
#include "core/base/strings.h"
#include "render/documents/html/html.h"
#include "render/guides/forms.h"
#include "render/guides/markdown.h"
#include "render/guides/raw_html.h"
#include "render/paint/images.h"

namespace bokgi::guides {
namespace {

constexpr int kPanelWidth = 640;
// A post's column is about this wide, and its editor shrinks what is wider.
constexpr int kBlogPanelWidth = 800;
constexpr std::string_view kPageBreak = "<div class=\"page-break\"></div>";

Picture DrawFigure(const GuideFigure& figure, PictureFormat format, int usual_width,
                   const Guide& guide, Tutorial& tutorial) {
  PictureOptions options = figure.picture;
  if (options.width == 0 && figure.panels.size() == 1) options.width = usual_width;
  try {
    Picture picture = Draw(figure.panels, format, options);
    for (const Message& warning : picture.warnings)
      NoteDropped(warning, guide, figure.line, tutorial);
    return picture;
  } catch (const Error& error) {
    NoteError(error, guide, figure.line, tutorial);
    return {"<svg/>"};
  }
}

std::string WholeCaption(const GuideFigure& figure) {
  return std::string(Trim(figure.label + " " + figure.caption));
}

void AddPicture(const std::string& name, const std::string& bytes, Tutorial& tutorial) {
  const auto [file, is_new] = tutorial.files.emplace(name, bytes);
  if (is_new || file->second == bytes) return;
  throw Error(Say("two different pictures would be written to {}; rename one",
                  "서로 다른 그림 둘이 같은 파일에 저장됩니다: {}. 하나의 이름을 바꿔 주세요",
                  Quoted(name)));
}

bool IsInGuidesFolder(const GuideImage& image) {
  return image.path.is_relative() && *image.path.begin() != "..";
}

// No wider than the column, and no taller than that is wide.
int WidthInBlog(const GuideImage& image) {
  const paint::Surface pixels = paint::DecodeImage(image.bytes);
  if (!pixels) return kBlogPanelWidth;
  const int width = cairo_image_surface_get_width(pixels.get());
  const int longest = std::max(width, cairo_image_surface_get_height(pixels.get()));
  return std::max(1, width * std::min(longest, kBlogPanelWidth) / longest);
}

// Wherever it is, it goes with the post.
PlacedImage AddBlogImage(const Guide& guide, const std::string& address, Tutorial& tutorial) {
  const std::optional<GuideImage> image = ReadImage(guide, address, tutorial);
  if (!image) return {address};
  const bool stays = IsInGuidesFolder(*image);
  const std::string name = (stays ? image->path : image->path.filename()).string();
  AddPicture(name, image->bytes, tutorial);
  std::vector<std::string> parts;
  for (const std::string_view part : Split(name, '/')) parts.push_back(PercentEncoded(part));
  return {fmt::to_string(fmt::join(parts, "/")), WidthInBlog(*image)};
}

// The file carries its caption, so that it can be used anywhere.
std::string AddFigureFile(GuideFigure figure, const std::string& extension, const Guide& guide,
                          Tutorial& tutorial) {
  const std::string name = fmt::format("{}-figure-{}{}", guide.stem(), figure.number, extension);
  std::string& caption = figure.panels.front().caption;
  caption = Trim(WholeCaption(figure) + (figure.caption.empty() ? ' ' : '\n') + caption);
  AddPicture(name, DrawFigure(figure, PictureFormatOf(name), kPanelWidth, guide, tutorial).bytes,
             tutorial);
  return fmt::format("![{}]({})", EscapeMarkdown(caption), PercentEncoded(name));
}

// Markdown has only tables to set pictures side by side. `indent` is what stands before the
// block's fence, in a list or a quotation.
void AppendRow(std::span<const std::string> images, const std::string& indent,
               std::string& markdown) {
  std::string under = indent;
  std::ranges::replace_if(under, [](char c) { return c != '>' && c != '\t'; }, ' ');
  const std::string gap = std::string(Trim(under)) + '\n';
  if (under == indent && !markdown.empty() && !markdown.ends_with("\n\n")) markdown += gap;
  markdown += indent;
  markdown +=
      images.size() == 1
          ? images[0] + '\n'
          : fmt::format("| {} |\n{}|{}|\n", fmt::join(images, " | "), under,
                        fmt::join(std::vector<std::string_view>(images.size(), ":-:"), "|"));
  markdown += gap;
}

void AppendProse(const std::string& prose, const Guide& guide, std::string& markdown) {
  const auto spell = [&](const Reference& reference) {
    const std::string name = guide.NameOfFigure(reference.number);
    const std::string_view after = reference.text_after;
    const bool would_be_link =
        name.ends_with(']') && (after.starts_with('(') || after.starts_with(':'));
    return would_be_link ? name + '\\' : name;
  };
  const std::string text = WithTildesEscaped(
      WithEmphasisMended(WithAddressesEnded(WithReferences(prose, guide.numbers, spell))));
  const std::size_t start = markdown.ends_with("\n\n") ? text.find_first_not_of('\n') : 0;
  if (start != std::string::npos) markdown += text.substr(start);
}

// `prefix` keeps the ids of several guides on one page apart.
std::string BodyOfPage(const Guide& guide, const std::string& prefix, Tutorial& tutorial) {
  const auto link = [&](const Reference& reference) {
    const bool would_be_image = reference.text_before.ends_with('!');
    return fmt::format("{}[{}](#{}{})", would_be_image ? "<!-- -->" : "",
                       EscapeMarkdown(guide.NameOfFigure(reference.number)), prefix,
                       reference.number);
  };
  const auto row = [&](std::size_t index) {
    std::string html;
    for (const GuideFigure& figure : guide.RowAt(index)) {
      const Picture svg = DrawFigure(figure, PictureFormat::kSvg, kPanelWidth, guide, tutorial);
      html += pages::HtmlFigure(prefix + std::to_string(figure.number), svg, figure.label,
                                figure.caption);
    }
    return html.empty() ? html : fmt::format("<div class=\"figures\">\n{}</div>", html);
  };
  const auto embed = [&](const std::string& address) {
    const std::optional<GuideImage> image = ReadImage(guide, address, tutorial);
    return PlacedImage{image ? fmt::format("data:{};base64,{}", image->type, Base64(image->bytes))
                             : address};
  };
  return Markdown(guide.Text(link)).Html({row, embed, std::string(kPageBreak)});
}

// Editors sort what is uploaded by name, so the numbers are of one length. The caption is text,
// which the blogger can change and a search can find.
std::string AddBlogFigure(const GuideFigure& figure, const Guide& guide, Tutorial& tutorial) {
  const std::size_t digits = std::max<std::size_t>(2, std::to_string(guide.figures.size()).size());
  const std::string name = fmt::format("{}-{:0{}}.png", guide.stem(), figure.number, digits);
  const Picture png = DrawFigure(figure, PictureFormat::kPng, kBlogPanelWidth, guide, tutorial);
  AddPicture(name, png.bytes, tutorial);
  return fmt::format(
      "<p align=\"center\"><img src=\"{}\" alt=\"{}\" width=\"{}\"><br><b>{}</b> {}</p>",
      EscapeXml(PercentEncoded(name)), EscapeXml(WholeCaption(figure)),
      std::min(kBlogPanelWidth, png.width * 3 / 5), EscapeXml(figure.label),
      EscapeXml(figure.caption));
}

// With no style sheet, a table has no lines unless it asks.
std::string WithRuledTables(std::string html) {
  constexpr std::string_view kTable = "<table";
  for (std::size_t at = 0; (at = html.find(kTable, at)) != std::string::npos;)
    html.insert(at += kTable.size(), R"( border="1" cellspacing="0" cellpadding="6")");
  return html;
}

}  // namespace

void AddMarkdown(const Guide& guide, const std::string& figure_extension, Tutorial& tutorial) {
  std::string markdown;
  std::size_t figures = 0;
  for (const Passage& passage : guide.passages) {
    if (passage.kind == Passage::Kind::kProse) AppendProse(passage.text, guide, markdown);
    if (passage.kind == Passage::Kind::kCode || passage.kind == Passage::Kind::kFrontMatter)
      markdown += passage.text;
    if (passage.kind != Passage::Kind::kFigure) continue;
    std::vector<std::string> images;
    for (const GuideFigure& figure : guide.RowAt(figures++))
      images.push_back(AddFigureFile(figure, figure_extension, guide, tutorial));
    if (!images.empty())
      AppendRow(images, passage.text.substr(0, passage.text.find_first_of("`~")), markdown);
  }
  tutorial.files[guide.stem() + ".md"] = Sealed(WithHtmlAsText(markdown));
  for (const std::string& address : Markdown(guide.TextWithoutLinks()).Images()) {
    const std::optional<GuideImage> image = ReadImage(guide, address, tutorial);
    if (image && IsInGuidesFolder(*image)) AddPicture(image->path.string(), image->bytes, tutorial);
  }
}

void AddBlogPost(const Guide& guide, Tutorial& tutorial) {
  const HtmlParts parts = {
      [&](std::size_t index) { return AddBlogFigure(guide.figures.at(index), guide, tutorial); },
      [&](const std::string& address) { return AddBlogImage(guide, address, tutorial); }};
  const std::string body = WithRuledTables(Markdown(guide.TextWithoutLinks()).Html(parts));
  tutorial.files[guide.stem() + ".html"] = pages::PlainHtmlPage(guide.title, body, guide.language);
}

void AddPage(std::span<const Guide> guides, Tutorial& tutorial) {
  const Guide& first = guides.front();
  std::string body = BodyOfPage(first, "figure-", tutorial);
  for (std::size_t i = 1; i < guides.size(); ++i)
    body.append(kPageBreak) += BodyOfPage(guides[i], fmt::format("figure-{}-", i + 1), tutorial);
  tutorial.files[first.stem() + ".html"] =
      pages::HtmlPage(first.title, body, first.language, first.theme);
}

}  // namespace bokgi::guides
