// Othello Quest's JSON: an object for each game.
#include <string>
#include <string_view>
#include <utility>

#include "core/base/dates.h"
#include "core/base/json_value.h"
#include "core/base/message.h"
#include "core/base/numbers.h"
#include "core/base/point_names.h"
#include "core/base/strings.h"
#include "formats/ending.h"
#include "formats/format.h"
#include "formats/json_objects.h"
#include "formats/turns.h"
#include "records/record/codes.h"

namespace bokgi {
namespace quest {
namespace {

bool Recognises(Source& source) {
  std::string_view head = Trim(source.text().Ahead());
  if (TakePrefix(head, "[")) head = Trim(head);
  constexpr std::string_view kKey = "\"position\"";
  if (!head.starts_with('{') || !Contains(head, kKey) || !Contains(head, "\"moves\"")) return false;
  // In bokgi's own JSON, that could only be a value.
  std::string_view rest = Trim(head.substr(head.find(kKey) + kKey.size()));
  return TakePrefix(rest, ":") && Trim(rest).starts_with('{');
}

class GameReader {
 public:
  explicit GameReader(Entry& entry) : entry_(entry), record_(entry.record), moves_(entry) {}

  void Read(const JsonValue& game) {
    ReadHeading(game);
    ReadOpening(game["position"]["startPos"].text);
    for (const JsonValue& move : game["position"]["moves"].items) {
      if (move.Find("m") == nullptr && move.Find("s") == nullptr)
        moves_.builder().AddUnread(
            "{}", Say(R"(a move has neither "m" nor "s")", R"(수에 "m"도 "s"도 없습니다)"));
      if (move.Find("m") != nullptr)
        ReadMove(Trim(move["m"].text), move["t"].AsInteger().value_or(0));
      if (move.Find("s") != nullptr) ReadEnd(move["s"].text);
    }
  }

 private:
  void ReadHeading(const JsonValue& game) {
    const std::vector<JsonValue>& players = game["players"].items;
    if (players.size() == 2) {
      record_.set_black(std::string(Trim(players[0]["name"].text)));
      record_.set_white(std::string(Trim(players[1]["name"].text)));
      record_.set_black_id(players[0]["id"].text);
      record_.set_white_id(players[1]["id"].text);
      KeepTag("BlackElo", players[0]["oldR"]);
      KeepTag("WhiteElo", players[1]["oldR"]);
    } else if (!players.empty()) {
      entry_.Report(Code::kDropped,
                    Say("a game has two players, so these {} are left out",
                        "대국자는 둘이어야 하는데 {}명이라 읽지 않았습니다", players.size()));
    }
    const std::string& created = game["created"].text;
    if (std::optional<std::string> date = IsoDate(created.substr(0, created.find_first_of("T "))))
      record_.set_date(std::move(*date));
    for (const JsonValue& member : game.items) KeepTag(member.key, member);
  }

  void KeepTag(std::string_view key, const JsonValue& value) {
    if (!value.text.empty()) AddTag(*record_.mutable_tags(), key, value.text);
  }

  void ReadOpening(std::string_view moves) {
    while (const std::optional<Point> point = TakePoint(moves = Trim(moves)))
      moves_.Move(*point, moves_.turns().next());
    if (!moves.empty()) moves_.builder().AddUnread(moves);
  }

  void ReadMove(std::string_view square, int milliseconds) {
    const std::optional<Point> point = ParsePoint(square);
    if (point) {
      moves_.Move(*point, moves_.turns().next());
      if (milliseconds > 0) moves_.builder().SetTime(static_cast<std::uint32_t>(milliseconds));
    } else if (square == "-") {
      moves_.Pass(moves_.turns().passer(), /*is_annotated=*/false);
    } else {
      moves_.builder().AddUnread(square);
    }
  }

  // Nothing says whose lead the score is, so the discs settle that where the game was played out.
  void DeclareLead(int lead) {
    const std::optional<BySide<int>> discs = moves_.turns().final_discs();
    const bool is_whites = discs && discs->white - discs->black == lead;
    DeclareMargin(is_whites ? -lead : lead, discs, record_);
  }

  void ReadEnd(std::string_view words) {
    std::string_view cause = words;
    const std::string_view kind = TakeUntil(cause, ':');
    if (const auto lead = ParseInteger<std::int8_t>(cause); kind == "SCORE" && lead)
      return DeclareLead(*lead);
    if (!IsOneOf(kind, "LOSE|WIN") || !IsOneOf(cause, "RESIGN|TIMEUP|DISCONNECT")) {
      return entry_.KeepUnread(words,
                               CannotRead(words, Say("SCORE:12, LOSE:RESIGN or the like",
                                                     "SCORE:12, LOSE:RESIGN 같은 결과")),
                               entry_.line);
    }
    const Side to_move = moves_.turns().passer();
    record_.set_winner(WinnerOf(IsOneOf(kind, "WIN") ? to_move : Opponent(to_move)));
    record_.set_reason(IsOneOf(cause, "TIMEUP") ? "timeout" : Lower(cause));
  }

  Entry& entry_;
  Record& record_;
  TurnBuilder moves_;
};

void ParseGame(std::string_view json, Entry& entry) {
  JsonValue game;
  if (std::optional<Message> wrong = ReadJson(json, game))
    return entry.Lose(Code::kSyntax, std::move(*wrong));
  if (game["position"]["moves"].kind != JsonValue::Kind::kArray) {
    return entry.Lose(Code::kSyntax, Say(R"(this game has no list "position"."moves")",
                                         R"(이 대국에는 "position"."moves" 목록이 없습니다)"));
  }
  entry.record.set_game(v1::GAME_OTHELLO);
  GameReader(entry).Read(game);
}

void Read(Source& source) {
  GameTexts texts(source, Composing(ParseGame));
  ObjectCutter cutter(source, Say("a game as a JSON object", "JSON 객체로 적은 대국"),
                      [&](const std::string& json, std::int64_t line) {
                        texts.Start(line);
                        texts.Append(json);
                      });
  while (const auto line = source.text().NextLine()) cutter.TakeLine(*line);
  texts.Flush();
  cutter.Finish();
}

}  // namespace
}  // namespace quest

const Format kOthelloQuestFormat = {.name = "othello-quest",
                                    .extensions = "quest",
                                    .recognise = quest::Recognises,
                                    .read = quest::Read};

}  // namespace bokgi
