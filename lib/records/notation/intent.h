// Shots that are asked for and not given: "b find nongae", "b3 aim w2 power 80%".
#pragma once

#include <optional>
#include <string_view>
#include <variant>

#include "bokgi/record.h"
#include "games/alkkagi/find_shot.h"

namespace bokgi {
class AlkkagiReferee;
}

namespace bokgi::notation {

struct Intent {
  struct Best {};
  struct Angle {
    double degrees = 0;
  };

  // A stone is aimed at, and so is a place.
  std::variant<std::monostate, Best, alkkagi::Headline, StoneId, alkkagi::Fixed, Angle> goal{};
  std::optional<double> power{};  // a share of the top speed

  bool is_empty() const { return std::holds_alternative<std::monostate>(goal) && !power; }
  bool needs_search() const {
    return std::holds_alternative<Best>(goal) || std::holds_alternative<alkkagi::Headline>(goal);
  }
};

bool BeginsIntent(std::string_view words);
// Takes one clause from the front. These two return what is wrong, if anything.
std::optional<Message> TakeIntentClause(std::string_view& words, Intent& intent);

// Gives the shot its stone and its velocity, in the game's present position.
std::optional<Message> Resolve(const Intent& intent, const AlkkagiReferee& game, v1::Shot& shot);

}  // namespace bokgi::notation
