#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/base/message.h"
#include "core/base/numbers.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"
#include "formats/assumptions.h"
#include "formats/othello_cells.h"
#include "formats/sgf/result_property.h"
#include "formats/sgf/sgf.h"
#include "formats/sgf/syntax.h"
#include "formats/tags.h"
#include "formats/turns.h"
#include "games/othello/board.h"
#include "records/notation/escape.h"
#include "records/notation/keys.h"
#include "records/notation/result/result.h"
#include "records/notation/words.h"
#include "records/record/board_setup.h"
#include "records/record/bounds.h"
#include "records/record/builder.h"
#include "records/record/codes.h"
#include "records/record/entry.h"

namespace bokgi::sgf {
namespace {

// Those that describe the whole game, in whichever of its first nodes they stand.
constexpr std::string_view kGameKeys = "AN|AP|BR|BT|CP|GC|GN|HA|KM|ON|OT|PC|SO|ST|TM|US|WR|WT";

std::string SimpleText(std::string_view value) {
  std::string text = Unescape(value);
  std::ranges::replace_if(text, IsSpace, ' ');
  return std::string(Trim(text));
}

std::string ValueOf(const Token& node, std::string_view key) {
  const auto found = std::ranges::find(node.properties, key, &Property::key);
  return found == node.properties.end() ? "" : Narrowed(SimpleText(found->values.front()));
}

class GameReader {
 public:
  GameReader(const ReadOptions& options, Entry& entry)
      : options_(options),
        entry_(entry),
        record_(entry.record),
        moves_(entry),
        builder_(moves_.builder()) {}

  void Read(std::string_view text) {
    Scanner scanner(text, entry_.line, Escapes::kBackslash);
    for (Token token = scanner.Next(); token.kind != Token::Kind::kEnd && !entry_.lost;
         token = scanner.Next()) {
      builder_.SetSourceLine(token.line);
      if (token.kind == Token::Kind::kOpen) Open();
      if (token.kind == Token::Kind::kClose && !trees_.empty()) trees_.pop_back();
      if (token.kind == Token::Kind::kNode) ReadNode(token);
      if (token.kind == Token::Kind::kStray)
        AddUnread(token.stray, Say("a node such as ;B[hh]", ";B[hh] 같은 노드"));
    }
    if (entry_.lost) return;
    if (!has_root_)
      return entry_.Lose(Code::kSyntax, Say("the ( ) hold no node", "( ) 안에 노드가 없습니다"));
    if (!trees_.empty())
      builder_.AddUnread(
          "(", Say("this game's ( is never closed", "이 대국의 여는 괄호 (가 닫히지 않았습니다"));
    if (!result::Read(exact_result_, result::Author::kBokgi, entry_))
      ReadResult(game_info_["RE"], final_discs_, entry_);
    DropUsualSetup(record_);
    builder_.Finish();
  }

  bool needs_larger_board() const {
    return record_.game() == v1::GAME_OMOK && !has_size_ && !options_.size && reach_ > 15;
  }

 private:
  struct Tree {
    std::optional<TurnBuilder::Place> fork{};  // where its children begin
  };

  // A first child goes on with its parent's line, and each later one is a variation.
  void Open() {
    if (!trees_.empty()) {
      std::optional<TurnBuilder::Place>& fork = trees_.back().fork;
      if (fork) {
        moves_.GoTo(*fork);
        builder_.Branch();
      } else {
        fork = moves_.here();
      }
    }
    RequireFewParts(trees_.size());
    trees_.emplace_back();
  }

  bool is_at_start() const { return builder_.here().line == 0 && builder_.here().index == 0; }

  void AddUnread(std::string_view words, const Message& expected) {
    builder_.AddUnread(Trim(words), CannotRead(Trim(words), expected));
  }

