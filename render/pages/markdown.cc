#include "render/pages/markdown.h"

#include <cmark-gfm-extension_api.h>
#include <cmark-gfm.h>

#include <cstdlib>
#include <memory>
#include <mutex>

#include "base/strings.h"

// In some releases its own header includes a file that is not installed.
extern "C" void cmark_gfm_core_extensions_ensure_registered();

namespace bokgi::pages {
namespace {

class Document {
 public:
  explicit Document(std::string_view markdown)
      : parser_(cmark_parser_new(CMARK_OPT_DEFAULT), cmark_parser_free) {
    static std::once_flag once;
    std::call_once(once, cmark_gfm_core_extensions_ensure_registered);
    for (const char* name : {"table", "strikethrough", "autolink"}) {
      cmark_parser_attach_syntax_extension(parser_.get(), cmark_find_syntax_extension(name));
    }
    cmark_parser_feed(parser_.get(), markdown.data(), markdown.size());
    root_.reset(cmark_parser_finish(parser_.get()));
  }

  std::vector<cmark_node*> Find(cmark_node_type type, cmark_node* under = nullptr) const {
    const std::unique_ptr<cmark_iter, void (*)(cmark_iter*)> walk(
        cmark_iter_new(under != nullptr ? under : root_.get()), cmark_iter_free);
    std::vector<cmark_node*> nodes;
    while (cmark_iter_next(walk.get()) != CMARK_EVENT_DONE) {
      cmark_node* node = cmark_iter_get_node(walk.get());
      if (cmark_iter_get_event_type(walk.get()) == CMARK_EVENT_ENTER &&
          cmark_node_get_type(node) == type)
        nodes.push_back(node);
    }
    return nodes;
  }

  std::string Html() const {
    const std::unique_ptr<char, void (*)(void*)> html(
        cmark_render_html(root_.get(), CMARK_OPT_DEFAULT,
                          cmark_parser_get_syntax_extensions(parser_.get())),
        std::free);
    return html.get();
  }

 private:
  std::unique_ptr<cmark_parser, void (*)(cmark_parser*)> parser_;
  std::unique_ptr<cmark_node, void (*)(cmark_node*)> root_{nullptr, cmark_node_free};
};

// Comments stay hidden.
void TurnIntoText(cmark_node* html, bool is_block) {
  const std::string_view literal = Trim(cmark_node_get_literal(html));
  if (!literal.starts_with("<!--") || !literal.ends_with("-->")) {
    cmark_node* text = cmark_node_new(CMARK_NODE_TEXT);
    cmark_node_set_literal(text, std::string(literal).c_str());
    cmark_node* replacement = is_block ? cmark_node_new(CMARK_NODE_PARAGRAPH) : text;
    if (is_block) cmark_node_append_child(replacement, text);
    cmark_node_insert_before(html, replacement);
  }
  cmark_node_free(html);
}

}  // namespace

std::vector<CodeBlock> CodeBlocksOf(std::string_view markdown) {
  const Document document(markdown);
  std::vector<CodeBlock> blocks;
  for (cmark_node* node : document.Find(CMARK_NODE_CODE_BLOCK)) {
    std::string_view info = cmark_node_get_fence_info(node);
    blocks.push_back({cmark_node_get_start_line(node), cmark_node_get_end_line(node),
                      std::string(TakeWord(info)), cmark_node_get_literal(node)});
  }
  return blocks;
}

std::string TitleOf(std::string_view markdown) {
  const Document document(markdown);
  const std::vector<cmark_node*> headings = document.Find(CMARK_NODE_HEADING);
  std::string title;
  if (headings.empty()) return title;
  for (cmark_node* text : document.Find(CMARK_NODE_TEXT, headings.front()))
    title += cmark_node_get_literal(text);
  return title;
}

std::string MarkdownToHtml(std::string_view markdown,
                           const std::function<std::string(std::string)>& locate_image) {
  const Document document(markdown);
  for (cmark_node* node : document.Find(CMARK_NODE_HTML_BLOCK))
    TurnIntoText(node, /*is_block=*/true);
  for (cmark_node* node : document.Find(CMARK_NODE_HTML_INLINE))
    TurnIntoText(node, /*is_block=*/false);
  for (cmark_node* image : document.Find(CMARK_NODE_IMAGE)) {
    cmark_node_set_url(image, locate_image(cmark_node_get_url(image)).c_str());
  }
  return document.Html();
}

}  // namespace bokgi::pages
