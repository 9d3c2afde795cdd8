// One conversation with an engine. Everything here throws Fault, after which it cannot go on.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "bokgi/types.h"
#include "records/referee/referee.h"
#include "study/engines/channel.h"

namespace bokgi::engines {

struct Answer {
  std::optional<Point> move{};    // none is a pass
  std::optional<double> score{};  // discs, for the side to move
  bool resigns = false;
};

class Protocol {
 public:
  virtual ~Protocol() = default;

  // As the engine gives it; perhaps empty.
  virtual std::string name() const = 0;
  virtual std::string farewell() const = 0;
  // In any position of a game that is not over. The move has not been refereed.
  virtual Answer Ask(const Referee& game) = 0;
};

// The channel must outlive each.
std::unique_ptr<Protocol> OpenGtp(Channel& channel);
std::unique_ptr<Protocol> OpenNboard(Channel& channel, std::string name);
std::unique_ptr<Protocol> OpenGomocup(Channel& channel, const OmokReferee& game,
                                      double think_seconds);

// A square, in either case, or one of the words for a pass.
Answer ReadOthelloMove(std::string_view word);

}  // namespace bokgi::engines
