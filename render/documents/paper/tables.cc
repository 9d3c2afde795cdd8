#include "render/documents/paper/tables.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numeric>
#include <span>
#include <vector>

namespace bokgi::paper {
namespace {

// In multiples of the type's size.
constexpr double kCellPadding = 0.55;
constexpr double kRowHeight = 1.9;

constexpr double kSmallestSize = 8;
constexpr double kHeadingHeight = 44;
constexpr double kTitlesHeight = 62;

double RoomAcross(Orientation orientation) { return PageBox(orientation).width() - 2 * kMargin; }

double Sum(std::span<const double> widths) {
  return std::accumulate(widths.begin(), widths.end(), 0.0);
}

// Narrows the widest columns, whose text then wraps.
void Narrow(std::vector<double>& widths, double room) {
  constexpr double kStep = 0.97;
  while (Sum(widths) > room) {
    const double most = kStep * std::ranges::max(widths);
    for (double& width : widths) width = std::min(width, most);
  }
}

}  // namespace

struct TableFlow::Layout {
  Orientation orientation = Orientation::kUpright;
  double size = 0;
  std::vector<double> widths{};

  Font FontFor(std::size_t column, bool is_bold) const {
    return {.size = size,
            .bold = is_bold,
            .wrap_width = widths[column] - 2 * kCellPadding * size + 1,
            .is_flush_left = true};
  }
};

TableFlow::Layout TableFlow::LayOut(const Table& table) {
  constexpr double kSample = 10;
  constexpr double kLongestHeading = 8;
  constexpr std::size_t kManyColumns = 9;
  std::vector<double> ems;
  for (std::size_t i = 0; i < table.columns.size(); ++i) {
    // A long heading wraps.
    double width = std::min(kLongestHeading * kSample,
                            paper_.Measure(table.columns[i].heading, {kSample, true}).width);
    for (const auto& row : table.rows)
      width = std::max(width, paper_.Measure(row[i], {kSample, true}).width);
    ems.push_back(width / kSample + 2 * kCellPadding);
  }
  const bool is_wide =
      ems.size() >= kManyColumns && kSmallestSize * Sum(ems) > RoomAcross(Orientation::kUpright);
  Layout layout = {is_wide ? Orientation::kSideways : Orientation::kUpright};
  const double room = RoomAcross(layout.orientation);
  // Somewhat smaller type is worth it, if the table then fits on one page.
  const double height = PageBox(layout.orientation).height() - 2 * kMargin - kTitlesHeight;
  const double for_one_page = height / (kRowHeight * static_cast<double>(table.rows.size() + 2));
  const double largest = for_one_page > 0.6 * largest_size_ ? std::min(largest_size_, for_one_page)
                                                            : 0.8 * largest_size_;
  const double smallest = is_wide ? 0.75 * kSmallestSize : kSmallestSize;
  layout.size = std::floor(4 * std::max(smallest, std::min(largest, room / Sum(ems)))) / 4;
  for (const double em : ems) layout.widths.push_back(em * layout.size);
  Narrow(layout.widths, room);
  // A few narrow columns are easier to follow close together than across the page.
  const double stretch = std::min(room / Sum(layout.widths), 1.8);
  for (double& width : layout.widths) width *= stretch;
  return layout;
}

void TableFlow::Begin(const std::string& heading, Orientation orientation, double height) {
  if (orientation != orientation_ || kHeadingHeight + height > rest_.height()) {
    orientation_ = orientation;
    rest_ = paper_.NewTitledPage(orientation, title_, heading);
    return;
  }
  paper_.Line(heading, {13},
              {rest_.left, rest_.top + 16, rest_.right, rest_.top + kHeadingHeight - 4},
              Align::kLeft, kFaintInk);
  rest_.top += kHeadingHeight;
}

double TableFlow::HeightOf(std::span<const std::string> cells, const Layout& layout) {
  double tallest = 0;
  for (std::size_t i = 0; i < cells.size(); ++i)
    tallest =
        std::max(tallest, paper_.Measure(cells[i], layout.FontFor(i, /*is_bold=*/true)).height);
  return std::max(kRowHeight * layout.size, tallest + 0.6 * layout.size);
}

// The headings are row 0.
void TableFlow::AddRow(std::span<const std::string> cells, const Table& table, const Layout& layout,
                       int number) {
  const Box row = {rest_.left, rest_.top, rest_.left + Sum(layout.widths),
                   rest_.top + HeightOf(cells, layout)};
  if (number > 0 && number % 2 == 0) paper_.canvas().Rectangle(row).Fill(kShade);
  const Colour colour = number == 0 ? kFaintInk : kInk;
  double left = row.left;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const double padding = kCellPadding * layout.size;
    const Box cell = {left + padding, row.top, left + layout.widths[i] - padding, row.bottom};
    const Font font = layout.FontFor(i, number == 0 || table.columns[i].is_name);
    if (table.columns[i].numeric &&
        paper_.Measure(cells[i], font).height < kRowHeight * layout.size) {
      paper_.Line(cells[i], {font.size, font.bold}, cell, Align::kRight, colour);
    } else {
      const double top = CentreOf(cell).y - paper_.Measure(cells[i], font).height / 2;
      paper_.canvas().Text(cells[i], font, {cell.left, top}, colour);
    }
    // Otherwise Black's points would seem to be White's.
    if (table.columns[i].is_name && i > 1)
      paper_.canvas().Line({left, row.top}, {left, row.bottom}).Stroke({kInk, 0.8});
    left += layout.widths[i];
  }
  paper_.canvas()
      .Line({row.left, row.bottom}, {row.right, row.bottom})
      .Stroke(number == 0 ? paint::Pen{kInk, 1} : paint::Pen{kRule, 0.3});
  rest_.top = row.bottom;
}

void TableFlow::AddNote(const std::string& note, const std::string& heading) {
  constexpr double kGap = 7;
  const Font font = {.size = 8.5, .wrap_width = RoomAcross(orientation_), .is_flush_left = true};
  const double height = kGap + paper_.Measure(note, font).height;
  // The margin has room for a line or two, which saves a page.
  if (height > rest_.height() + kMargin / 2)
    rest_ = paper_.NewTitledPage(orientation_, title_, heading);
  paper_.canvas().Text(note, font, {rest_.left, rest_.top + kGap}, kFaintInk);
  rest_.top += height;
}

void TableFlow::Add(const Section& section) {
  const Table& table = section.table;
  const Layout layout = LayOut(table);
  std::vector<std::string> headings(table.columns.size());
  std::ranges::transform(table.columns, headings.begin(), &Table::Column::heading);
  double height = HeightOf(headings, layout);
  for (const auto& row : table.rows) height += HeightOf(row, layout);
  Begin(section.title, layout.orientation, height);
  for (int number = 0; const auto& row : table.rows) {
    if (number > 0 && HeightOf(row, layout) > rest_.height()) {
      rest_ = paper_.NewTitledPage(orientation_, title_, section.title);
      number = 0;
    }
    if (number == 0) AddRow(headings, table, layout, 0);
    AddRow(row, table, layout, ++number);
  }
  for (const std::string& note : section.notes) AddNote(note, section.title);
}

Box TableFlow::Reserve(const std::string& heading, double height) {
  Begin(heading, Orientation::kUpright, height);
  const Box room = {rest_.left, rest_.top, rest_.right, rest_.top + height};
  rest_.top = room.bottom;
  return room;
}

}  // namespace bokgi::paper
