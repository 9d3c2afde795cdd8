// The program's own messages, each written in both languages side by side.
#pragma once

#include <fmt/format.h>

#include <string_view>
#include <utility>

#include "bokgi/types.h"

namespace bokgi::cli {

inline std::string_view In(const Message& message, Language language) {
  return message.In(language);
}

template <typename T>
T In(const T& value, Language /*language*/) {
  return value;
}

template <typename... Args>
using Sentence = fmt::format_string<decltype(In(std::declval<const Args&>(), Language{}))...>;

// Messages among the arguments are put in the language of the sentence.
template <typename... Args>
Message Say(Sentence<Args...> english, Sentence<Args...> korean, const Args&... args) {
  return {fmt::format(english, In(args, Language::kEnglish)...),
          fmt::format(korean, In(args, Language::kKorean)...)};
}

}  // namespace bokgi::cli
