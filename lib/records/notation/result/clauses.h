// Groups the words of a result by whom they are about: "black wins, white resigned" is two clauses.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "bokgi/types.h"
#include "records/notation/result/words.h"

namespace bokgi::result {

enum class Fate : std::uint8_t { kUnsaid, kWon, kLost, kDrew, kNoResult };

struct Clause {
  std::optional<Side> subject{};
  bool is_of_both = false;
  Fate fate = Fate::kUnsaid;
  std::string_view cause{};
  bool has_act = false;   // which makes the subject the loser if no fate is stated
  bool has_noun = false;  // which leaves that open
  bool has_by = false;
  std::optional<int> halves{};  // of a lone number: a margin, or the subject's count

  bool says_nothing() const { return fate == Fate::kUnsaid && cause.empty() && !has_by; }
};

struct Sentence {
  std::vector<Clause> clauses{};
  std::optional<Word> figures{};
  bool figures_come_first = false;  // before any subject
  bool has_filler = false;
};

// `first` is the side that has the first seat. Nothing if a word is unknown or out of place.
std::optional<Sentence> SentenceOf(std::span<const Word> words, Side first);

}  // namespace bokgi::result
