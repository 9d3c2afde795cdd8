// An outside engine whose every move is refereed.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "bokgi/engine.h"
#include "records/referee/referee.h"
#include "study/engines/channel.h"
#include "study/engines/protocol.h"

namespace bokgi::engines {

// It is started when it is first needed, and again after a Fault. One serves one game's settings.
class Engine {
 public:
  using Launcher =
      std::function<std::unique_ptr<Channel>(const std::string& command, double seconds_to_answer)>;

  explicit Engine(EngineOptions options, Launcher launch = Launch);
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;
  ~Engine();

  // These throw Fault.
  void Start(const Referee& game);
  // A legal move or a resignation, in a game that is not over.
  Answer Ask(const Referee& game);

  // What it calls itself, or else its program's name. Fit to show.
  const std::string& name() const { return name_; }

 private:
  std::unique_ptr<Protocol> Open(const OthelloReferee& game);
  std::unique_ptr<Protocol> Open(const OmokReferee& game);
  static std::unique_ptr<Protocol> Open(const AlkkagiReferee& game);

  EngineOptions options_;
  Launcher launch_;
  std::string name_;
  std::unique_ptr<Channel> channel_;
  std::unique_ptr<Protocol> protocol_;  // null unless it is running and well
};

// "the engine Edax gave no answer in 20 s"
Message Blame(const std::string& name, const Fault& fault);

}  // namespace bokgi::engines
