// GitHub's Markdown, through cmark-gfm.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace bokgi::pages {

struct CodeBlock {
  int first_line = 0;  // from 1, fences included
  int last_line = 0;
  std::string language;
  std::string text;
};

std::vector<CodeBlock> CodeBlocksOf(std::string_view markdown);

// The text of the first heading, if there is one.
std::string TitleOf(std::string_view markdown);

// Raw HTML comes out as the text that it is. `locate_image` may give an image another address.
std::string MarkdownToHtml(std::string_view markdown,
                           const std::function<std::string(std::string)>& locate_image);

}  // namespace bokgi::pages
