#include "study/engines/engine.h"

#include <utility>

#include "core/base/message.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"

namespace bokgi::engines {
namespace {

std::string ShortAndPrintable(std::string_view name) {
  constexpr int kMostCharacters = 40;
  std::string shown;
  name = Trim(name);
  for (int i = 0; i < kMostCharacters && !name.empty(); ++i)
    AppendCharacter(shown, TakeCharacter(name));
  return Printable(Trim(shown));
}

// "edax" of "cd engines && ./edax -nboard"
std::string_view ProgramIn(std::string_view command) {
  command.remove_prefix(command.find_last_of("&;") + 1);
  const std::string_view path = TakeWord(command);
  return path.substr(path.rfind('/') + 1);
}

void RequireLegal(const Answer& answer, Referee game) {
  if (answer.resigns) return;
  const MaybeProblem problem = game.Play({.action = answer.move ? Action::kMove : Action::kPass,
                                          .point = answer.move.value_or(Point{})});
  if (problem)
    throw Fault(
        Say("made an illegal move: {}", "규칙에 어긋난 수를 두었습니다: {}", problem->message));
}

}  // namespace

Engine::Engine(EngineOptions options, Launcher launch)
    : options_(std::move(options)),
      launch_(std::move(launch)),
      name_(ShortAndPrintable(ProgramIn(options_.command))) {}

Engine::~Engine() {
  if (protocol_) channel_->Close(protocol_->farewell());
}

// NBoard answers a ping, and GTP refuses each command that it does not know.
std::unique_ptr<Protocol> Engine::Open(const OthelloReferee& /*game*/) {
  channel_ = launch_(options_.command, options_.timeout_seconds);
  channel_->Send("nboard 2\nping 1");
  std::string name;
  for (int gtp_replies = 0; gtp_replies < 2;) {
    const std::string line = channel_->Receive();
    std::string_view rest = line;
    if (rest.starts_with("pong")) return OpenNboard(*channel_, name);
    if (TakePrefix(rest, "set myname ")) name = rest;
    if (const std::string_view mark = TakeWord(rest); mark == "?" || mark == "=") ++gtp_replies;
  }
  return OpenGtp(*channel_);
}

std::unique_ptr<Protocol> Engine::Open(const OmokReferee& game) {
  channel_ = launch_(options_.command, options_.think_seconds + options_.timeout_seconds);
  return OpenGomocup(*channel_, game, options_.think_seconds);
}

std::unique_ptr<Protocol> Engine::Open(const AlkkagiReferee& /*game*/) {
  throw Fault(Say("cannot play Alkkagi; engines are for Othello and Omok",
                  "알까기는 둘 수 없습니다. 엔진은 오델로와 오목에만 씁니다"),
              Fault::Kind::kUnaskable);
}

void Engine::Start(const Referee& game) {
  if (protocol_) return;
  protocol_ = game.Visit([this](const auto& it) { return this->Open(it); });
  if (!Trim(protocol_->name()).empty()) name_ = ShortAndPrintable(protocol_->name());
}

Answer Engine::Ask(const Referee& game) {
  try {
    Start(game);
    const Answer answer = protocol_->Ask(game);
    RequireLegal(answer, game);
    return answer;
  } catch (const Fault&) {
    protocol_.reset();
    channel_.reset();
    throw;
  }
}

Message Blame(const std::string& name, const Fault& fault) {
  return Say("the engine {} {}", "엔진 {}: {}", name, fault.message());
}

}  // namespace bokgi::engines
