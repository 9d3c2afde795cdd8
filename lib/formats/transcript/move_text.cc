#include "formats/transcript/move_text.h"

#include <algorithm>
#include <cstddef>
#include <optional>

#include "core/base/strings.h"
#include "games/othello/board.h"
#include "records/notation/result/result.h"
#include "records/notation/words.h"

namespace bokgi {

int CountBarePoints(std::string_view text) {
  int points = 0;
  while (!text.empty()) {
    if (TakePoint(text)) {
      ++points;
    } else if (std::string_view rest = text; TakeDigits(rest), TakePrefix(rest, ".")) {
      text = rest;
    } else if (IsSpace(text[0]) || text[0] == ',') {
      text.remove_prefix(1);
    } else if (!notation::TakePass(text)) {
      return 0;
    }
  }
  return points;
}

namespace transcript {
namespace {

// A word that begins like a run of moves is one, even if it goes wrong later.
int PointsAtFront(std::string_view word) {
  if (const int points = CountBarePoints(word); points > 0) return points;
  int points = 0;
  while (TakePoint(word)) ++points;
  return points >= 2 ? points : 0;
}

// A typing error among the moves has to be reported, and not kept as a remark.
bool IsRemark(std::string_view text) {
  const std::string_view word = TakeWord(text);
  if (result::ParseScore(word) || result::ParseWinner(word) || word.starts_with('#')) return true;
  return word.size() > 2 && !notation::ParseAction(word) &&
         word.find_first_of("0123456789{}()[]@") == std::string_view::npos;
}

}  // namespace

Parts PartsOf(std::string_view line) {
  Parts parts;
  std::size_t first = line.size();
  std::size_t end = line.size();
  for (std::string_view rest = line; !rest.empty();) {
    const std::string_view word = TakeWord(rest);
    const auto at = static_cast<std::size_t>(word.data() - line.data());
    const int points = PointsAtFront(word);
    if (points > 0 || (parts.points == 0 && word == "1.")) first = std::min(first, at);
    if (points > 0) end = at + word.size();
    parts.points += points;
  }
  if (!IsRemark(line.substr(end)) || Contains(line.substr(first, end - first), "{"))
    end = line.size();
  return {Trim(line.substr(0, first)), line.substr(first, end - first), Trim(line.substr(end)),
          parts.points};
}

std::vector<Point> PointsIn(std::string_view moves) {
  std::vector<Point> points;
  while (!moves.empty()) {
    if (const std::optional<Point> point = TakePoint(moves)) {
      points.push_back(*point);
    } else {
      moves.remove_prefix(1);
    }
  }
  return points;
}

bool OpensLikeOthello(std::string_view moves) {
  for (; !moves.empty(); moves.remove_prefix(1)) {
    if (const std::optional<Point> point = TakePoint(moves))
      return othello::Position().IsLegal(*point);
  }
  return false;
}

bool PlayOut(std::string_view moves, othello::Position& position) {
  while (!moves.empty()) {
    const std::optional<Point> point = TakePoint(moves);
    if (!point) moves.remove_prefix(1);
    if (point && !position.IsLegal(*point)) return false;
    if (point) position.Play(othello::BitOf(*point));
  }
  return true;
}

}  // namespace transcript
bool TakeResultLabel(std::string_view& text) {
  std::string_view rest = text;
  if (!Contains(text, ":") || !IsOneOf(Trim(TakeUntil(rest, ':')), "result|결과")) return false;
  text = Trim(rest);
  return true;
}

}  // namespace bokgi
