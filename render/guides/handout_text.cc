// A handout's words, a strip to each line.
#include <algorithm>
#include <array>
#include <cstddef>
#include <memory>
#include <numeric>
#include <utility>

#include "render/guides/handout.h"

namespace bokgi::guides {
namespace {

using paint::Canvas;
using paint::Font;
using paint::TextLine;
using paint::Typesetter;
using paper::Align;
using paper::Spacer;

constexpr double kTextSize = 10.5;
constexpr double kSmallSize = 9.25;
constexpr double kLeading = 1.65;
constexpr double kIndent = 17;
constexpr double kPadding = 5;  // in a cell, and around code

double BaselineOf(double top, double height, Font font) {
  return top + height / 2 + 0.36 * font.size;
}

double LeftOf(const TextLine& line, Column column, Align align) {
  const double slack = column.width() - line.width;
  if (align == Align::kLeft) return column.left;
  return column.left + (align == Align::kCentre ? slack / 2 : slack);
}

std::vector<TextLine> Wrapped(const Spans& spans, Font font, Column column,
                              Typesetter& typesetter) {
  font.wrap_width = std::max(font.size, column.width());
  font.is_flush_left = true;
  return typesetter.SetParagraph(spans, font);
}

// Neither the first line nor the last is left alone on a page.
Strips Lines(const Spans& spans, Font font, double leading, Column column, Align align,
             Typesetter& typesetter) {
  const double height = leading * font.size;
  Strips strips;
  for (const TextLine& line : Wrapped(spans, font, column, typesetter)) {
    strips.push_back({height, [=](Canvas& canvas, double top) {
                        canvas.Text(line,
                                    {LeftOf(line, column, align), BaselineOf(top, height, font)},
                                    paper::kInk);
                      }});
  }
  if (strips.size() > 1) strips.front().stays_with_next = strips.end()[-2].stays_with_next = true;
  return strips;
}

// Has `draw` paint first, given the strip's top and bottom.
template <typename Draw>
void Underlay(Strip& strip, const Draw& draw) {
  strip.paint = [draw, height = strip.height, over = std::move(strip.paint)](Canvas& canvas,
                                                                             double top) {
    draw(canvas, top, top + height);
    over(canvas, top);
  };
}

Strip Rule(Column column, double height) {
  return {height, [=](Canvas& canvas, double top) {
            canvas.Line({column.left, top + height / 2}, {column.right, top + height / 2})
                .Stroke({paper::kRule, 0.6});
          }};
}

Strips Heading(const Block& block, Column column, Typesetter& typesetter) {
  constexpr std::array kSizes = {21.0, 14.5, 12.0, kTextSize};
  const double size = kSizes[std::min<std::size_t>(block.level, kSizes.size()) - 1];
  Strips strips = Lines(block.spans, {size, true}, 1.4, column, Align::kLeft, typesetter);
  if (block.level == 2) strips.push_back(Rule(column, 4));
  for (Strip& strip : strips) strip.stays_with_next = true;
  return strips;
}

Strips Code(const Block& block, Column column, Typesetter& typesetter) {
  const Column inner = {column.left + kPadding, column.right - kPadding};
  Strips strips = Lines(block.spans, {kSmallSize}, 1.45, inner, Align::kLeft, typesetter);
  strips.insert(strips.begin(), Spacer(kPadding))->stays_with_next = true;
  strips.back().stays_with_next = true;
  strips.push_back(Spacer(kPadding));
  for (Strip& strip : strips) {
    Underlay(strip, [=](Canvas& canvas, double top, double bottom) {
      // They overlap a little, or a viewer would show seams.
      canvas.Rectangle({column.left, top - 0.3, column.right, bottom}).Fill(paper::kShade);
    });
  }
  return strips;
}

// Each column is as wide as its longest line. If that is too much, the widest give way.
std::vector<Column> ColumnsOf(const Block& table, Column room, Typesetter& typesetter) {
  std::vector<double> widths(table.columns.size());
  for (const std::vector<Spans>& row : table.rows) {
    for (std::size_t i = 0; i < std::min(row.size(), widths.size()); ++i) {
      for (const TextLine& line : typesetter.SetParagraph(row[i], {kSmallSize}))
        widths[i] = std::max(widths[i], std::min(room.width(), line.width + 3 * kPadding));
    }
  }
  while (std::reduce(widths.begin(), widths.end()) > room.width())
    *std::ranges::max_element(widths) *= 0.98;
  std::vector<Column> columns;
  for (const double width : widths) {
    columns.push_back({room.left + kPadding, room.left + width - kPadding});
    room.left += width;
  }
  return columns;
}

Strips TableRow(const std::vector<Spans>& cells, const Block& table,
                const std::vector<Column>& columns, Typesetter& typesetter) {
  Strips row;
  for (std::size_t i = 0; i < std::min(cells.size(), columns.size()); ++i) {
    const Strips lines =
        Lines(cells[i], {kSmallSize}, 1.5, columns[i], table.columns[i], typesetter);
    row.resize(std::max(row.size(), lines.size()), Spacer(lines.front().height));
    for (std::size_t j = 0; j < lines.size(); ++j) {
      Underlay(row[j], [line = lines[j]](Canvas& canvas, double top, double /*bottom*/) {
        line.paint(canvas, top);
      });
    }
  }
  for (Strip& line : row) line.stays_with_next = true;
  row.push_back(Rule({columns.front().left - kPadding, columns.back().right + kPadding}, 6));
  return row;
}

Strips Table(const Block& table, Column column, Typesetter& typesetter) {
  constexpr std::size_t kRowsKeptTogether = 8;
  constexpr double kTallestRepeated = 100;
  const std::vector<Column> columns = ColumnsOf(table, column, typesetter);
  Strips strips = TableRow(table.rows.front(), table, columns, typesetter);
  const auto header = std::make_shared<const Strip>(paper::Joined(strips));
  for (std::size_t i = 1; i < table.rows.size(); ++i) {
    strips.back().stays_with_next = i < kRowsKeptTogether;
    for (Strip& line : TableRow(table.rows[i], table, columns, typesetter)) {
      if (header->height < kTallestRepeated) line.heading = header;
      strips.push_back(std::move(line));
    }
  }
  return strips;
}

Strips Unadorned(const Block& block, Column column, Typesetter& typesetter) {
  if (block.kind == Block::Kind::kHeading) return Heading(block, column, typesetter);
  if (block.kind == Block::Kind::kCode) return Code(block, column, typesetter);
  if (block.kind == Block::Kind::kTable) return Table(block, column, typesetter);
  if (block.kind == Block::Kind::kRule) return {Rule(column, 2 * kParagraphGap)};
  return Lines(block.spans, {kTextSize}, kLeading, column, Align::kLeft, typesetter);
}

double GapAbove(const Block& block) {
  if (block.kind == Block::Kind::kHeading) return block.level <= 2 ? 20 : 14;
  return block.nesting.is_tight ? 2 : kParagraphGap;
}

void AddBullet(const std::string& bullet, double right, Strip& strip, Typesetter& typesetter) {
  const Font font = {kTextSize};
  const TextLine line = typesetter.SetParagraph(Spans{{bullet}}, font).front();
  Underlay(strip, [=](Canvas& canvas, double top, double /*bottom*/) {
    canvas.Text(line, {right - line.width, BaselineOf(top, kLeading * kTextSize, font)},
                paper::kInk);
  });
}

}  // namespace

Strips TextStrips(const Block& block, Column column, Typesetter& typesetter) {
  const double edge = column.left;
  column.left +=
      std::min(column.width() / 2, kIndent * (block.nesting.lists + block.nesting.quotations));
  Strips strips = Unadorned(block, column, typesetter);
  strips.front().gap = GapAbove(block);
  if (!block.bullet.empty())
    AddBullet(block.bullet, column.left - kPadding, strips.front(), typesetter);
  if (block.nesting.quotations == 0) return strips;
  for (Strip& strip : strips) {
    Underlay(strip, [=](Canvas& canvas, double top, double bottom) {
      canvas.Rectangle({edge + 2, top - 0.3, edge + 4, bottom}).Fill(paper::kRule);
    });
  }
  return strips;
}

Strips CaptionStrips(const Spans& caption, Column column, Typesetter& typesetter) {
  return Lines(caption, {kSmallSize}, 1.5, column, Align::kCentre, typesetter);
}

}  // namespace bokgi::guides
