// The Go Text Protocol, as Edax and GRhino use it for Othello.
#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "core/base/message.h"
#include "core/base/strings.h"
#include "games/othello/position.h"
#include "study/engines/protocol.h"

namespace bokgi::engines {
namespace {

std::string PlayCommand(Side side, Point move) {
  return fmt::format("play {} {}", ToString(side), ToString(move));
}

// The protocol cannot set up a position. Passes are left out: each engine sees them for itself, and
// GRhino refuses to be told.
std::vector<std::string> CommandsToReach(const Referee& game) {
  std::vector<Piece> pieces = std::get<OthelloStep>(game.Describe().board).pieces;
  std::ranges::sort(pieces, {}, &Piece::number);
  othello::Position position;
  std::vector<std::string> commands;
  for (const Piece& piece : pieces) {
    if (piece.number == 0 || !position.IsLegal(piece.at)) continue;
    commands.push_back(PlayCommand(position.next(), piece.at));
    position.Play(othello::BitOf(piece.at));
  }
  const othello::Position& wanted = game.As<OthelloReferee>().position();
  if (position.discs() == wanted.discs() && position.next() == wanted.next()) return commands;
  throw Fault(Say("speaks GTP, which cannot set up a position; NBoard can",
                  "GTP로는 돌을 미리 놓은 국면을 전할 수 없습니다. NBoard로는 됩니다"),
              Fault::Kind::kUnaskable);
}

class Gtp final : public Protocol {
 public:
  explicit Gtp(Channel& channel) : channel_(channel) {
    name_ = Run("name");
    name_ += ' ' + Run("version");
    Run("boardsize 8");
    Run("clear_board");
  }

  std::string name() const override { return name_; }
  std::string farewell() const override { return "quit"; }

  Answer Ask(const Referee& game) override {
    std::vector<std::string> commands = CommandsToReach(game);
    if (std::ranges::mismatch(told_, commands).in1 != told_.end()) {
      Run("clear_board");
      told_.clear();
    }
    for (std::size_t i = told_.size(); i < commands.size(); ++i) Run(commands[i]);
    told_ = std::move(commands);
    const Side side = game.As<OthelloReferee>().next();
    const std::string move = Run(fmt::format("genmove {}", ToString(side)));
    if (EqualsIgnoringCase(move, "resign")) return {.resigns = true};
    const Answer answer = ReadOthelloMove(move);
    if (answer.move) told_.push_back(PlayCommand(side, *answer.move));
    return answer;
  }

 private:
  // Returns the first line of the reply.
  std::string Run(const std::string& command) {
    channel_.Send(command);
    const std::string line = channel_.Receive();
    if (line[0] != '=' && line[0] != '?') throw Nonsense(line);
    std::string reply(Trim(std::string_view(line).substr(1)));
    if (line[0] == '=') return reply;
    throw Fault(
        Say("refused \"{}\": {}", "\"{}\" 명령을 거부했습니다: {}", command, Quoted(reply)));
  }

  Channel& channel_;
  std::string name_;
  std::vector<std::string> told_;
};

}  // namespace

Answer ReadOthelloMove(std::string_view word) {
  if (IsOneOf(word, "pass|pa|ps")) return {};
  const Point square = word.size() == 2 ? Point{Lower(word[0]) - 'a' + 1, word[1] - '0'} : Point{};
  if (!othello::OnBoard(square)) throw Nonsense(word);
  return {square};
}

std::unique_ptr<Protocol> OpenGtp(Channel& channel) { return std::make_unique<Gtp>(channel); }

}  // namespace bokgi::engines
