// The words in which people state a result, in Korean, English, Chinese and Japanese.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "bokgi/types.h"

namespace bokgi::result {

enum class Meaning : std::uint8_t {
  // Whom a clause is about.
  kBlack,
  kWhite,
  kFirstSeat,
  kSecondSeat,
  kOpponent,
  kBoth,
  kObjectMark,  // "백에게": the side before it is the one played against
  // What became of them.
  kWin,
  kLoss,
  kWinnerLabel,
  kLoserLabel,
  kDraw,
  kNoResult,
  kBeat,
  kLostTo,
  kAgainst,
  // How.
  kAct,      // "기권": whoever does it loses, unless a win follows, as in "기권승"
  kNoun,     // "timeout": beside a side, it does not say whether that side won or lost by it
  kManner,   // "불계": never something that a loser does
  kBy,       // what follows is how the side won or lost
  kThrough,  // "로": the act before it has decided the game
  // The rest.
  kFigures,
  kNumber,
  kPause,
  kFiller,
  kUnknown,
};

// Two figures from left to right, or a sign that stands for them.
struct Figures {
  std::optional<int> lead{};  // of the left; none if both lost
  std::optional<std::array<int, 2>> counts{};

  // "1-0" usually says who won, not by how much.
  bool is_outcome() const { return !counts || (*counts)[0] + (*counts)[1] == 1; }
};

struct Word {
  Meaning meaning = Meaning::kUnknown;
  std::string_view cause{};  // as a record's reason
  Figures figures{};
  int halves = 0;  // twice a number
};

// 기권 is a forfeit in a table of results, and a resignation after moves.
inline constexpr std::string_view kWithdrawal = "withdrawal";

// Letter case, width and spacing do not matter. A player's name is read as their side. The last
// word is kUnknown if the text goes on with something else.
std::vector<Word> WordsOf(std::string_view text, BySide<std::string_view> names = {});

}  // namespace bokgi::result
