#include "render/guides/blocks.h"

#include <cmark-gfm.h>
#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <string_view>
#include <utility>

#include "core/base/markup.h"
#include "core/base/strings.h"

// In some releases its own header includes a file that is not installed.
extern "C" std::uint8_t* cmark_gfm_extensions_get_table_alignments(cmark_node* table);

namespace bokgi::guides {
namespace {

using Kind = Block::Kind;

paper::Align AlignOf(std::uint8_t letter) {
  if (letter == 'c') return paper::Align::kCentre;
  return letter == 'r' ? paper::Align::kRight : paper::Align::kLeft;
}

// Is told of each node as the walk enters and leaves it, so no nesting is too deep.
class Flattener {
 public:
  // Returns whether what is within the node is wanted.
  bool Enter(cmark_node* node) {
    const std::string_view type = cmark_node_get_type_string(node);
    Nest(node, type, 1);
    if (type == "image") AddImage(node);
    if (!StartBlock(node, type)) AddInline(node, type);
    return type != "image";
  }

  void Leave(cmark_node* node) {
    const std::string_view type = cmark_node_get_type_string(node);
    Nest(node, type, -1);
    if (type == "link") AddAddress(node);
    if (type == "item" && !bullet_.empty()) Start(Kind::kParagraph, node);
    if (type == "paragraph" || type == "heading" || type == "table") EndText();
  }

  std::vector<Block> Finish() && { return std::move(blocks_); }

 private:
  struct List {
    int next_number = 0;
    bool is_numbered = false;
    bool is_tight = false;
  };

  void Nest(cmark_node* node, std::string_view type, int change) {
    if (type == "strong" || type == "table_header") bold_ += change;
    if (type == "emph") italic_ += change;
    if (type == "strikethrough") struck_ += change;
    if (type == "block_quote") quotations_ += change;
    if (type == "list" && change < 0) lists_.pop_back();
    if (type == "list" && change > 0) {
      if (!bullet_.empty()) Start(Kind::kParagraph, node);
      lists_.push_back({cmark_node_get_list_start(node),
                        cmark_node_get_list_type(node) == CMARK_ORDERED_LIST,
                        cmark_node_get_list_tight(node) != 0});
    }
    if (type == "item" && change > 0)
      bullet_ = lists_.back().is_numbered ? fmt::format("{}.", lists_.back().next_number++) : "•";
  }

  Block& Start(Kind kind, cmark_node* node) {
    const Block::Nesting nesting = {static_cast<int>(lists_.size()), quotations_,
                                    !lists_.empty() && lists_.back().is_tight};
    return blocks_.emplace_back(
        Block{kind, cmark_node_get_start_line(node), nesting, std::exchange(bullet_, {})});
  }

  bool StartBlock(cmark_node* node, std::string_view type) {
    if (IsFigure(node)) {
      if (!bullet_.empty()) Start(Kind::kParagraph, node);
      Start(Kind::kFigure, node).figure = figures_++;
    } else if (IsPageBreak(node)) {
      Start(Kind::kPageBreak, node);
    } else if (type == "paragraph") {
      Start(Kind::kParagraph, node);
    } else if (type == "heading") {
      Start(Kind::kHeading, node).level = cmark_node_get_heading_level(node);
    } else if (type == "code_block") {
      std::string code = cmark_node_get_literal(node);
      if (code.ends_with('\n')) code.pop_back();
      Start(Kind::kCode, node).spans = {{.text = std::move(code), .is_code = true}};
    } else if (type == "thematic_break") {
      Start(Kind::kRule, node);
    } else if (type == "table") {
      Start(Kind::kTable, node);
    } else if (type == "table_header" || type == "table_row") {
      blocks_.back().rows.emplace_back();
    } else if (type == "table_cell") {
      AddCell(node);
    } else {
      return false;
    }
    return true;
  }

  void AddCell(cmark_node* cell) {
    Block& table = blocks_.back();
    table.rows.back().emplace_back();
    if (table.rows.size() > 1) return;
    const std::uint8_t* letters =
        cmark_gfm_extensions_get_table_alignments(cmark_node_parent(cmark_node_parent(cell)));
    table.columns.push_back(AlignOf(letters[table.columns.size()]));
  }

  void AddInline(cmark_node* node, std::string_view type) {
    if (type == "text" || type == "code") AddText(cmark_node_get_literal(node), type == "code");
    if (type == "softbreak") AddText(" ");
    if (type == "linebreak") AddText("\n");
  }

  void AddText(std::string text, bool is_code = false) {
    Block& block = blocks_.back();
    Spans& spans = block.kind == Kind::kTable ? block.rows.back().back() : block.spans;
    spans.push_back({std::move(text), bold_ > 0, italic_ > 0, is_code, struck_ > 0});
  }

  // Paper cannot be clicked.
  void AddAddress(cmark_node* link) {
    const std::string address = PercentDecoded(cmark_node_get_url(link));
    if (Contains(address, "://") && !address.ends_with(PercentDecoded(TextOf(link))))
      AddText(fmt::format(" ({})", address));
  }

  void AddImage(cmark_node* image) {
    images_.push_back({.kind = Kind::kImage,
                       .line = blocks_.back().line,
                       .nesting = blocks_.back().nesting,
                       .spans = {{TextOf(image)}},
                       .address = cmark_node_get_url(image)});
  }

  void EndText() {
    const Block& block = blocks_.back();
    const auto is_blank = [](const paint::Span& span) { return Trim(span.text).empty(); };
    if (block.kind == Kind::kParagraph && block.bullet.empty() &&
        std::ranges::all_of(block.spans, is_blank))
      blocks_.pop_back();
    std::ranges::move(std::exchange(images_, {}), std::back_inserter(blocks_));
  }

  std::vector<Block> blocks_;
  std::vector<Block> images_;  // of the block that is being read
  std::vector<List> lists_;
  std::string bullet_;  // for the next block
  std::size_t figures_ = 0;
  int quotations_ = 0;
  int bold_ = 0;
  int italic_ = 0;
  int struck_ = 0;
};

}  // namespace

std::vector<Block> BlocksOf(const Markdown& markdown) {
  const std::unique_ptr<cmark_iter, void (*)(cmark_iter*)> walk(cmark_iter_new(markdown.root()),
                                                                cmark_iter_free);
  Flattener flattener;
  while (cmark_iter_next(walk.get()) != CMARK_EVENT_DONE) {
    cmark_node* node = cmark_iter_get_node(walk.get());
    if (cmark_iter_get_event_type(walk.get()) == CMARK_EVENT_EXIT) {
      flattener.Leave(node);
    } else if (!flattener.Enter(node)) {
      cmark_iter_reset(walk.get(), node, CMARK_EVENT_EXIT);
    }
  }
  return std::move(flattener).Finish();
}

}  // namespace bokgi::guides