  void ReadRoot(const Token& root) {
    const std::string number = ValueOf(root, "GM");
    std::optional<Game> game = options_.game == Game::kAlkkagi ? std::nullopt : options_.game;
    if (number == "2" || number == "4") game = number == "2" ? Game::kOthello : Game::kOmok;
    if (!game) {
      entry_.Lose(Code::kUnsupported,
                  Say("GM[{}] is neither Othello's 2 nor Omok's 4",
                      "GM[{}]은 오델로(2)도 오목(4)도 아닙니다", number.empty() ? "1" : number));
      entry_.Suggest(Remedy::kReadAsOmok);
      return;
    }
    record_.set_game(ToProto(*game));
    if (game == Game::kOmok) AssumeStudyFile(options_.size.value_or(15), record_);
    ReadSize(ValueOf(root, "SZ"), root.line);
    moves_.Restart();
  }

  void ReadSize(std::string_view text, std::int64_t line) {
    if (text.empty()) return;
    has_size_ = true;
    const auto [width, height] = SplitComposed(text);
    const auto size = ParseInteger<std::uint8_t>(height.value_or(width));
    if (!size)
      return entry_.KeepUnread(fmt::format("SZ[{}]", text),
                               CannotRead(text, Say("{}", "{}", "SZ[15]")), line);
    if (height.value_or(width) != width)
      record_.set_foreign_rules(fmt::format("{}x{}", width, *size));
    const bool is_omok = record_.game() == v1::GAME_OMOK;
    if (is_omok ? !options_.size : size != othello::kSize) record_.set_size(*size);
  }

  // "fe", or "f5" as Edax writes it.
  std::optional<Point> PointIn(std::string_view value) {
    const std::string text = Lower(Narrowed(Trim(value)));
    if (text.size() >= 2 && IsDigit(text[1])) return ParsePoint(text);
    if (text.size() != 2 || !IsLetter(text[0]) || !IsLetter(text[1])) return std::nullopt;
    const Point point{text[0] - 'a' + 1, text[1] - 'a' + 1};
    reach_ = std::max({reach_, point.column, point.row});
    return Flipped(point, record_);
  }

  // One, or the rectangle "aa:cc". Empty if it is neither.
  std::vector<Point> PointsIn(std::string_view value) {
    const auto [first, second] = SplitComposed(value);
    const std::optional<Point> a = PointIn(first);
    const std::optional<Point> b = second ? PointIn(*second) : a;
    std::vector<Point> points;
    if (!a || !b) return points;
    for (int column = std::min(a->column, b->column); column <= std::max(a->column, b->column);
         ++column) {
      for (int row = std::min(a->row, b->row); row <= std::max(a->row, b->row); ++row)
        points.push_back({column, row});
    }
    return points;
  }

  // The position first, then the move, then what is said about it.
  void ReadNode(const Token& node) {
    const bool is_root = !std::exchange(has_root_, true);
    if (is_root) ReadRoot(node);
    if (entry_.lost) return;
    std::vector<const Property*> moves;
    std::vector<const Property*> others;
    for (const Property& property : node.properties) {
      const bool is_read = (is_at_start() && (ReadSetup(property) || ReadFileProperty(property))) ||
                           ReadGameProperty(property, node.line);
      if (!is_read) (IsOneOf(property.key, "B|W|QPR|QSLW") ? moves : others).push_back(&property);
    }
    for (const Property* move : moves) ReadMove(*move, !others.empty());
    for (const Property* property : others) {
      for (const std::string_view value : property->values) {
        if (!ReadAnnotation(property->key, value))
          Keep(property->key, value, is_root && moves.empty(), node.line);
      }
    }
    if (builder_.here().line == 0) final_discs_ = moves_.turns().final_discs();
  }

  bool ReadSetup(const Property& property) {
    if (property.key == "PL") {
      if (IsOneOf(Trim(property.values.front()), "W|2")) record_.set_first(v1::SIDE_WHITE);
    } else if (IsOneOf(property.key, "AB|AW|AE")) {
      for (const std::string_view value : property.values) Place(property.key, value);
    } else {
      return false;
    }
    moves_.Restart();
    return true;
  }

  void Place(const std::string& key, std::string_view value) {
    v1::Setup& setup = *record_.mutable_setup();
    const std::vector<Point> points = PointsIn(value);
    if (points.empty() && !value.empty())
      entry_.KeepUnread(fmt::format("{}[{}]", key, value),
                        CannotRead(value, Say("{}", "{}", "AB[hh]")), entry_.line);
    RequireShort(List::kPieces, placed_ += points.size());
    for (const Point point : points) {
      auto& pieces = *setup.mutable_pieces();
      const auto old =
          std::ranges::find(pieces, point, [](const v1::Piece& piece) { return PointOf(piece); });
      if (old != pieces.end()) pieces.erase(old);
      if (key != "AE")
        AddPiece(setup, key == "AB" ? Side::kBlack : Side::kWhite, point.column, point.row);
    }
  }

