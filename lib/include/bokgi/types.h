// The small values that the rest of the library speaks in.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace bokgi {

enum class Game : std::uint8_t { kOthello, kOmok, kAlkkagi };

enum class Side : std::uint8_t { kBlack, kWhite };

constexpr Side Opponent(Side side) { return side == Side::kBlack ? Side::kWhite : Side::kBlack; }

// One value for each side.
template <typename T>
struct BySide {
  T black{};
  T white{};

  constexpr T& operator[](Side side) { return side == Side::kBlack ? black : white; }
  constexpr const T& operator[](Side side) const { return side == Side::kBlack ? black : white; }
  bool operator==(const BySide&) const = default;
};

// A square or an intersection, counted from 1 as its name is: c4 is {3, 4}. Othello's rows count
// from the top and Omok's from the bottom.
struct Point {
  int column = 0;
  int row = 0;

  auto operator<=>(const Point&) const = default;
};

// An Alkkagi position or velocity in grid spacings, x to the right and y upward.
struct Vector {
  double x = 0;
  double y = 0;

  bool operator==(const Vector&) const = default;
};

// An Alkkagi stone's name: w3 is {Side::kWhite, 3}.
struct StoneId {
  Side side = Side::kBlack;
  int number = 0;

  auto operator<=>(const StoneId&) const = default;
};

// Why an Omok point is forbidden.
enum class Foul : std::uint8_t { kOverline, kDoubleFour, kDoubleThree };

// What an Alkkagi shot is called, in order of precedence.
enum class Call : std::uint8_t {
  kByeongsal,    // 병살타: two or more own stones fell
  kNongae,       // 논개타법: stones of both sides fell
  kSsangKkwaek,  // 쌍꽥: a 꽥 after a 꽥
  kKkwaek,       // 꽥: one own stone fell, and nothing else
  kIltaDapi,     // 일타다피: three or more of theirs, and none of one's own
  kIltaIpi,      // 일타이피: two of theirs, and none of one's own
  kTteok,        // 떡: a black and a white stone rest against each other
};

enum class Reason : std::uint8_t {
  kFull,
  kBlocked,
  kWipeout,
  kFive,
  kFoul,
  kPasses,
  kKnockout,
  kAwarded,
  kTimeout,
  kResign,
  kAgreed,
};

// How the events ended a game.
struct Result {
  std::optional<Side> winner{};  // none in a draw
  Reason reason = Reason::kAgreed;
  std::optional<BySide<int>> score{};  // the official score of an Othello game played out
  bool is_overline = false;            // a win for Reason::kFive whose row has six stones or more

  bool operator==(const Result&) const = default;
};

enum class Language : std::uint8_t { kEnglish, kKorean };

// Words for a person, in both languages.
struct Message {
  std::string english;
  std::string korean;

  const std::string& In(Language language) const {
    return language == Language::kKorean ? korean : english;
  }
  bool operator==(const Message&) const = default;
};

// The spellings of the text notation and of JSON output: "omok", "black", "h8", "w3", "33" and so
// on.
std::string_view ToString(Game game);
std::string_view ToString(Side side);
std::string ToString(Point point);
std::string ToString(StoneId stone);
std::string_view ToString(Foul foul);
std::string_view ToString(Call call);
std::string_view ToString(Reason reason);

}  // namespace bokgi
