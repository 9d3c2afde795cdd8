// A record's Omok settings, with the defaults filled in.
#pragma once

#include "bokgi/record.h"
#include "games/omok/rules.h"

namespace bokgi {

inline int OmokSize(const Record& record) {
  return record.has_size() ? static_cast<int>(record.size()) : omok::kDefaultSize;
}

inline omok::Rule RuleOf(const Record& record) {
  switch (record.rule()) {
    case v1::RULE_FREESTYLE:
      return omok::Rule::kFreestyle;
    case v1::RULE_EXACT_FIVE:
      return omok::Rule::kExactFive;
    case v1::RULE_KOREAN:
      return omok::Rule::kKorean;
    default:
      return omok::Rule::kRenju;
  }
}

}  // namespace bokgi
