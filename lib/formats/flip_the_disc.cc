// An event of FlipTheDisc, as one JSON object: its players, and each round's pairings.
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/json_value.h"
#include "core/base/message.h"
#include "core/base/point_names.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"
#include "formats/format.h"
#include "formats/tags.h"
#include "games/othello/board.h"
#include "records/record/builder.h"
#include "records/record/codes.h"
#include "records/record/conventions.h"

namespace bokgi {
namespace flip_the_disc {
namespace {

constexpr int kLastOrdinaryRound = 100;
constexpr int kNobody = -1;

struct Pairing {
  const JsonValue* seats = nullptr;  // Black's, which has the game, and White's
  std::string round{};
  bool is_play_off = false;
};

struct Event {
  JsonValue json{};
  std::map<std::string, const JsonValue*> players{};  // by the event's own numbers
  std::map<std::string, int> namesakes{};
  std::vector<Pairing> pairings{};
};

std::string NameOf(const JsonValue& player) {
  return std::string(
      Trim(fmt::format("{} {}", Trim(player["surname"].text), Trim(player["name"].text))));
}

// The event's own numbers would join strangers in a rating list, so only namesakes get those.
void NamePlayer(const Event& event, const JsonValue& seat, std::string& name, std::string& id) {
  const auto listed = event.players.find(seat["id"].text);
  const JsonValue& player = listed != event.players.end() ? *listed->second : seat;
  name = NameOf(player);
  id = player["wof_id"].text;
  const auto same = event.namesakes.find(name);
  if (id.empty() && (name.empty() || (same != event.namesakes.end() && same->second > 1)))
    id = player["id"].text;
}

void ReadResult(const JsonValue& black, Entry& entry) {
  const std::string& result = black["result"].text;
  const std::string& score = black["score"].text;
  const std::optional<int> points = black["result"].AsInteger();
  const std::optional<int> discs = black["score"].AsInteger();
  const bool has_points = points >= 0 && points <= 2;
  const bool has_discs = discs >= 0 && discs <= othello::kSquares;
  if (!result.empty() && !has_points)
    entry.KeepUnread(
        result, CannotRead(result, Say("a result of 2, 1 or 0", "2, 1, 0 가운데 하나인 결과")), 0);
  if (!score.empty() && !has_discs)
    entry.KeepUnread(score, CannotRead(score, Say("a score from 0 to 64", "0부터 64까지의 돌 수")),
                     0);
  if (discs && has_discs) DeclareScore(entry.record, {*discs, othello::kSquares - *discs});
  if (!points || !has_points) return;
  const v1::Winner winner = WinnerByMargin(*points - 1);
  if (has_discs && winner != entry.record.winner()) {
    entry.Report(Code::kContradiction,
                 Say("the result {} does not fit Black's {} discs; the result counts",
                     "결과({})가 흑의 돌 수({})와 맞지 않습니다. 결과대로 셉니다", result, score));
  }
  entry.record.set_winner(winner);
}

void ReadTranscript(std::string_view moves, Entry& entry) {
  Builder builder(entry);
  while (const std::optional<Point> point = TakePoint(moves = Trim(moves))) builder.Add(*point);
  if (!moves.empty()) builder.AddUnread(moves);
}

void FillEntry(const Event& event, const Pairing& pairing, Entry& entry) {
  const std::vector<JsonValue>& seats = pairing.seats->items;
  if (seats.size() != 2) {
    return entry.Lose(Code::kSyntax,
                      Say("a pairing of round {} is not a list of Black and White",
                          "{}라운드의 대진 하나가 흑과 백의 목록이 아닙니다", pairing.round));
  }
  Record& record = entry.record;
  record.set_game(v1::GAME_OTHELLO);
  record.set_event(event.json["info"]["name"].text);
  record.set_round(pairing.round);
  if (const std::string& date = event.json["info"]["start_date"].text; !date.empty())
    ReadDate(date, record);
  if (pairing.is_play_off) AddTag(*record.mutable_tags(), kStageTag, kPlayOffStage);
  const bool has_black = seats[0]["id"].AsInteger() != kNobody;
  NamePlayer(event, seats[has_black ? 0 : 1], *record.mutable_black(), *record.mutable_black_id());
  if (!has_black || seats[1]["id"].AsInteger() == kNobody) {
    record.set_winner(v1::WINNER_BLACK);
    record.set_reason(std::string(kByeReason));
    return;
  }
  NamePlayer(event, seats[1], *record.mutable_white(), *record.mutable_white_id());
  ReadResult(seats[0], entry);
  ReadTranscript(seats[0]["transcript"].text, entry);
}

// A bare string among a play-off's pairings names the category of those after it.
void AddPairings(const JsonValue& round, Event& event) {
  std::string name = round["currentRound"].text;
  const bool is_play_off = round["currentRound"].AsInteger() > kLastOrdinaryRound;
  for (const JsonValue& pairing : round["pairing"].items) {
    if (pairing.kind == JsonValue::Kind::kString) {
      name = round["currentRound"].text + ' ' + pairing.text;
    } else {
      event.pairings.push_back({&pairing, name, is_play_off});
    }
  }
}

bool Recognises(Source& source) {
  const std::string_view head = Trim(source.text().Ahead());
  return head.starts_with('{') && !Contains(head, "\"GAME_") &&
         (Contains(head, "\"players_list\"") || Contains(head, "\"currentRound\""));
}

void Read(Source& source) {
  std::string text;
  while (const auto line = source.text().NextLine()) {
    text.append(Composed(*line)) += '\n';
    if (text.size() > limits::kGameBytes) return source.Report(Code::kLimit, GameTooLong());
  }
  const auto event = std::make_shared<Event>();
  if (std::optional<Message> wrong = ReadJson(Trim(text), event->json, limits::kEventValues))
    return source.Report(Code::kSyntax, std::move(*wrong));
  for (const JsonValue& player : event->json["players_list"].items) {
    event->players[player["id"].text] = &player;
    ++event->namesakes[NameOf(player)];
  }
  for (const JsonValue& round : event->json["rounds"].items) AddPairings(round, *event);
  source.AddGames(static_cast<int>(event->pairings.size()), [event](int index, Entry& entry) {
    FillEntry(*event, event->pairings[static_cast<std::size_t>(index)], entry);
  });
}

}  // namespace
}  // namespace flip_the_disc

const Format kFlipTheDiscFormat = {.name = "flipthedisc",
                                   .extensions = "flipthedisc",
                                   .recognise = flip_the_disc::Recognises,
                                   .read = flip_the_disc::Read};

}  // namespace bokgi
