// What a phrase says of a game: "흑 반칙패", "White resigned", "黑胜", "Ana 33-31 Bo", "½:½".
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "bokgi/record.h"
#include "bokgi/types.h"

namespace bokgi::result {

// What shows who won.
enum class Basis : std::uint8_t {
  kNamed,        // a side or a player, or a draw
  kFigures,      // the order of two figures
  kBareWord,     // "승" with no subject, which is taken to be said of the first side
  kSideAndNoun,  // "black resign": the side is taken to be the winner
  kCauseOnly,    // nothing: "timeout" gives only a reason
};

struct Phrase {
  v1::Winner winner = v1::WINNER_UNSPECIFIED;
  std::optional<BySide<int>> score{};
  std::string cause{};
  Basis basis = Basis::kNamed;
};

// `first` is the side whose figure comes first. Nothing unless all of the text is understood and
// its parts agree.
std::optional<Phrase> ParsePhrase(std::string_view text, Side first,
                                  BySide<std::string_view> names = {});

}  // namespace bokgi::result
