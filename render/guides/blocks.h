// A guide's Markdown as one list of blocks, which is how paper takes it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "render/documents/paper/paper.h"
#include "render/guides/markdown.h"
#include "render/paint/typesetter.h"

namespace bokgi::guides {

using Spans = std::vector<paint::Span>;

struct Block {
  enum class Kind : std::uint8_t {
    kParagraph,
    kHeading,
    kCode,
    kTable,
    kRule,
    kFigure,
    kImage,
    kPageBreak
  };

  // Where it stands in lists and quotations.
  struct Nesting {
    int lists = 0;
    int quotations = 0;
    bool is_tight = false;  // in a list with no room between its items
  };

  Kind kind = Kind::kParagraph;
  int line = 0;
  Nesting nesting{};
  std::string bullet{};  // if it starts an item
  Spans spans{};         // of an image, its description
  int level = 0;         // of a heading, from 1
  std::vector<std::vector<Spans>> rows{};
  std::vector<paper::Align> columns{};
  std::size_t figure = 0;  // its index in the guide
  std::string address{};   // of an image
};

// A link is followed by its address, and an image comes after the text that it is in.
std::vector<Block> BlocksOf(const Markdown& markdown);

}  // namespace bokgi::guides
