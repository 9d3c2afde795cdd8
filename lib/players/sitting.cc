#include "players/sitting.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

#include "alkkagi/board.h"
#include "bokgi/problem.h"
#include "bokgi/record.h"
#include "bokgi/step.h"
#include "bokgi/types.h"
#include "omok/rules.h"
#include "players/computer.h"
#include "players/random.h"
#include "record/alkkagi_referee.h"
#include "record/alkkagi_settings.h"
#include "record/builder.h"
#include "record/codes.h"
#include "record/entry.h"
#include "record/line.h"
#include "record/live_game.h"
#include "record/notation/notation.h"
#include "record/notation/words.h"
#include "record/omok_referee.h"
#include "record/othello_referee.h"
#include "text/message.h"
#include "text/numbers.h"
#include "text/strings.h"
#include "text/unicode.h"

namespace bokgi {
namespace {

using namespace std::chrono_literals;

// "white 2:attack,close,quiet,steady", or "none".
constexpr std::string_view kComputerTag = "computer";

const v1::Tag* ComputerTagOf(const Record& record) {
  const auto tag = std::ranges::find(record.tags(), kComputerTag, &v1::Tag::key);
  return tag != record.tags().end() ? &*tag : nullptr;
}

std::optional<Sitting::Seat> SeatIn(const Record& record) {
  const v1::Tag* tag = ComputerTagOf(record);
  std::string_view words = tag != nullptr ? std::string_view(tag->value()) : "";
  const std::optional<Side> side = notation::ParseSide(TakeWord(words));
  return side ? std::optional(Sitting::Seat{*side, ParseComputer(words)}) : std::nullopt;
}

// For the stones to stop, and for the players to see a new set laid out.
Sitting::Duration PauseAfter(const Step& step) {
  const auto* shot = std::get_if<AlkkagiStep>(&step.board);
  if (shot == nullptr) return {};
  return Sitting::Duration(alkkagi::ToMillionths(shot->seconds)) +
         (shot->set_winner || shot->rematch ? 2s : 0s);
}

std::string EventOf(const OthelloReferee& game, Computer computer, Random& random) {
  return ToString(ChooseMove(game.position(), computer, random));
}

std::string EventOf(const OmokReferee& game, Computer computer, Random& random) {
  const std::optional<Point> point =
      ChooseMove(game.board(), game.next(), game.rule(), computer, random);
  return point ? ToString(*point) : "pass";
}

std::string EventOf(const AlkkagiReferee& game, Computer computer, Random& random) {
  const auto [stone, pull] =
      ChooseShot(game.stones(), game.next(), game.surface(), computer, random);
  return fmt::format("{} pull {}", ToString(stone), ToText(pull));
}

}  // namespace

void Sitting::Arrange(Record& header, std::optional<Seat> computer) {
  const Game game = GameOf(header).value_or(Game::kOthello);
  AddTag(*header.mutable_tags(), kComputerTag,
         computer ? fmt::format("{} {}", ToString(computer->side), ToText(computer->computer, game))
                  : "none");
  constexpr int kUndosAgainstComputer = 3;
  if (computer && game == Game::kOmok) header.set_undos(kUndosAgainstComputer);
}

bool Sitting::IsArranged(const Record& record) { return ComputerTagOf(record) != nullptr; }

Sitting::Sitting(LiveGame game, std::uint64_t seed, Instant now)
    : game_(std::move(game)), computer_(SeatIn(game_.record())), random_(seed), turn_begins_(now) {}

std::optional<Sitting::Duration> Sitting::clock() const {
  const AlkkagiReferee* flicking = game_.referee().alkkagi();
  const Duration whole =
      flicking != nullptr ? flicking->match().clock() : ToDuration(game_.record().clock_us());
  return whole > 0s && !game_.referee().result() ? std::optional(whole) : std::nullopt;
}

std::optional<Sitting::Duration> Sitting::allowance() const {
  const AlkkagiReferee* flicking = game_.referee().alkkagi();
  return clock() && flicking != nullptr ? flicking->match().time_left() : clock();
}

bool Sitting::must_pass() const {
  if (game_.record().game() != v1::GAME_OMOK) return false;
  const auto& game = game_.referee().As<OmokReferee>();
  return !omok::HasLegalPoint(game.board(), game.next(), game.rule());
}

std::optional<Sitting::Instant> Sitting::next_due() const {
  if (game_.referee().result()) return std::nullopt;
  // An answer at once would hide what the person's own move did.
  if (is_computers_turn() || must_pass()) return turn_begins_ + 400ms;
  const std::optional<Duration> time = allowance();
  return time ? std::optional(turn_begins_ + *time) : std::nullopt;
}

std::string Sitting::ComputersEvent(Computer computer) {
  return game_.referee().Visit([&](const auto& game) { return EventOf(game, computer, random_); });
}

bool Sitting::Advance(Instant now) {
  const std::optional<Instant> due = next_due();
  if (!due || now < *due) return false;
  std::optional<Problem> refused;
  if (computer_ && is_computers_turn()) {
    const Action action = game_.referee().alkkagi() != nullptr ? Action::kShot : Action::kMove;
    // It is never late, though it may have been asked late.
    const Duration thought = std::min(*due - turn_begins_, allowance().value_or(1h) - 1us);
    refused = Enter(ComputersEvent(computer_->computer), action, thought, now);
  } else {
    refused = must_pass() ? Enter("pass", Action::kPass, {}, now)
                          : Enter("timeout", Action::kTimeout, {}, now);
  }
  if (refused) throw Error(refused->message);
  return true;
}

std::optional<Problem> Sitting::Play(std::string_view event, Instant now) {
  const auto refuse = [&](Code code, Message why) {
    return Problem{.code = code, .message = std::move(why), .step = game_.referee().step() + 1};
  };
  Entry entry;
  if (IsUtf8(event)) notation::Read(event, GameOf(game_.record()), entry);
  if (entry.record.moves_size() != 1)
    return refuse(Code::kSyntax, Say("give one event at a time", "한 번에 한 수씩 보내 주세요"));
  const Event first = LineCursor(entry.record).Next();
  const Action action = first.action.value_or(Action::kStart);
  const bool speaks_for_computer =
      computer_ && (action == Action::kDraw ||
                    (action == Action::kResign && first.side.value_or(next()) == computer_->side));
  if (action == Action::kTimeout || action == Action::kAward || speaks_for_computer ||
      entry.record.winner() != v1::WINNER_UNSPECIFIED)
    return refuse(Code::kIllegalMove,
                  Say("that is not for a player to say", "선수가 정할 수 있는 일이 아닙니다"));
  if (action != Action::kResign && !game_.referee().result()) {
    if (is_computers_turn())
      return refuse(Code::kOutOfTurn, Say("it is the computer's turn", "컴퓨터가 둘 차례입니다"));
    if (const auto due = next_due(); due && now >= *due)
      return refuse(Code::kIllegalMove, Say("the time has run out", "제한 시간이 지났습니다"));
  }
  return Enter(std::string(event), action, std::max(Duration(), now - turn_begins_), now);
}

std::optional<Problem> Sitting::Enter(std::string event, Action action, Duration thought,
                                      Instant now) {
  const std::string seconds = FormatMillionths(thought.count() / 1000 * 1000);
  if (action == Action::kShot) event += " think " + seconds;
  if (action == Action::kMove) event += " [" + seconds + "s]";
  std::optional<Problem> refused = game_.Play(event);
  if (!refused) turn_begins_ = now + PauseAfter(game_.referee().Describe());
  return refused;
}

}  // namespace bokgi
