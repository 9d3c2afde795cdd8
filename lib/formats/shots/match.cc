// The shots of one match as a watched game. What they say is for the referee to judge.
#include <algorithm>
#include <map>
#include <utility>

#include "core/base/json_value.h"
#include "core/base/limits.h"
#include "core/base/message.h"
#include "core/base/numbers.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"
#include "formats/shots/frame.h"
#include "formats/shots/shots.h"
#include "records/notation/escape.h"
#include "records/notation/keys.h"
#include "records/notation/notation.h"
#include "records/notation/result/result.h"
#include "records/record/alkkagi_settings.h"
#include "records/record/board_setup.h"
#include "records/record/builder.h"

namespace bokgi::shots {
namespace {

using alkkagi::Layout;

constexpr std::string_view kShotFields =
    "match|board|before|stone|velocity|pull|after|think|seconds|actions";
// Keys of the notation that the log's own fields decide. A game's server may have other uses for
// them.
constexpr std::string_view kDecidedKeys = "game|physics|setup|stones|size|rule|unread";

std::uint64_t MicrosecondsIn(const JsonValue* seconds) {
  if (seconds == nullptr) return 0;
  const std::optional<std::int64_t> microseconds = ParseMillionths(seconds->text);
  if (microseconds && *microseconds >= 0) return static_cast<std::uint64_t>(*microseconds);
  throw Error(Say("{} must be a number of seconds", "{} 값은 초 단위의 수여야 합니다",
                  Quoted(seconds->key)));
}

const JsonValue& Required(const JsonValue& shot, std::string_view name) {
  if (const JsonValue* field = shot.Find(name)) return *field;
  throw Error(Say("the shot has no \"{}\"", "이 수에 \"{}\" 항목이 없습니다", name));
}

class MatchOfShots {
 public:
  explicit MatchOfShots(Entry& entry) : entry_(entry), record_(entry.record), builder_(entry) {}

  void Read(std::span<const ShotText> shots) {
    entry_.line = shots.front().line;
    record_.set_game(v1::GAME_ALKKAGI);
    record_.set_physics(v1::PHYSICS_OBSERVED);
    for (const ShotText& shot : shots) {
      builder_.SetSourceLine(line_ = shot.line);
      JsonValue fields;
      ReadJson(shot.json, fields);
      try {
        ReadShot(fields);
      } catch (const OverLimit&) {
        throw;
      } catch (const Error& error) {
        builder_.AddUnread(shot.json, error.message());
      }
      for (const JsonValue& field : fields.items) ReadOtherField(field);
    }
    if (const auto result = said_.find("result"); result != said_.end()) ReadResult(result->second);
  }

 private:
  struct Said {
    std::string text;
    std::int64_t line = 0;
  };

  void ReadShot(const JsonValue& fields) {
    if (const JsonValue* board = fields.Find("board")) ReadBoard(*board);
    if (const JsonValue* actions = fields.Find("actions"))
      notation::ReadMoves(actions->text, builder_);
    WarnIfOver();
    v1::Shot shot;
    if (!record_.has_setup()) {
      SetUp(fields);
    } else if (const JsonValue* before = fields.Find("before")) {
      StandAs(*before, shot);
    }
    shot.set_stone(CodeOf(frame_.StoneNamed(Required(fields, "stone").text)));
    ReadLaunch(fields, shot);
    shot.set_think_us(MicrosecondsIn(fields.Find("think")));
    shot.set_moving_us(MicrosecondsIn(fields.Find("seconds")));
    ReadOutcome(frame_.LayoutIn(Required(fields, "after")), shot);
    if (record_.moves().empty() && StoneOf(shot.stone()).side == Side::kWhite)
      record_.set_first(v1::SIDE_WHITE);
    builder_.AddShot() = std::move(shot);
  }

  // The referee would only say that there are events after the end.
  void WarnIfOver() {
    const bool is_over = 2 * std::max(sets_.black, sets_.white) > std::max(record_.best_of(), 1U);
    if (!is_over || std::exchange(has_warned_of_end_, true)) return;
    entry_.Report(
        Code::kDropped,
        Say(R"(the match is over, so no shot of it counts from here on; give each match a "match" of its own, or "best-of" if this is its next set)",
            R"(이미 끝난 경기라 여기부터의 수는 세지 않습니다. 경기마다 "match"를 다르게 적거나, 다음 판이라면 "best-of"를 적어 주세요)"),
        line_);
  }

  void ReadBoard(const JsonValue& board) {
    std::map<std::string, std::string> values;
    for (const JsonValue& field : board.items) values[field.key] = field.text;
    if (!board_ && !record_.has_setup()) {
      board_ = values;
      frame_.ReadBoard(board, record_);
    } else if (board_ != values) {
      throw Error(Say(R"("board" is not as it was at the match's first shot)",
                      R"("board" 값이 이 경기의 첫 수와 다릅니다)"));
    }
  }

  void SetUp(const JsonValue& fields) {
    if (const JsonValue* match = fields.Find(kMatchField);
        match != nullptr && record_.tags().empty())
      AddTag(*record_.mutable_tags(), kMatchField, match->text);
    const JsonValue& before = Required(fields, "before");
    NumberStones(before);
    standing_ = opening_ = frame_.LayoutIn(before);
    v1::Setup& setup = *record_.mutable_setup();
    BySide<int> last;
    for (const auto& [id, at] : opening_) {
      AddPiece(setup, id.side, at.x, at.y);
      if (std::exchange(last[id.side], id.number) + 1 != id.number)
        setup.mutable_pieces()->rbegin()->set_number(static_cast<std::uint32_t>(id.number));
    }
    if (fields.Find("board") != nullptr ||
        std::ranges::all_of(opening_, alkkagi::OnBoard, &alkkagi::RestingStone::at))
      return;
    entry_.subjects.push_back(
        {"setup", line_,
         Say(R"(a stone is off the board, which runs from 0 to 19.6; a log in pixels needs "board" with its "size")",
             R"(판(0부터 19.6까지) 밖에 있는 알이 있습니다. 픽셀 단위의 로그에는 "board"와 그 "size"를 적어 주세요)")});
  }

