// NBoard's protocol, as Edax and NTest speak it.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/numbers.h"
#include "core/base/strings.h"
#include "games/othello/position.h"
#include "study/engines/protocol.h"

namespace bokgi::engines {
namespace {

// A game in GGF that starts from the position, and has no moves.
std::string GgfOf(const othello::Position& position) {
  std::string squares(othello::kSquares, '-');
  for (const Side side : {Side::kBlack, Side::kWhite}) {
    for (const Point disc : othello::PointsOf(position.discs()[side]))
      squares[othello::IndexOf(disc)] = side == Side::kBlack ? '*' : 'O';
  }
  return fmt::format("(;GM[Othello]PC[bokgi]TY[8]BO[8 {} {}];)", squares,
                     position.next() == Side::kBlack ? '*' : 'O');
}

// "F5/1.50/0.3", or in the protocol's first version "f5 1.50 0.3". Only the move has to be there.
Answer ReadAnswer(std::string_view fields) {
  const std::size_t end = std::min(fields.find_first_of(" /"), fields.size());
  Answer answer = ReadOthelloMove(fields.substr(0, end));
  fields.remove_prefix(std::min(end + 1, fields.size()));
  const std::optional<double> score = ParseDouble(fields.substr(0, fields.find_first_of(" /")));
  if (score && std::abs(*score) <= othello::kSquares) answer.score = score;
  return answer;
}

class Nboard final : public Protocol {
 public:
  Nboard(Channel& channel, std::string name) : channel_(channel), name_(std::move(name)) {}

  std::string name() const override { return name_; }
  std::string farewell() const override { return "quit"; }

  // Other lines are the engine's chatter, which the protocol says to ignore.
  Answer Ask(const Referee& game) override {
    const std::string question =
        fmt::format("set game {}\ngo", GgfOf(game.As<OthelloReferee>().position()));
    channel_.Send(question);
    if (may_need_depth_ && channel_.StaysSilent()) AskWithDepth(question);
    while (true) {
      const std::string line = channel_.Receive();
      if (std::string_view rest = line; TakePrefix(rest, "===")) {
        may_need_depth_ = false;
        return ReadAnswer(Trim(rest));
      }
      if (may_need_depth_ && Contains(line, "set depth")) AskWithDepth(question);
    }
  }

 private:
  // NTest does not move until it has a depth. Edax would take one in place of its -level, so only
  // an engine that asks for it gets one, or that makes no sign of thinking.
  void AskWithDepth(const std::string& question) {
    constexpr int kDepth = 12;
    may_need_depth_ = false;
    channel_.Send(fmt::format("set depth {}\nping 2", kDepth));
    while (!channel_.Receive().starts_with("pong")) {
    }
    channel_.Send(question);
  }

  Channel& channel_;
  std::string name_;
  bool may_need_depth_ = true;
};

}  // namespace

std::unique_ptr<Protocol> OpenNboard(Channel& channel, std::string name) {
  return std::make_unique<Nboard>(channel, std::move(name));
}

}  // namespace bokgi::engines
