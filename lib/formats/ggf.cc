// The Generic Game Format of the GGS server: one node of properties, with no escapes.
#include <fmt/chrono.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "core/base/message.h"
#include "core/base/numbers.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"
#include "core/io/charset.h"
#include "formats/ending.h"
#include "formats/features.h"
#include "formats/format.h"
#include "formats/move_tree.h"
#include "formats/othello_cells.h"
#include "formats/sgf/syntax.h"
#include "formats/source.h"
#include "formats/tags.h"
#include "formats/turns.h"
#include "games/othello/board.h"
#include "records/notation/keys.h"
#include "records/notation/words.h"
#include "records/record/builder.h"
#include "records/record/codes.h"
#include "records/record/entry.h"
#include "records/referee/verdict.h"

namespace bokgi {
namespace ggf {
namespace {

constexpr std::int64_t kDisc = 1'000'000;
// In place of a result, from Edax.
constexpr std::int64_t kUnfinished = -127 * kDisc;
constexpr std::string_view kTakenKeys = "GM|PB|PW|EV|RO|DT|TY|RE|BO|KM|B|W";

struct ReasonLetter {
  std::string_view letter;
  std::string_view reason;
};
constexpr auto kReasons =
    std::to_array<ReasonLetter>({{"r", "resign"}, {"t", "timeout"}, {"s", "agreed"}});

class GameReader {
 public:
  explicit GameReader(Entry& entry) : entry_(entry), record_(entry.record), moves_(entry) {}

  void Read(std::string_view text) {
    record_.set_game(v1::GAME_OTHELLO);
    moves_.Restart();
    sgf::Scanner scanner(text, entry_.line, sgf::Escapes::kNone);
    bool is_closed = false;
    for (sgf::Token token = scanner.Next(); token.kind != sgf::Token::Kind::kEnd;
         token = scanner.Next()) {
      moves_.builder().SetSourceLine(token.line);
      is_closed = token.kind == sgf::Token::Kind::kClose;
      if (token.kind == sgf::Token::Kind::kStray) AddUnread(token.stray);
      for (const sgf::Property& property : token.properties) {
        for (const std::string_view value : property.values)
          ReadProperty(property.key, Trim(value));
      }
    }
    if (!is_closed)
      moves_.builder().AddUnread(
          "(;", Say("this game has no closing ;)", "이 대국을 닫는 ;)가 없습니다"));
    ReadResult();
  }

 private:
  void AddUnread(std::string_view words) {
    moves_.builder().AddUnread(
        words, CannotRead(words, Say("a move such as B[f5/1.5/2.0]", "B[f5/1.5/2.0] 같은 수")));
  }

  void KeepUnread(std::string_view key, std::string_view value, std::string_view example) {
    const std::string words = fmt::format("{}[{}]", key, value);
    entry_.KeepUnread(words, CannotRead(words, Say("{}", "{}", example)), entry_.line);
  }

  void ReadProperty(const std::string& key, std::string_view value) {
    if (key == "B" || key == "W") return ReadMove(key, Narrowed(value));
    if (key == "BO") return ReadBoard(Narrowed(value));
    if (key == "DT") return ReadTime(value);
    if (value.empty() || value == "?") return;
    if (IsOneOf(key, "PB|PW|RE|KM") && Contradicts(key, value)) return;
    if (key == "GM") {
      if (!IsOneOf(value, "othello|reversi")) record_.set_foreign_rules(std::string(value));
    } else if (key == "PB" || key == "PW") {
      (key == "PB" ? record_.mutable_black() : record_.mutable_white())->assign(value);
    } else if (key == "EV" || key == "RO") {
      (key == "EV" ? record_.mutable_event() : record_.mutable_round())->assign(value);
    } else if (key == "RE") {
      result_ = Narrowed(value);
    } else if (key == "KM") {
      if (!notation::ReadKey("komi", value, record_)) KeepUnread(key, value, "KM[-0.5]");
    } else if (key == "TY") {
      ReadType(value);
    } else {
      AddTag(*record_.mutable_tags(), key, value);
    }
  }

  bool Contradicts(const std::string& key, std::string_view value) {
    const std::string& first = said_.emplace(key, value).first->second;
    if (first == value) return false;
    entry_.Report(Code::kContradiction,
                  Say("{} is given both as {} and as {}; the first counts",
                      "{} 값이 {}, {} 두 가지로 적혀 있습니다. 앞의 것대로 읽습니다", key,
                      Quoted(first), Quoted(value)));
    return true;
  }

  // It is kept unless the board and the komi say all of it.
  void ReadType(std::string_view value) {
    if (Contains(value, "a")) record_.set_foreign_rules("anti");
    if (!IsOneOf(value, "8|8k|8r|8kr")) AddTag(*record_.mutable_tags(), "TY", value);
  }

  void ReadTime(std::string_view value) {
    const auto unix_seconds = value.size() > 8 ? ParseInteger<std::uint32_t>(value) : std::nullopt;
    if (!unix_seconds) return ReadDate(value, record_);
    ReadDate(fmt::format("{:%Y.%m.%d_%H:%M:%S}.GMT", fmt::gmtime(std::time_t{*unix_seconds})),
             record_);
  }

