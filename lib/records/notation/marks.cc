#include "records/notation/marks.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "core/base/strings.h"
#include "core/base/unicode.h"
#include "records/notation/escape.h"
#include "records/notation/words.h"
#include "records/record/bounds.h"

namespace bokgi::notation {
namespace {

std::string_view PeekWord(std::string_view text) { return TakeWord(text); }

// "a1:h2" or "a1..h2" is the rectangle between those corners. Empty for any other word.
std::vector<Point> PointsOfRange(std::string_view word) {
  const std::string_view separator = Contains(word, "..") ? ".." : ":";
  const std::size_t at = word.find(separator);
  if (at == std::string_view::npos) return {};
  const std::optional<Point> from = ParsePoint(word.substr(0, at));
  const std::optional<Point> to = ParsePoint(word.substr(at + separator.size()));
  if (!from || !to) return {};
  const auto [left, right] = std::minmax(from->column, to->column);
  const auto [low, high] = std::minmax(from->row, to->row);
  std::vector<Point> points;
  for (int row = low; row <= high; ++row) {
    for (int column = left; column <= right; ++column) points.push_back({column, row});
  }
  return points;
}

// A label's last word is always its text, and so is a capital: "label h8 A1 line".
bool StartsWithPlace(std::string_view text) {
  const std::string_view word = TakeWord(text);
  if (text.empty() || Lower(word) != word) return false;
  return ParsePoint(word) || ParsePair(word) || !PointsOfRange(word).empty();
}

bool TakeColour(std::string_view& text, MarkColour& colour) {
  const std::optional<MarkColour> named = ParseColour(Narrowed(PeekWord(text)));
  if (!named) return false;
  TakeWord(text);
  colour = *named;
  return true;
}

void AddPlaces(std::string_view word, std::vector<Mark>& marks) {
  RequireFewParts(marks.size());
  const std::vector<Point> range = PointsOfRange(word);
  if (range.empty()) marks.push_back({.at = UnescapeWord(word)});
  for (const Point point : range) marks.push_back({.at = ToString(point)});
}

std::vector<Mark> LabelsIn(std::string_view text) {
  std::vector<Mark> marks;
  while (!text.empty() && (marks.empty() || StartsWithPlace(text)))
    AddPlaces(TakeWord(text), marks);
  RequireFewParts(marks.size() * text.size());
  for (Mark& mark : marks) mark.text = Unescape(text);
  return marks;
}

std::vector<Mark> ShapesIn(std::string_view text, Shape shape, MarkColour& colour) {
  std::vector<Mark> marks;
  while (!text.empty()) {
    if (TakeColour(text, colour)) continue;
    const std::string_view place = TakeWord(text);
    if (!JoinsTwoPlaces(shape)) {
      AddPlaces(place, marks);
      continue;
    }
    if (text.empty()) return {};
    RequireFewParts(marks.size());
    marks.push_back({.at = UnescapeWord(place), .to = UnescapeWord(TakeWord(text))});
  }
  return marks;
}

std::string EscapePlace(std::string_view place) {
  const bool means_more = ParseColour(Narrowed(place)) || !PointsOfRange(place).empty();
  return means_more ? EscapeAsLiteral(place, "] ") : EscapeWord(place);
}

}  // namespace

std::vector<Mark> ParseMarks(std::string_view text) {
  MarkColour colour = MarkColour::kPlain;
  TakeColour(text, colour);
  const std::optional<Shape> shape = ParseShape(Narrowed(TakeWord(text)));
  if (!shape) return {};
  TakeColour(text, colour);
  std::vector<Mark> marks =
      shape == Shape::kLabel ? LabelsIn(text) : ShapesIn(text, *shape, colour);
  for (Mark& mark : marks) {
    mark.shape = *shape;
    mark.colour = colour;
  }
  return marks;
}

std::string WriteMark(Shape shape, const v1::Mark& mark) {
  std::string text = fmt::format("{} {}", Spell(shape), EscapePlace(mark.at()));
  if (const MarkColour colour = ColourOf(mark); colour != MarkColour::kPlain)
    text = fmt::format("{} {}", Spell(colour), text);
  if (JoinsTwoPlaces(shape)) text += ' ' + EscapePlace(mark.to());
  if (shape != Shape::kLabel || mark.text().empty()) return text;
  return text + ' ' +
         (StartsWithPlace(mark.text()) ? EscapeAsLiteral(mark.text(), "]")
                                       : Escape(mark.text(), "]"));
}

}  // namespace bokgi::notation
