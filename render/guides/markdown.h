// GitHub's Markdown, through cmark-gfm. Raw HTML is read as the text that it is.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

struct cmark_node;
struct cmark_parser;

namespace bokgi::guides {

struct CodeBlock {
  int first_line = 0;  // from 1, fences included
  int last_line = 0;
  std::string language;
  std::string text;
};

struct PlacedImage {
  std::string address{};
  int width = 0;  // in pixels, for a page that has no style sheet to fit it
};

// What a page has in place of the things that Markdown does not know.
struct HtmlParts {
  std::function<std::string(std::size_t index)> figure{};  // for each bokgi block in turn
  std::function<PlacedImage(const std::string& address)> place_image{};
  std::string page_break{};
};

class Markdown {
 public:
  explicit Markdown(std::string_view text);

  cmark_node* root() const { return root_.get(); }
  std::vector<CodeBlock> CodeBlocks() const;
  std::vector<std::string> Code() const;    // the text of each block and span
  std::vector<std::string> Images() const;  // their addresses
  // The text of the first heading, if there is one.
  std::string Title() const;
  std::string Html(const HtmlParts& parts) &&;

 private:
  std::unique_ptr<cmark_parser, void (*)(cmark_parser*)> parser_;
  std::unique_ptr<cmark_node, void (*)(cmark_node*)> root_;
};

bool IsFigure(cmark_node* node);
// <!-- pagebreak --> or <!-- 쪽 나눔 -->, on a line of its own.
bool IsPageBreak(cmark_node* node);
// Without its styles.
std::string TextOf(cmark_node* node);

}  // namespace bokgi::guides