  // The size, the cells and the side to move.
  void ReadBoard(std::string_view value) {
    std::string_view rest = value;
    const auto size = ParseInteger<std::uint8_t>(TakeWord(rest));
    std::string cells = Upper(rest);
    std::erase_if(cells, IsSpace);
    // A board of another shape, such as the octagon 88, is unsupported whatever its cells are.
    if (size && size != othello::kSize) record_.set_size(*size);
    if (!size || cells.size() != std::size_t{*size} * *size + 1 ||
        cells.find_first_not_of("*XO-.") != std::string::npos) {
      if (!record_.has_size()) KeepUnread("BO", value, "BO[8 ... *]");
    } else {
      ReadCells(cells.substr(0, cells.size() - 1), *size, record_);
      if (cells.back() == 'O') record_.set_first(v1::SIDE_WHITE);
    }
    moves_.Restart();
  }

  // "f5", "f5/-2.5" or "f5/-2.5/1:02.5"
  void ReadMove(const std::string& key, std::string_view value) {
    std::string_view rest = value;
    const std::string_view square = Trim(TakeUntil(rest, '/'));
    const std::string_view evaluation_text = Trim(TakeUntil(rest, '/'));
    const std::string_view time_text = Trim(TakeUntil(rest, ','));
    const std::optional<double> evaluation = ParseDouble(evaluation_text);
    const std::optional<std::uint32_t> time = ParseClockTime(time_text);
    if ((!evaluation && !evaluation_text.empty()) || (!time && !time_text.empty())) {
      entry_.Report(Code::kDropped,
                    Say("the evaluation or the time in {} is no number, and is left out",
                        "{}의 평가값이나 시간이 숫자가 아니라서 뺐습니다", Quoted(value)));
    }
    const Side side = key == "B" ? Side::kBlack : Side::kWhite;
    const int before = record_.moves_size();
    if (IsOneOf(square, "pa|pass|ps|--")) {
      moves_.Pass(side, evaluation || time);
    } else if (const std::optional<Point> point = ParsePoint(square)) {
      moves_.Move(*point, side);
    } else {
      AddUnread(fmt::format("{}[{}]", key, value));
    }
    if (record_.moves_size() == before) return;
    if (evaluation) moves_.builder().note().set_evaluation(*evaluation);
    if (time) moves_.builder().SetTime(*time);
  }

  // Black's margin less the komi, and perhaps a reason.
  void ReadResult() {
    std::string_view letter = result_;
    const std::optional<std::int64_t> net = ParseMillionths(Trim(TakeUntil(letter, ':')));
    if (!net || std::abs(*net) > 10'000 * kDisc) {
      if (!result_.empty()) KeepUnread("RE", result_, "RE[+12.000], RE[-64:r]");
      return;
    }
    if (net == kUnfinished) return;
    const auto margin =
        static_cast<int>(std::lround(static_cast<double>(*net + record_.komi()) / kDisc));
    const auto reason = std::ranges::find(kReasons, letter, &ReasonLetter::letter);
    record_.set_reason(std::string(reason != kReasons.end() ? reason->reason : letter));
    // The server gives all discs for a game that is cut short, which is no score.
    const bool is_token = !letter.empty() && (std::abs(margin) == othello::kSquares || margin == 0);
    if (!is_token) DeclareMargin(margin, moves_.turns().final_discs(), record_);
    record_.set_winner(WinnerByMargin(*net));
  }

  Entry& entry_;
  Record& record_;
  TurnBuilder moves_;
  std::map<std::string, std::string> said_;
  std::string result_;
};

class GameWriter {
 public:
  GameWriter(const Record& record, std::string& out) : record_(record), out_(out) {}

  Features Write(const Verdict& verdict) {
    out_ += "(;GM[Othello]";
    Put("DT", DottedDate(record_.date()).value_or(record_.date()));
    Put("PB", record_.black());
    Put("PW", record_.white());
    Put("EV", record_.event());
    Put("RO", record_.round());
    WriteTags();
    if (record_.komi() != 0) Put("KM", FormatMillionths(record_.komi()));
    WriteResult(ScoredEndingOf(record_, verdict));
    lost_.Add(Feature::kScore, HasPartialScore(record_, verdict));
    WriteBoard();
    for (const MoveNode& node : MainLineOf(record_)) WriteMove(node);
    out_ += ";)\n";
    return lost_;
  }

 private:
  void Put(std::string_view key, std::string_view value) {
    if (value.empty()) return;
    std::string text(value);
    std::ranges::replace(text, '[', '(');
    std::ranges::replace(text, ']', ')');
    std::ranges::replace_if(text, IsSpace, ' ');
    lost_.Add(Feature::kCharacters, text != value);
    out_.append(key).append("[").append(text).append("]");
  }

