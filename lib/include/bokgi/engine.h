// Other people's Othello and Omok programs, as reviewers and as players. docs/engines.md has the
// protocols. Only these options ever start one: nothing in a record or a request can.
#pragma once

#include <string>

namespace bokgi {

struct EngineOptions {
  // For /bin/sh, so it must not be made of a stranger's text. An Othello engine may speak GTP or
  // NBoard, and an Omok engine speaks Gomocup's protocol.
  std::string command{};
  // What an Omok engine is told to spend on a move. An Othello engine takes its level from its
  // command.
  double think_seconds = 1;
  // An engine that is this much later than that with an answer has hung.
  double timeout_seconds = 20;
};

}  // namespace bokgi
