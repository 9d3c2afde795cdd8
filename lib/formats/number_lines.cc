#include "formats/number_lines.h"

#include <algorithm>
#include <cstddef>

#include "core/base/limits.h"
#include "core/base/numbers.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"

namespace bokgi {
namespace {

constexpr std::size_t kLongestLine = 1'000;

std::vector<int> FiguresIn(std::string_view line) {
  std::string spaced = Narrowed(Trim(line));
  std::ranges::replace(spaced, ',', ' ');
  std::vector<int> figures;
  for (const std::string_view word : Words(spaced)) {
    const std::optional<int> figure = ParseInteger(word);
    if (!figure) return {};
    figures.push_back(*figure);
  }
  return figures;
}

NumberLine NumberLineOf(std::string_view text, std::int64_t number) {
  return {Composed(Trim(text)), number,
          text.size() > kLongestLine ? std::vector<int>() : FiguresIn(text)};
}

}  // namespace

Point PointFromTopLeft(int column, int row, int size) {
  constexpr int kFar = 1'000;
  return {std::clamp(column, -kFar, kFar) + 1, size - std::clamp(row, -kFar, kFar)};
}

std::vector<NumberLine> NumberLinesAhead(Source& source) {
  constexpr std::int64_t kLines = 8;
  std::string_view head = source.text().Ahead().substr(0, kLongestLine);
  std::vector<NumberLine> lines;
  while (!Trim(head).empty() && std::ssize(lines) < kLines)
    lines.push_back(NumberLineOf(TakeUntil(head, '\n'), std::ssize(lines) + 1));
  return lines;
}

std::optional<std::vector<NumberLine>> ReadNumberLines(Source& source) {
  std::vector<NumberLine> lines;
  std::size_t bytes = 0;
  while (const auto line = source.text().NextLine()) {
    bytes += line->size();
    if (lines.size() == limits::kListItems || bytes > limits::kGameBytes) {
      source.Report(Code::kLimit, GameTooLong());
      return std::nullopt;
    }
    lines.push_back(NumberLineOf(*line, source.text().line()));
  }
  while (!lines.empty() && lines.back().text.empty()) lines.pop_back();
  return lines;
}

}  // namespace bokgi
