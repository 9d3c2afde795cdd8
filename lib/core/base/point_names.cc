#include "core/base/point_names.h"

#include <cstddef>

#include "core/base/strings.h"

namespace bokgi {

std::optional<Point> TakePoint(std::string_view& text) {
  if (text.size() < 2 || !IsLetter(text[0]) || text[1] < '1' || text[1] > '9') return std::nullopt;
  Point point{Lower(text[0]) - 'a' + 1, text[1] - '0'};
  std::size_t length = 2;
  if (text.size() > 2 && IsDigit(text[2])) point.row = 10 * point.row + (text[length++] - '0');
  if (text.size() > length && IsDigit(text[length])) return std::nullopt;
  text.remove_prefix(length);
  return point;
}

std::optional<Point> ParsePoint(std::string_view text) {
  const std::optional<Point> point = TakePoint(text);
  return text.empty() ? point : std::nullopt;
}

}  // namespace bokgi
