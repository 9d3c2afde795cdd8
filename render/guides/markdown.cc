#include "render/guides/markdown.h"

#include <cmark-gfm-extension_api.h>
#include <cmark-gfm.h>
#include <fmt/format.h>

#include <cstdlib>
#include <mutex>
#include <ranges>

#include "core/base/markup.h"
#include "core/base/strings.h"

// In some releases its own header includes a file that is not installed.
extern "C" void cmark_gfm_core_extensions_ensure_registered();

namespace bokgi::guides {
namespace {

// A single tilde is Korean's sign for a range.
constexpr int kOptions = CMARK_OPT_STRIKETHROUGH_DOUBLE_TILDE;

// In the order of the text, each before those within it.
std::vector<cmark_node*> NodesUnder(cmark_node* top) {
  const std::unique_ptr<cmark_iter, void (*)(cmark_iter*)> walk(cmark_iter_new(top),
                                                                cmark_iter_free);
  std::vector<cmark_node*> nodes;
  while (cmark_iter_next(walk.get()) != CMARK_EVENT_DONE) {
    if (cmark_iter_get_event_type(walk.get()) == CMARK_EVENT_ENTER)
      nodes.push_back(cmark_iter_get_node(walk.get()));
  }
  return nodes;
}

void Replace(cmark_node* old, cmark_node* replacement) {
  cmark_node_insert_before(old, replacement);
  cmark_node_free(old);
}

void ReplaceByHtml(cmark_node* block, const std::string& html) {
  if (html.empty()) return cmark_node_free(block);
  cmark_node* custom = cmark_node_new(CMARK_NODE_CUSTOM_BLOCK);
  cmark_node_set_on_enter(custom, html.c_str());
  Replace(block, custom);
}

void Place(cmark_node* image, const PlacedImage& placed) {
  cmark_node_set_url(image, placed.address.c_str());
  if (placed.width == 0) return;
  const std::string html =
      fmt::format(R"(<img src="{}" alt="{}" width="{}" style="max-width:100%">)",
                  EscapeXml(placed.address), EscapeXml(TextOf(image)), placed.width);
  cmark_node* custom = cmark_node_new(CMARK_NODE_CUSTOM_INLINE);
  cmark_node_set_on_enter(custom, html.c_str());
  Replace(image, custom);
}

std::string WithoutComments(std::string_view html) {
  std::string text;
  while (true) {
    const std::size_t start = html.find("<!--");
    const std::size_t end = html.find("-->", start);
    if (end == std::string_view::npos) return std::string(Trim(text.append(html)));
    text += html.substr(0, start);
    html.remove_prefix(end + 3);
  }
}

void TurnIntoText(cmark_node* html) {
  const std::string shown = WithoutComments(cmark_node_get_literal(html));
  if (shown.empty()) return cmark_node_free(html);
  cmark_node* text = cmark_node_new(CMARK_NODE_TEXT);
  cmark_node_set_literal(text, shown.c_str());
  if (cmark_node_get_type(html) == CMARK_NODE_HTML_INLINE) return Replace(html, text);
  cmark_node* paragraph = cmark_node_new(CMARK_NODE_PARAGRAPH);
  cmark_node_append_child(paragraph, text);
  Replace(html, paragraph);
}

std::string_view LanguageOf(cmark_node* code) {
  std::string_view info = cmark_node_get_fence_info(code);
  return TakeWord(info);
}

}  // namespace

Markdown::Markdown(std::string_view text)
    : parser_(cmark_parser_new(kOptions), cmark_parser_free), root_(nullptr, cmark_node_free) {
  static std::once_flag once;
  std::call_once(once, cmark_gfm_core_extensions_ensure_registered);
  for (const char* name : {"table", "strikethrough", "autolink"})
    cmark_parser_attach_syntax_extension(parser_.get(), cmark_find_syntax_extension(name));
  cmark_parser_feed(parser_.get(), text.data(), text.size());
  root_.reset(cmark_parser_finish(parser_.get()));
  for (cmark_node* node : NodesUnder(root())) {
    const cmark_node_type type = cmark_node_get_type(node);
    if (type == CMARK_NODE_HTML_INLINE || (type == CMARK_NODE_HTML_BLOCK && !IsPageBreak(node)))
      TurnIntoText(node);
  }
}

std::vector<CodeBlock> Markdown::CodeBlocks() const {
  std::vector<CodeBlock> blocks;
  for (cmark_node* node : NodesUnder(root())) {
    if (cmark_node_get_type(node) != CMARK_NODE_CODE_BLOCK) continue;
    blocks.push_back({cmark_node_get_start_line(node), cmark_node_get_end_line(node),
                      std::string(LanguageOf(node)), cmark_node_get_literal(node)});
  }
  return blocks;
}

std::vector<std::string> Markdown::Code() const {
  std::vector<std::string> texts;
  for (cmark_node* node : NodesUnder(root())) {
    const cmark_node_type type = cmark_node_get_type(node);
    if (type == CMARK_NODE_CODE || type == CMARK_NODE_CODE_BLOCK)
      texts.emplace_back(cmark_node_get_literal(node));
  }
  return texts;
}

std::vector<std::string> Markdown::Images() const {
  std::vector<std::string> addresses;
  for (cmark_node* node : NodesUnder(root())) {
    if (cmark_node_get_type(node) == CMARK_NODE_IMAGE)
      addresses.emplace_back(cmark_node_get_url(node));
  }
  return addresses;
}

std::string Markdown::Title() const {
  for (cmark_node* node : NodesUnder(root())) {
    if (cmark_node_get_type(node) == CMARK_NODE_HEADING) return TextOf(node);
  }
  return "";
}

std::string Markdown::Html(const HtmlParts& parts) && {
  std::size_t figures = 0;
  std::vector<cmark_node*> images;
  for (cmark_node* node : NodesUnder(root())) {
    if (IsFigure(node)) {
      ReplaceByHtml(node, parts.figure(figures++));
    } else if (IsPageBreak(node)) {
      ReplaceByHtml(node, parts.page_break);
    } else if (cmark_node_get_type(node) == CMARK_NODE_IMAGE) {
      images.push_back(node);
    }
  }
  // One may stand in the description of another, which takes it along when it is replaced.
  for (cmark_node* image : images | std::views::reverse)
    Place(image, parts.place_image(cmark_node_get_url(image)));
  const std::unique_ptr<char, void (*)(void*)> html(
      cmark_render_html(root(), kOptions, cmark_parser_get_syntax_extensions(parser_.get())),
      std::free);
  return html.get();
}

bool IsFigure(cmark_node* node) {
  return cmark_node_get_type(node) == CMARK_NODE_CODE_BLOCK && LanguageOf(node) == "bokgi";
}

bool IsPageBreak(cmark_node* node) {
  if (cmark_node_get_type(node) != CMARK_NODE_HTML_BLOCK) return false;
  std::string squeezed = cmark_node_get_literal(node);
  std::erase_if(squeezed, IsSpace);
  return IsOneOf(squeezed, "<!--pagebreak-->|<!--쪽나눔-->");
}

std::string TextOf(cmark_node* node) {
  std::string text;
  for (cmark_node* part : NodesUnder(node)) {
    const cmark_node_type type = cmark_node_get_type(part);
    if (type == CMARK_NODE_TEXT || type == CMARK_NODE_CODE) text += cmark_node_get_literal(part);
    if (type == CMARK_NODE_SOFTBREAK || type == CMARK_NODE_LINEBREAK) text += ' ';
  }
  return text;
}

}  // namespace bokgi::guides