  bool ReadFileProperty(const Property& property) {
    const bool is_late_size = property.key == "SZ" && !has_size_;
    if (is_late_size) ReadSize(Narrowed(SimpleText(property.values.front())), entry_.line);
    return IsOneOf(property.key, "FF|GM|CA|SZ");
  }

  // It may stand on any node. In a variation it is about another game with the same opening.
  bool ReadGameProperty(const Property& property, std::int64_t line) {
    const std::string& key = property.key;
    if (!IsOneOf(key, "PB|PW|EV|RO|DT|RE|RU")) return false;
    const std::string text = SimpleText(property.values.front());
    if (builder_.here().line != 0) {
      if (key == "RE")
        entry_.Report(
            Code::kDropped,
            Say("a variation has a result of its own, RE[{}], which is only kept as a tag",
                "변화에 따로 적힌 결과 RE[{}]는 태그로만 보관합니다", text),
            line);
      return false;
    }
    std::string& earlier = game_info_[key];
    const std::string first = earlier.empty() ? text : earlier;
    for (const std::string_view value : property.values)
      Compare(key, first, SimpleText(value), line);
    if (!earlier.empty() || text == "?") return true;
    earlier = text;
    if (key == "PB") record_.set_black(text);
    if (key == "PW") record_.set_white(text);
    if (key == "EV") record_.set_event(text);
    if (key == "RO") record_.set_round(text);
    if (key == "DT") ReadDate(text, record_);
    return key != "RU" || ReadRule(Narrowed(text));
  }

  void Compare(std::string_view key, std::string_view first, std::string_view later,
               std::int64_t line) {
    if (later.empty() || later == first) return;
    entry_.Report(
        Code::kContradiction,
        Say("{0}[{1}] differs from the earlier {0}[{2}], which counts",
            "{0}[{1}] 값이 앞의 {0}[{2}] 값과 다릅니다. 앞의 것을 씁니다", key, later, first),
        line);
  }

  // A name, or Gomocup's number.
  bool ReadRule(std::string_view text) {
    if (record_.game() != v1::GAME_OMOK) return false;
    if (text == "0") text = "freestyle";
    if (text == "1") text = "exact-five";
    if (text == "4") text = "renju";
    if (text == "8" || text == "9") text = "caro";
    if (text.empty() || notation::ReadKey("rule", text, record_)) return true;
    const bool is_gomoku = Contains(Lower(text), "gomoku");
    if (is_gomoku) record_.set_rule(v1::RULE_FREESTYLE);
    if (!options_.rule) {
      entry_.Report(
          Code::kAssumed,
          Say("the rule {} is taken to be {}", "모르는 규칙({})이라 {}로 봅니다", Quoted(text),
              is_gomoku ? Say("freestyle", "자유룰") : Say("Renju", "렌주룰")));
      entry_.Suggest(Remedy::kRule);
    }
    return false;
  }

  void ReadMove(const Property& property, bool is_annotated) {
    const std::string_view value = Trim(property.values.front());
    // Gomoku Quest keeps its opening stones in properties of its own.
    if (property.key.starts_with('Q')) {
      for (const std::string_view point : Split(value, ','))
        Move(property.key, point, moves_.turns().next());
      return;
    }
    const Side side = property.key == "B" ? Side::kBlack : Side::kWhite;
    const bool is_pass = value.empty() || IsOneOf(value, "pass|--") ||
                         (record_.size() < 20 && value == "tt") ||
                         (record_.game() == v1::GAME_OTHELLO && IsOneOf(value, "pa"));
    if (is_pass) {
      moves_.Pass(side, is_annotated);
    } else if (IsOneOf(value, "resign|resigns|resigned")) {
      builder_.Add(v1::ACTION_RESIGN, side);
    } else {
      Move(property.key, value, side);
    }
    if (property.values.size() > 1)
      AddUnread(fmt::format("[{}]", property.values[1]),
                Say("one point for each move", "한 수에 좌표 하나"));
  }

