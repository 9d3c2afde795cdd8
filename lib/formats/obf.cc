// Othello positions, one a line: 64 cells, the side to move, and scores for its moves. Those become
// variations of one move each. Edax puts the moves that were played from it there instead.
#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "core/base/message.h"
#include "core/base/numbers.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"
#include "core/io/charset.h"
#include "formats/features.h"
#include "formats/format.h"
#include "formats/move_tree.h"
#include "formats/othello_cells.h"
#include "formats/source.h"
#include "formats/transcript/move_text.h"
#include "formats/turns.h"
#include "games/othello/board.h"
#include "games/othello/position.h"
#include "records/notation/notation.h"
#include "records/notation/words.h"
#include "records/record/builder.h"
#include "records/record/codes.h"
#include "records/record/entry.h"
#include "records/referee/verdict.h"

namespace bokgi {
namespace obf {
namespace {

constexpr std::string_view kCellLetters = "XOxoBWbw*-.";

bool IsPosition(std::string_view line) {
  return Narrowed(line.substr(0, 256)).substr(0, 66).append(" ").find_first_not_of(kCellLetters) >=
         othello::kSquares;
}

// "G8:+18"
bool ReadScore(std::string_view field, Builder& builder) {
  const std::optional<Point> point = ParsePoint(Trim(TakeUntil(field, ':')));
  const std::optional<double> score = ParseDouble(Trim(field));
  if (!point || !score) return false;
  builder.Branch();
  builder.Add(*point);
  builder.note().set_evaluation(*score);
  builder.GoTo({});
  return true;
}

void ReadLine(std::string_view line, Entry& entry) {
  std::string_view rest = line;
  std::string cells = Narrowed(TakeUntil(rest, ';'));
  std::erase_if(cells, IsSpace);
  if (cells.size() != othello::kSquares + 1 ||
      cells.find_first_not_of(kCellLetters) != std::string::npos) {
    return entry.Lose(Code::kSyntax,
                      CannotRead(line, Say("64 cells of X, O and -, then the side to move",
                                           "X, O, -로 적은 64칸과 둘 차례")));
  }
  entry.record.set_game(v1::GAME_OTHELLO);
  if (Contains("OoWw", cells.substr(othello::kSquares))) entry.record.set_first(v1::SIDE_WHITE);
  ReadCells(cells.substr(0, othello::kSquares), othello::kSize, entry.record);
  Builder builder(entry);
  const std::vector<std::string_view> fields = Split(rest, ';');
  const auto is_moves = [](std::string_view field) { return CountBarePoints(Narrowed(field)) > 0; };
  // Several such fields are a list of best moves, and not a line of play.
  const bool has_line = std::ranges::count_if(fields, is_moves) == 1;
  for (const std::string_view field : fields) {
    if (!has_line || !is_moves(field)) continue;
    notation::ReadMoves(Narrowed(field), builder);
    builder.GoTo({});
  }
  for (const std::string_view field : fields) {
    if ((!has_line || !is_moves(field)) && !ReadScore(Narrowed(field), builder))
      builder.AddComment(Trim(field));
  }
}

// As a position that has lost some of its cells does.
bool LooksLikeCells(std::string_view line) {
  constexpr std::size_t kFewest = 16;
  const std::string_view cells = line.substr(0, line.find_first_not_of(kCellLetters));
  return cells.size() >= kFewest && cells.find_first_of("XOxoBWbw") != std::string_view::npos;
}

bool IsComment(std::string_view line) {
  return FirstLine(line).empty() || Trim(line).starts_with('%');
}

bool Recognises(Source& source) {
  std::string_view head = source.text().Ahead();
  for (int others = 0; !head.empty() && others < 2;) {
    const std::string_view line = Trim(TakeUntil(head, '\n'));
    // A rule of dashes is no position.
    if (IsPosition(line) && line.substr(0, 192).find_first_not_of("-.* ") < 192) return true;
    if (!IsComment(line)) ++others;
  }
  return false;
}

void Read(Source& source) {
  GameTexts texts(source, Composing(ReadLine));
  while (const auto line = source.text().NextLine()) {
    if (!source.wants_more()) break;
    const bool is_title =
        !texts.has_any() && !IsPosition(Trim(*line)) && line->size() < othello::kSquares;
    if (IsComment(*line)) continue;
    if (is_title && !LooksLikeCells(*line)) continue;
    texts.Start(source.text().line());
    texts.Append(Trim(*line));
  }
  texts.Finish();
}

class ObfWriter final : public Writer {
 public:
  using Writer::Writer;

  Features Encode(const Record& record, const Verdict& verdict, std::string& out) const override {
    if (!Turns(record).is_following() || !record.foreign_rules().empty())
      return {Feature::kWholeGame};
    const std::vector<MoveNode> tree = MoveTreeOf(record);
    othello::Position position(StartingDiscs(record), FirstSide(record));
    int at = 0;
    for (int moves = 0; moves < verdict.moves && tree[at].next != 0;) {
      at = tree[at].next;
      if (tree[at].kind != MoveNode::Kind::kMove) continue;
      position.Play(othello::BitOf(tree[at].point));
      ++moves;
    }
    for (int square = 0; square < othello::kSquares; ++square)
      out += "-XO"[(position.discs().black >> square & 1U) +
                   2 * (position.discs().white >> square & 1U)];
    out += (at == 0 ? FirstSide(record) : position.next()) == Side::kBlack ? " X;" : " O;";
    int scored = 0;
    for (const int index : tree[at].variations) {
      const MoveNode& move = tree[index];
      if (move.kind != MoveNode::Kind::kMove || move.note == nullptr ||
          !move.note->has_evaluation())
        continue;
      out += fmt::format(" {}:{:+};", Upper(ToString(move.point)), move.note->evaluation());
      scored += move.next == 0 ? 1 : 0;
    }
    out += '\n';
    Features lost;
    lost.Add(Feature::kEarlierMoves, record.moves_size() > 0);
    lost.Add(Feature::kVariations, scored < record.variations_size());
    return lost;
  }
};

}  // namespace

}  // namespace obf

const Format kObfFormat = {
    .name = "obf",
    .extensions = "obf",
    .recognise = obf::Recognises,
    .read = obf::Read,
    .make_writer = MakeWriter<obf::ObfWriter>,
    .only_game = Game::kOthello,
    .keeps = {Feature::kSetup, Feature::kVariations, Feature::kEvaluations},
};

}  // namespace bokgi
