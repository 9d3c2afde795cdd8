// Something wrong with a game, before it is given a place.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "bokgi/problem.h"
#include "text/message.h"

namespace bokgi {

struct Fault {
  Code code = Code::kSyntax;
  Message message{};
  // What it is about, by which a reader can find its line: a header's key, or unread words.
  std::string subject{};
};

using MaybeFault = std::optional<Fault>;

inline Fault OutOfTurn(Side acting) {
  return {Code::kOutOfTurn, Say("it is {}'s turn, not {}'s", "{} 차례인데 {}의 수가 나왔습니다",
                                Opponent(acting), acting)};
}

inline Fault NoClock() {
  return {Code::kIllegalMove,
          Say("a timeout, but no clock runs; give the game one, as in \"clock: 30\"",
              "제한 시간이 없는 대국에는 시간 초과가 없습니다. \"clock: 30\"처럼 제한 시간을 적어 "
              "주세요")};
}

}  // namespace bokgi
