#include "study/players/player.h"

#include "study/engines/engine.h"

namespace bokgi {
namespace {

class CasualPlayer final : public Player {
 public:
  Decision Decide(const Referee& game, Random& random) override {
    return game.Visit([&](const auto& it) { return In(it, random); });
  }

 private:
  static Decision In(const OthelloReferee& game, Random& random) {
    return {.point = casual::ChooseMove(game.position(), random)};
  }
  static Decision In(const OmokReferee& game, Random& random) {
    return {.point = casual::ChooseMove(game.board(), game.next(), game.rule(), random)};
  }
  static Decision In(const AlkkagiReferee& game, Random& random) {
    return {.flick = casual::ChooseShot(game.stones(), game.next(), game.surface(), random)};
  }
};

class ComputerPlayer final : public Player {
 public:
  explicit ComputerPlayer(Computer computer) : computer_(computer) {}

  Decision Decide(const Referee& game, Random& random) override {
    return game.Visit([&](const auto& it) { return In(it, random); });
  }

 private:
  Decision In(const OthelloReferee& game, Random& random) const {
    return {.point = ChooseMove(game.position(), computer_, random)};
  }
  Decision In(const OmokReferee& game, Random& random) const {
    return {.point = ChooseMove(game.board(), game.next(), game.rule(), computer_, random)};
  }
  Decision In(const AlkkagiReferee& game, Random& random) const {
    return {.flick = ChooseShot(game.stones(), game.next(), game.surface(), computer_, random)};
  }

  Computer computer_;
};

class EnginePlayer final : public Player {
 public:
  explicit EnginePlayer(const EngineOptions& options) : engine_(options) {}

  Decision Decide(const Referee& game, Random& /*random*/) override {
    const engines::Answer answer = engine_.Ask(game);
    return {.point = answer.move, .resigns = answer.resigns};
  }

 private:
  engines::Engine engine_;
};

}  // namespace

std::unique_ptr<Player> MakePlayer(std::optional<Computer> computer) {
  if (computer) return std::make_unique<ComputerPlayer>(*computer);
  return std::make_unique<CasualPlayer>();
}

std::unique_ptr<Player> MakePlayer(const EngineOptions& engine) {
  return std::make_unique<EnginePlayer>(engine);
}

}  // namespace bokgi