  void NumberStones(const JsonValue& before) {
    if (frame_.NumberStones(before) || std::exchange(has_renumbered_, true)) return;
    entry_.Report(
        Code::kAssumed,
        Say("a stone's number is outside 1 to 99, so that side's are numbered from 1 in their "
            "order",
            "1에서 99를 벗어난 알 번호가 있어, 그 편의 알에 차례대로 1번부터 번호를 붙입니다"),
        line_);
  }

  // The referee is told only of what it would not expect.
  void StandAs(const JsonValue& before, v1::Shot& shot) {
    if (is_laid_anew_) NumberStones(before);
    Layout stated = frame_.LayoutIn(before);
    if (stated == standing_) return;
    for (const alkkagi::RestingStone& stone : stated) AddPlace(*shot.mutable_before(), stone);
    standing_ = std::move(stated);
  }

  void ReadLaunch(const JsonValue& fields, v1::Shot& shot) {
    const JsonValue* velocity = fields.Find("velocity");
    const JsonValue* pull = fields.Find("pull");
    if (velocity == nullptr && pull == nullptr) return;
    // A program that gives both has its own way from one to the other.
    const alkkagi::Fixed given = frame_.VectorIn(velocity != nullptr ? *velocity : *pull);
    SetLaunch(shot, velocity != nullptr ? v1::LAUNCH_VELOCITY : v1::LAUNCH_PULL, given);
    // A stated top speed frees a watched game from bokgi's least speed, and from its rounding.
    const bool is_usual =
        velocity != nullptr ? alkkagi::IsSpeedBetween(given, alkkagi::kMinSpeed, alkkagi::kMaxSpeed)
                            : alkkagi::IsLongEnough(given);
    if (!is_usual && !record_.has_max_speed())
      record_.set_max_speed(alkkagi::ToMillionths(alkkagi::kMaxSpeed));
  }

  void ReadOutcome(Layout after, v1::Shot& shot) {
    StateOutcome(shot, standing_, after);
    const BySide<int> left = alkkagi::Count(after);
    is_laid_anew_ = left.black == 0 || left.white == 0;
    if (is_laid_anew_ && !after.empty()) ++sets_[after.front().id.side];
    if (is_laid_anew_) {
      standing_ = after.empty() ? alkkagi::Formation(1) : opening_;
    } else {
      standing_ = std::move(after);
    }
  }

  // A key of the notation is said of the whole match, and anything else of this shot.
  void ReadOtherField(const JsonValue& field) {
    if (field.kind == JsonValue::Kind::kNull || IsOneOf(field.key, kShotFields)) return;
    if (!field.is_scalar()) {
      if (!said_.emplace(field.key, Said{}).second) return;
      entry_.Report(Code::kDropped,
                    Say("{} is no field of a shot log, and is left out",
                        "수 로그에 없는 항목({})이라 읽지 않았습니다", Quoted(field.key)),
                    line_);
    } else if (notation::IsKey(field.key) && !IsOneOf(field.key, kDecidedKeys)) {
      ReadKey(field);
    } else {
      AddTag(*builder_.note().mutable_tags(), field.key, field.text);
    }
  }

  void ReadKey(const JsonValue& field) {
    const auto [first, is_new] = said_.emplace(field.key, Said{field.text, line_});
    if (!is_new && Composed(first->second.text) != Composed(field.text)) {
      entry_.Report(
          Code::kContradiction,
          Say("{} is {} here, but {} earlier in the match, which counts",
              "{0} 값({1})이 이 경기의 앞 수에 적힌 값({2})과 다릅니다. 앞의 것대로 읽습니다",
              field.key, Quoted(field.text), Quoted(first->second.text)),
          line_);
    }
    if (!is_new || field.key == "result" ||
        notation::ReadKey(field.key, notation::Escape(Composed(field.text)), record_))
      return;
    const std::string words = field.key + ": " + field.text;
    entry_.KeepUnread(words, CannotRead(words, notation::ExamplesOf(field.key)), line_);
  }

  // It may name a player, so it waits for the names.
  void ReadResult(const Said& result) {
    if (result.text.empty() ||
        result::Read(Composed(result.text), result::Author::kMaybeBokgi, entry_, result.line))
      return;
    entry_.KeepUnread("result: " + result.text, result::NotAResult(result.text), result.line);
  }

  Entry& entry_;
  Record& record_;
  Builder builder_;
  Frame frame_;
  std::optional<std::map<std::string, std::string>> board_;
  BySide<std::uint32_t> sets_;
  bool has_warned_of_end_ = false;
  std::int64_t line_ = 0;
  Layout opening_;
  Layout standing_;  // as the referee will have them before the next shot
  bool is_laid_anew_ = false;
  bool has_renumbered_ = false;
  std::map<std::string, Said> said_;
};

}  // namespace

void ReadMatch(std::span<const ShotText> shots, Entry& entry) { MatchOfShots(entry).Read(shots); }

}  // namespace bokgi::shots
