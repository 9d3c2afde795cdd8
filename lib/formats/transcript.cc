// One game a line: Othello's transcripts (f5d6c3) and Omok's pos strings (h8i9j10). Words before
// the moves name the game; a result or a remark may follow them.
#include "formats/transcript.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "formats/assumptions.h"
#include "formats/features.h"
#include "formats/format.h"
#include "formats/move_tree.h"
#include "formats/source.h"
#include "formats/tags.h"
#include "formats/turns.h"
#include "othello/board.h"
#include "othello/position.h"
#include "record/builder.h"
#include "record/notation/notation.h"
#include "record/notation/result.h"
#include "record/notation/words.h"
#include "record/omok_referee.h"
#include "record/verdict.h"
#include "text/charset.h"
#include "text/message.h"
#include "text/numbers.h"
#include "text/strings.h"
#include "text/unicode.h"

namespace bokgi {

int CountBarePoints(std::string_view text) {
  int points = 0;
  while (!text.empty()) {
    if (notation::TakePoint(text)) {
      ++points;
    } else if (std::string_view rest = text; TakeDigits(rest), TakePrefix(rest, ".")) {
      text = rest;
    } else if (IsSpace(text[0]) || text[0] == ',') {
      text.remove_prefix(1);
    } else if (!TakePrefix(text, "--") && !TakePrefix(text, "pass")) {
      return 0;
    }
  }
  return points;
}

namespace transcript {
namespace {

struct Parts {
  std::string_view before{};
  std::string_view moves{};
  std::string_view after{};
  int points = 0;
};

// A word that begins like a run of moves is one, even if it goes wrong later.
int PointsAtFront(std::string_view word) {
  if (const int points = CountBarePoints(word); points > 0) return points;
  int points = 0;
  while (notation::TakePoint(word)) ++points;
  return points >= 2 ? points : 0;
}

// A slip among the moves has to be reported, and not kept as a remark.
bool IsRemark(std::string_view text) {
  const std::string_view word = TakeWord(text);
  if (notation::ParseScore(word) || notation::ParseWinner(word) || word.starts_with('#'))
    return true;
  return word.size() > 2 && !notation::ParseAction(word) &&
         word.find_first_of("0123456789{}()[]@") == std::string_view::npos;
}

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

// Returns false at a move that Othello does not allow.
bool PlayOut(std::string_view moves, othello::Position& position) {
  while (!moves.empty()) {
    const std::optional<Point> point = notation::TakePoint(moves);
    if (!point) moves.remove_prefix(1);
    if (point && !position.IsLegal(*point)) return false;
    if (point) position.Play(othello::BitOf(*point));
  }
  return true;
}

// An opening of Omok in a corner can look like Othello, and so can a slip in Othello like Omok.
std::optional<Game> UsualGameIn(std::string_view head) {
  int balance = 0;
  for (const std::string_view line : Split(head.substr(0, 4096), '\n')) {
    Entry entry;
    if (CountBarePoints(line) == 0) continue;
    notation::Read(line, std::nullopt, entry);
    balance += entry.record.game() == v1::GAME_OMOK ? 1 : -1;
  }
  if (balance == 0) return std::nullopt;
  return balance > 0 ? Game::kOmok : Game::kOthello;
}

void ReadGame(std::string_view text, ReadOptions options, std::optional<Game> usual, Entry& entry) {
  const std::string narrow = Narrowed(text);
  Parts parts = PartsOf(narrow);
  if (parts.points == 0)
    return entry.Lose(Code::kSyntax,
                      CannotRead(Trim(text), Say("moves such as f5d6c3", "f5d6c3 같은 수순")));
  if (othello::Position start;
      usual == Game::kOmok && !options.game && !PlayOut(parts.moves, start))
    options.game = Game::kOmok;
  notation::Read(parts.moves, options.game, entry);
  AssumeForBarePoints(options, entry.record);
  if (!options.game && usual == Game::kOthello && entry.record.game() == v1::GAME_OMOK) {
    entry.Report(Code::kAssumed, Say("among lines of Othello this one is read as Omok; if it is a "
                                     "slip, --game othello shows where",
                                     "오델로 수순들 사이에서 이 줄만 오목으로 읽었습니다. 오타라면 "
                                     "--game othello로 찾을 수 있습니다"));
  }
  if (parts.before.find_first_not_of("0123456789.)") == std::string_view::npos) parts.before = {};
  while (parts.before.ends_with(':') || parts.before.ends_with('=')) parts.before.remove_suffix(1);
  entry.record.set_event(std::string(Trim(parts.before)));
  if (!notation::ReadResult(parts.after, entry.record) && !parts.after.empty()) {
    Builder builder(entry);
    builder.GoTo({0, entry.record.moves_size()});
    builder.AddComment(parts.after);
  }
}

// By its move number, or because it is no game of Othello but the rest of one.
bool Continues(std::string_view line, std::string_view before) {
  std::string_view rest = line;
  const auto number = ParseInteger(TakeDigits(rest));
  // A list of games is numbered too, but has its moves run together.
  const auto is_run = [](std::string_view word) { return CountBarePoints(word) > 1; };
  if (number > 1 && rest.starts_with('.') && Trim(before).starts_with("1."))
    return std::ranges::none_of(Words(rest), is_run) &&
           (CountBarePoints(rest) <= 2 || Contains(rest.substr(1), "."));
  constexpr std::size_t kTelling = 12;
  othello::Position start;
  othello::Position so_far;
  return !PlayOut(line.substr(0, kTelling), start) && CountBarePoints(line) > 0 &&
         PlayOut(PartsOf(before).moves, so_far) && PlayOut(line, so_far);
}

bool IsGameLine(std::string_view line) {
  const std::string narrow = Narrowed(line.substr(0, 4096));
  const Parts parts = PartsOf(narrow);
  if (parts.before.empty() && parts.after.empty() && CountBarePoints(parts.moves) > 0) return true;
  return parts.points >= 3 && 6 * static_cast<std::size_t>(parts.points) >= parts.moves.size();
}

bool Recognises(Source& source) {
  constexpr int kLinesLookedAt = 40;
  int games = 0;
  int others = 0;
  for (std::string_view head = source.text().Ahead();
       !head.empty() && games + others < kLinesLookedAt;) {
    const std::string_view line = FirstLine(TakeUntil(head, '\n'));
    if (line.starts_with("```")) return false;
    if (!line.empty()) ++(IsGameLine(line) ? games : others);
  }
  return games > 0 && games + 1 >= others;
}

void Read(Source& source) {
  Pieces pieces(source,
                Composing([options = source.options(), usual = UsualGameIn(source.text().Ahead())](
                              std::string_view text, Entry& entry) {
                  ReadGame(text, options, usual, entry);
                }));
  while (const auto whole = source.text().NextLine()) {
    const std::string_view line = FirstLine(*whole);
    if (line.empty() || (!pieces.has_any() && PartsOf(Narrowed(line)).points == 0)) continue;
    if (!pieces.has_any() || !Continues(Narrowed(line), pieces.last())) {
      if (!source.wants_more()) break;
      pieces.Start(source.text().line());
    }
    pieces.AppendLine(line);
  }
  pieces.Finish();
}

class TranscriptWriter final : public Writer {
 public:
  using Writer::Writer;

  Features Encode(const Record& record, const Verdict& verdict, std::string& out) const override {
    const bool is_omok = record.game() == v1::GAME_OMOK;
    const int size = is_omok ? OmokSize(record) : othello::kSize;
    const std::vector<Point> points = PlainMovesOf(record, size);
    if (points.empty() || (!is_omok && !Turns(record).is_following())) return {Feature::kWholeGame};
    int reach = 0;
    for (Point point : points) {
      if (is_omok && options().rows_from_top) point.row = size + 1 - point.row;
      reach = std::max({reach, point.column, point.row});
      out += ToString(point);
    }
    out += '\n';
    Features lost;
    lost.Add(Feature::kSize, is_omok && size != SizeForReach(reach));
    lost.Add(Feature::kSettings, NeedsFoulsSetting(verdict));
    lost.Add(Feature::kUnread, HasPointBeyond(record, size));
    return lost;
  }
};

}  // namespace

}  // namespace transcript

const Format kTranscriptFormat = {
    .name = "transcript",
    .extensions = "moves|xot|pos-string|posstring",
    .recognise = transcript::Recognises,
    .read = transcript::Read,
    .make_writer = MakeWriter<transcript::TranscriptWriter>,
    .keeps = {},
};

}  // namespace bokgi
