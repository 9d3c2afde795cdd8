// Every message is written in both languages, side by side, where it arises:
//
//   Say("{} has no move", "{}은 둘 곳이 없습니다", side)
//
// The compiler checks both formats. Sides, games and other messages among the arguments are put in
// the language of the sentence.
#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>
#include <vector>

#include "bokgi/types.h"
#include "bokgi/wording.h"

namespace bokgi {

// As a sentence would have them: "Black" or "흑".
std::string_view Word(Side side, Language language);
std::string_view Word(Game game, Language language);
std::string_view Word(Foul foul, Language language);
std::string_view Word(Call call, Language language);
std::string_view Word(Reason reason, Language language);

inline std::string Word(Point point, Language /*language*/) { return ToString(point); }
inline std::string Word(StoneId stone, Language /*language*/) { return ToString(stone); }
inline std::string_view Word(const Message& message, Language language) {
  return message.In(language);
}

// "c4, e6"
template <typename T>
std::string Word(const std::vector<T>& items, Language language);

template <typename T>
auto Word(const T& value, Language /*language*/) {
  return value;
}

template <typename T>
std::string Word(const std::vector<T>& items, Language language) {
  std::string list;
  for (const T& item : items)
    list += fmt::format("{}{}", list.empty() ? "" : ", ", Word(item, language));
  return list;
}

template <typename... Args>
using Sentence = fmt::format_string<decltype(Word(std::declval<const Args&>(), Language{}))...>;

template <typename... Args>
Message Say(Sentence<Args...> english, Sentence<Args...> korean, const Args&... args) {
  return {fmt::format(english, Word(args, Language::kEnglish)...),
          fmt::format(korean, Word(args, Language::kKorean)...)};
}

// "Black wins 40-24 (full board)"
Message Describe(const Result& result);

// A shot's call as it is announced: 일타다피 with four stones is "일타사피".
Message Announce(Call call, int their_stones);

}  // namespace bokgi
