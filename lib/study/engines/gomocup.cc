// Gomocup's protocol, as Rapfi and Piskvork's other "brains" speak it.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "core/base/message.h"
#include "core/base/numbers.h"
#include "core/base/strings.h"
#include "study/engines/protocol.h"

namespace bokgi::engines {
namespace {

int CodeOfRule(omok::Rule rule) {
  switch (rule) {
    case omok::Rule::kFreestyle:
      return 0;
    case omok::Rule::kExactFive:
      return 1;
    case omok::Rule::kRenju:
      return 4;
    case omok::Rule::kKorean:
      break;
  }
  throw Fault(Say("speaks Gomocup's protocol, which has no Korean rule; it has renju, freestyle "
                  "and exact-five",
                  "Gomocup 규약에는 일반룰이 없습니다. 렌주룰, 자유룰, 표준룰로 둘 수 있습니다"),
              Fault::Kind::kUnaskable);
}

// The stones by turns, ending with one of the side that is not to move. The protocol says only
// whose they are, and an engine takes the first for Black's.
std::vector<Point> StonesByTurns(const Referee& game) {
  std::vector<Piece> pieces = std::get<OmokStep>(game.Describe().board).pieces;
  std::ranges::stable_sort(pieces, {}, &Piece::number);
  BySide<std::vector<Point>> stones;
  for (const Piece& piece : pieces) stones[piece.side].push_back(piece.at);
  const Side next = game.As<OmokReferee>().next();
  const Side first = pieces.size() % 2 == 0 ? next : Opponent(next);
  const bool colours_matter = game.As<OmokReferee>().rule() == omok::Rule::kRenju;
  if (stones[next].size() != pieces.size() / 2 || (colours_matter && first != Side::kBlack))
    throw Fault(Say("speaks Gomocup's protocol, in which the sides have to have moved by turns",
                    "Gomocup 규약으로는 흑백이 번갈아 둔 국면만 전할 수 있습니다"),
                Fault::Kind::kUnaskable);
  std::vector<Point> turns;
  turns.reserve(pieces.size());
  for (std::size_t i = 0; i < pieces.size(); ++i)
    turns.push_back(stones[i % 2 == 0 ? first : Opponent(first)][i / 2]);
  return turns;
}

// The value of `key` in: name="Rapfi", version="0.43"
std::string_view FieldIn(std::string_view about, const std::string& key) {
  const std::size_t at = about.find(key + "=\"");
  if (at == std::string_view::npos) return "";
  about.remove_prefix(at + key.size() + 2);
  return TakeUntil(about, '"');
}

// A version may go on to say how it was compiled.
std::string NameIn(std::string_view about) {
  std::string_view version = FieldIn(about, "version");
  return fmt::format("{} {}", FieldIn(about, "name"), TakeWord(version));
}

class Gomocup final : public Protocol {
 public:
  Gomocup(Channel& channel, const OmokReferee& game, double think_seconds)
      : channel_(channel),
        size_(game.board().size()),
        rule_(CodeOfRule(game.rule())),
        think_ms_(std::max(1L, std::lround(1000 * think_seconds))) {
    // Not every engine answers ABOUT, but each answers START.
    channel_.Send("ABOUT");
    Start();
  }

  std::string name() const override { return name_; }
  std::string farewell() const override { return "END"; }

  Answer Ask(const Referee& game) override {
    std::vector<Point> stones = StonesByTurns(game);
    const bool goes_on = !told_.empty() && stones.size() == told_.size() + 1 &&
                         std::equal(told_.begin(), told_.end(), stones.begin());
    // Rapfi drops a command that comes in the instant after its own move.
    if (!told_.empty()) channel_.Pause();
    if (!goes_on && !told_.empty()) Restart();
    channel_.Send(goes_on ? "TURN " + Coordinates(stones.back())
                          : Settings() + BoardCommand(stones));
    const Point move = NextMove();
    told_ = std::move(stones);
    told_.push_back(move);
    return {move};
  }

 private:
  std::string NextAnswer() {
    while (true) {
      std::string line = channel_.Receive();
      if (std::string_view rest = line; !IsOneOf(TakeWord(rest), "message|debug")) return line;
    }
  }

  // One that only suggests its move waits to be told to play it.
  Point NextMove() {
    const std::string line = NextAnswer();
    std::string_view rest = line;
    if (!IsOneOf(TakeWord(rest), "suggest")) return ReadMove(line);
    channel_.Send("PLAY " + Coordinates(ReadMove(rest)));
    return ReadMove(NextAnswer());
  }

  void Start() {
    channel_.Send(fmt::format("START {}", size_));
    for (std::string line = NextAnswer(); !EqualsIgnoringCase(line, "OK"); line = NextAnswer()) {
      if (Upper(line).starts_with("ERROR"))
        throw Fault(Say("refused a board of size {}: {}", "{}줄 판을 거부했습니다: {}", size_,
                        Quoted(line)));
      if (!FieldIn(line, "name").empty()) name_ = NameIn(line);
    }
  }

  // RESTART is optional.
  void Restart() {
    channel_.Send("RESTART");
    if (!EqualsIgnoringCase(NextAnswer(), "OK")) Start();
  }

  // Engines differ on whether a time of 0 is no limit or no time, so the match gets a long one.
  std::string Settings() const {
    constexpr int kMatchMs = 1'000'000'000;
    return fmt::format(
        "INFO rule {0}\nINFO timeout_turn {1}\nINFO timeout_match {2}\nINFO time_left {2}\n", rule_,
        think_ms_, kMatchMs);
  }

  // From 0, and from the upper left.
  std::string Coordinates(Point point) const {
    return fmt::format("{},{}", point.column - 1, size_ - point.row);
  }

  std::string BoardCommand(const std::vector<Point>& stones) const {
    if (stones.empty()) return "BEGIN";
    std::string command = "BOARD\n";
    for (std::size_t i = 0; i < stones.size(); ++i)
      command +=
          fmt::format("{},{}\n", Coordinates(stones[i]), (stones.size() - i) % 2 == 0 ? 1 : 2);
    return command + "DONE";
  }

  Point ReadMove(std::string_view line) const {
    std::string_view rest = line;
    const int x = ParseInteger(Trim(TakeUntil(rest, ','))).value_or(-1);
    const int y = ParseInteger(Trim(rest)).value_or(-1);
    if (std::min(x, y) < 0 || std::max(x, y) >= size_) throw Nonsense(line);
    return {x + 1, size_ - y};
  }

  Channel& channel_;
  int size_;
  int rule_;
  std::int64_t think_ms_;
  std::string name_;
  std::vector<Point> told_;
};

}  // namespace

std::unique_ptr<Protocol> OpenGomocup(Channel& channel, const OmokReferee& game,
                                      double think_seconds) {
  return std::make_unique<Gomocup>(channel, game, think_seconds);
}

}  // namespace bokgi::engines