  void Move(std::string_view key, std::string_view value, Side side) {
    if (const std::optional<Point> point = PointIn(value)) return moves_.Move(*point, side);
    AddUnread(fmt::format("{}[{}]", key, value),
              Say("a point such as [fe] or [f5]", "[fe]나 [f5] 같은 좌표"));
  }

  bool ReadAnnotation(const std::string& key, std::string_view value) {
    if (key == "C") {
      builder_.AddComment(Unescape(value));
      return true;
    }
    if (key == kPrivateKey) return ReadPrivate(Unescape(value));
    if (const auto good_for_black = key == "V" ? ParseDouble(Trim(value)) : std::nullopt) {
      builder_.note().set_evaluation(moves_.turns().last() == Side::kBlack ? *good_for_black
                                                                           : 0 - *good_for_black);
      return true;
    }
    const auto mark = std::ranges::find(kMarkProperties, key, &MarkProperty::key);
    return mark != kMarkProperties.end() && ReadMark(mark->shape, value);
  }

  bool ReadMark(Shape shape, std::string_view value) {
    const auto [first, second] = SplitComposed(value);
    const bool joins = JoinsTwoPlaces(shape);
    const std::vector<Point> points = PointsIn(joins || shape == Shape::kLabel ? first : value);
    const std::optional<Point> to = joins ? PointIn(second.value_or("")) : std::nullopt;
    if (points.empty() || !std::ranges::all_of(points, HasName) || (joins && !to)) return false;
    for (const Point point : points) {
      builder_.AddMark({shape, ToString(point), to ? ToString(*to) : "",
                        shape == Shape::kLabel ? Unescape(second.value_or("")) : ""});
    }
    return true;
  }

  bool ReadPrivate(std::string_view value) {
    const std::string_view key = TakeUntil(value, ':');
    if (const auto time = key == "time" ? ParseMilliseconds(value) : std::nullopt) {
      builder_.SetTime(*time);
    } else if (key == "tag" || key == "note") {
      const std::string name = notation::Unescape(TakeUntil(value, ':'));
      AddTag(key == "tag" ? *record_.mutable_tags() : *builder_.note().mutable_tags(), name, value);
    } else if (key == "result") {
      exact_result_ = value;
    } else {
      return ReadSetting(key, value, record_);
    }
    return true;
  }

  void Keep(const std::string& key, std::string_view value, bool in_root, std::int64_t line) {
    const bool is_of_game = in_root || (is_at_start() && IsOneOf(key, kGameKeys));
    AddTag(is_of_game ? *record_.mutable_tags() : *builder_.note().mutable_tags(), key,
           Unescape(value));
    if (!IsOneOf(key, "AB|AW|AE") || std::exchange(has_late_setup_, true)) return;
    entry_.Report(Code::kUnsupported,
                  Say("{} changes the board in the course of a game, which is not followed",
                      "대국 도중에 판을 바꾸는 {} 속성은 반영하지 않습니다", key),
                  line);
  }

  const ReadOptions& options_;
  Entry& entry_;
  Record& record_;
  TurnBuilder moves_;
  Builder& builder_;
  std::vector<Tree> trees_;
  std::map<std::string, std::string> game_info_;
  std::string exact_result_;
  std::optional<BySide<int>> final_discs_;
  int reach_ = 0;  // of the farthest point, from the upper left
  std::size_t placed_ = 0;
  bool has_size_ = false;
  bool has_root_ = false;
  bool has_late_setup_ = false;
};

}  // namespace

void ReadGame(std::string_view text, const ReadOptions& options, Entry& entry) {
  GameReader reader(options, entry);
  reader.Read(text);
  if (!reader.needs_larger_board()) return;
  // Rows count from the top, so on a larger board every point has another name.
  ReadOptions larger = options;
  larger.size = 19;
  const std::int64_t line = entry.line;
  entry.Clear();
  entry.line = line;
  GameReader(larger, entry).Read(text);
}

}  // namespace bokgi::sgf