  void WriteTags() {
    std::string type =
        fmt::format("{}{}{}{}", size(), record_.komi() != 0 ? "k" : "",
                    record_.has_setup() ? "r" : "", record_.foreign_rules() == "anti" ? "a" : "");
    lost_.Add(Feature::kRule,
              !IsOneOf(record_.foreign_rules(), "anti") && !record_.foreign_rules().empty());
    for (const v1::Tag& tag : record_.tags()) {
      const std::string_view key = KeyIn(Dialect::kGgf, tag.key());
      const bool is_identifier =
          key.size() == 2 && std::ranges::all_of(key, [](char c) { return c >= 'A' && c <= 'Z'; });
      if (key == "TY") {
        type = tag.value();
      } else if (key == "Time" && record_.date().size() == 10 && Contains(tag.value(), ":") &&
                 !Contains(tag.value(), "]")) {
        out_.insert(out_.find(']', out_.rfind("DT[")), "_" + tag.value());
      } else if (is_identifier && !IsOneOf(key, kTakenKeys)) {
        Put(key, tag.value());
      } else {
        lost_.Add(Feature::kTags);
      }
    }
    Put("TY", type);
  }

  void WriteResult(const Ending& ending) {
    if (ending.winner == v1::WINNER_UNSPECIFIED) return Put("RE", "?");
    const auto reason = std::ranges::find(kReasons, ending.reason, &ReasonLetter::reason);
    const bool has_letter = reason != kReasons.end();
    lost_.Add(Feature::kReason, !has_letter && !ending.reason.empty());
    // With no score, a margin of one says who won, and no reader takes it for a full board's.
    const int direction =
        (ending.winner == v1::WINNER_BLACK ? 1 : 0) - (ending.winner == v1::WINNER_WHITE ? 1 : 0);
    std::int64_t net = direction * kDisc * (has_letter ? othello::kSquares : 1);
    if (ending.score) {
      const std::int64_t scored =
          (ending.score->black - ending.score->white) * kDisc - record_.komi();
      if (WinnerByMargin(scored) == ending.winner) {
        net = scored;
      } else {
        lost_.Add(Feature::kScore);
      }
    }
    Put("RE", fmt::format("{:+.3f}{}{}", static_cast<double>(net) / kDisc, has_letter ? ":" : "",
                          has_letter ? reason->letter : ""));
  }

  int size() const {
    return record_.has_size() ? static_cast<int>(std::min(record_.size(), 26U)) : othello::kSize;
  }

  void WriteBoard() {
    std::string board = std::to_string(size());
    const std::string cells = CellsOf(record_, size(), '*');
    for (std::size_t row = 0; row < cells.size(); row += static_cast<std::size_t>(size()))
      board += " " + cells.substr(row, static_cast<std::size_t>(size()));
    Put("BO", board + (FirstSide(record_) == Side::kBlack ? " *" : " O"));
  }

  void WriteMove(const MoveNode& node) {
    const auto key = [](Side side) { return side == Side::kBlack ? "B" : "W"; };
    if (node.after_forced_pass) Put(key(Opponent(node.side)), "PA");
    std::string move = node.kind == MoveNode::Kind::kPass ? "PA" : Upper(ToString(node.point));
    const bool is_evaluated = node.note != nullptr && node.note->has_evaluation();
    if (is_evaluated || node.time_ms > 0U)
      move += "/" + (is_evaluated ? fmt::to_string(node.note->evaluation()) : "");
    if (node.time_ms > 0U) move += "/" + FormatMilliseconds(node.time_ms.value_or(0));
    Put(key(node.side), move);
  }

  const Record& record_;
  std::string& out_;
  Features lost_;
};

class GgfWriter final : public Writer {
 public:
  using Writer::Writer;

  Features Encode(const Record& record, const Verdict& verdict, std::string& out) const override {
    return GameWriter(record, out).Write(verdict);
  }
};

// Where SGF has a number for its game, GGF has a name.
bool Recognises(Source& source) {
  const std::string_view game = sgf::FirstGame(source.text().Ahead());
  const std::size_t at = game.find("GM[");
  return at != std::string_view::npos ? at + 3 < game.size() && IsLetter(game[at + 3])
                                      : Contains(game, "]BO[");
}

}  // namespace

}  // namespace ggf

const Format kGgfFormat = {
    .name = "ggf",
    .extensions = "ggf",
    .recognise = ggf::Recognises,
    .read =
        [](Source& source) {
          sgf::CutGames(source, sgf::Escapes::kNone, [](std::string_view text, Entry& entry) {
            ggf::GameReader(entry).Read(text);
          });
        },
    .make_writer = MakeWriter<ggf::GgfWriter>,
    .only_game = Game::kOthello,
    .keeps = {Feature::kNames, Feature::kEvent, Feature::kRound, Feature::kDate, Feature::kTags,
              Feature::kResult, Feature::kScore, Feature::kReason, Feature::kKomi, Feature::kRule,
              Feature::kSetup, Feature::kSides, Feature::kTimes, Feature::kEvaluations},
};

}  // namespace bokgi
