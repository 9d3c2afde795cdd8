#include "formats/transcript/wrapping.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <vector>

#include "core/base/numbers.h"
#include "core/base/strings.h"
#include "formats/assumptions.h"
#include "formats/transcript/move_text.h"
#include "records/notation/notation.h"
#include "records/notation/result/result.h"
#include "records/record/entry.h"
#include "records/referee/verdict.h"

namespace bokgi::transcript {
namespace {

// No game of bare moves is longer, so what has to be replayed for each line has a bound.
constexpr std::size_t kLongestGame = 8192;

bool IsRun(std::string_view word) { return CountBarePoints(word) > 1; }

std::string_view LastLineOf(std::string_view text) {
  text = Trim(text);
  return text.substr(text.rfind('\n') + 1);
}

// The "12" of each "12." in the text.
std::vector<int> MoveNumbersIn(std::string_view text) {
  std::vector<int> numbers;
  for (std::string_view word : Words(text)) {
    const std::optional<int> number = ParseInteger(TakeDigits(word));
    if (number && word.starts_with('.')) numbers.push_back(*number);
  }
  return numbers;
}

// "...d6c" and "3d3...", or "...h1" and "0i9...".
bool CutsMove(std::string_view before, std::string_view line) {
  if (!IsDigit(line[0])) return false;
  const std::string_view last = LastLineOf(before);
  const std::string_view word = last.substr(last.rfind(' ') + 1);
  if (word.empty()) return false;
  std::string_view rest = line;
  const std::string_view first = TakeWord(rest);
  const std::string joined = std::string(word).append(first);
  if (IsLetter(word.back()))
    return CountBarePoints(joined) > 0 || IsRun(joined.substr(0, joined.size() - 1));
  return IsRun(word) && first.size() > 1 && IsLetter(first[1]) && CountBarePoints(joined) > 0;
}

// A list of games is numbered too, but each of its numbers has a whole game after it.
std::optional<bool> GoesOnByNumber(std::string_view before, std::string_view line) {
  const std::vector<int> numbers = MoveNumbersIn(line);
  if (numbers.empty()) return std::nullopt;
  const std::vector<int> earlier =
      MoveNumbersIn(before.substr(before.size() - std::min(before.size(), kLongestGame)));
  if (earlier.empty() || numbers.front() <= 1 || std::ranges::any_of(Words(line), IsRun))
    return false;
  return numbers.size() > 1 || earlier.size() > 1
             ? CountBarePoints(line) <= 2 * std::ssize(numbers) + 2
             : PartsOf(line).points <= 2;
}

bool IsOthelloOpening(std::string_view moves) {
  constexpr std::size_t kTelling = 12;
  othello::Position start;
  return PlayOut(moves.substr(0, kTelling), start);
}

bool OthelloGoesOn(std::string_view before, std::string_view moves) {
  const bool is_wrapped = Contains(Trim(before), "\n");
  const bool could_open = IsOthelloOpening(moves);
  if (could_open && !is_wrapped) return false;
  othello::Position position;
  // After a typing error the moves tell nothing, but a game that was wrapped up to here still is.
  if (!PlayOut(before, position)) return is_wrapped && (!could_open || PointsIn(moves).size() < 2);
  if (position.over()) return false;
  const std::vector<Point> points = PointsIn(moves);
  const bool follows = position.IsLegal(points.front());
  if (PlayOut(moves, position)) return true;
  // The line has a typing error in it, so only its first moves can say where it belongs.
  if (!is_wrapped) return follows && !OpensLikeOthello(moves);
  return follows || !OpensLikeOthello(moves);
}

bool IsOmokOver(std::string_view moves) {
  Entry entry;
  notation::Read(moves, Game::kOmok, entry);
  AssumeForBarePoints({}, entry.record);
  return Judge(entry.record).result.has_value();
}

// Any point may follow any other, so this goes by the shape of the lines. The games of a list have
// their moves run together, or begin at the centre, or at least share a point.
bool OmokGoesOn(std::string_view before, std::string_view moves) {
  constexpr std::size_t kNarrowestWrap = 40;
  constexpr std::size_t kLongestPoint = 3;
  const auto is_centre = [](Point it) { return it == Point{8, 8} || it == Point{10, 10}; };
  const std::vector<Point> earlier = PointsIn(before);
  const std::vector<Point> points = PointsIn(moves);
  const std::string_view last = LastLineOf(before);
  const bool is_column =
      CountBarePoints(last) <= 2 && points.size() <= 2 && !IsRun(TakeWord(moves));
  const bool is_spaced = std::ranges::none_of(Words(last), IsRun);
  // Text is wrapped at one width, so no line of a run is much longer than its first.
  const std::size_t first_width = Trim(before).substr(0, Trim(before).find('\n')).size();
  const bool is_wrapped_run = last.size() >= kNarrowestWrap &&
                              std::max(last.size(), moves.size()) <= first_width + kLongestPoint;
  const bool goes_outward =
      is_centre(earlier.front()) && !is_centre(points.front()) && (is_spaced || is_wrapped_run);
  const bool is_numbered = !MoveNumbersIn(before).empty() && points.size() <= 2;
  const bool is_full = is_spaced && last.size() >= kNarrowestWrap;
  return (is_column || goes_outward || is_numbered || is_full) &&
         std::ranges::find_first_of(points, earlier) == points.end() && !IsOmokOver(before);
}

bool GoesOn(std::string_view before, std::string_view line) {
  // Most lines of a list of Othello games end here.
  if (IsLetter(line[0]) && !Contains(line, ".") && IsOthelloOpening(line) &&
      CountBarePoints(line) > 0 && before.find('\n') + 1 == before.size() && before != "1.\n")
    return false;
  if (const std::optional<bool> by_number = GoesOnByNumber(before, line)) return *by_number;
  if (before.size() > kLongestGame) return false;
  const Parts so_far = PartsOf(before);
  const Parts next = PartsOf(line);
  if (!so_far.after.empty()) return false;
  if (so_far.points == 0) return Trim(before) == "1.";
  if (next.points == 0)
    return IsOneOf(line, "--|pa|pass") || TakeResultLabel(line) || result::Parse(line, {});
  if (!next.before.empty() && !IsOneOf(next.before, "--|pa|pass")) return false;
  return OpensLikeOthello(so_far.moves) ? OthelloGoesOn(so_far.moves, next.moves)
                                        : OmokGoesOn(so_far.moves, next.moves);
}

}  // namespace

Join JoinOf(std::string_view before, std::string_view line) {
  if (line.empty()) return Join::kNextLine;
  if (CutsMove(before, line)) return Join::kMidWord;
  if (!GoesOn(before, line)) return Join::kNewGame;
  const bool is_omok_run =
      IsRun(line) && !Contains(line, " ") && !OpensLikeOthello(PartsOf(before).moves);
  return is_omok_run ? Join::kPerhapsNextLine : Join::kNextLine;
}

}  // namespace bokgi::transcript
