// Finding a player or an event by what a person remembers of the name.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "bokgi/types.h"

namespace bokgi {

class WantedName {
 public:
  explicit WantedName(std::string_view text);

  const std::string& text() const { return text_; }
  // If it is a part of the name, or each of its words begins one of the name's. Letter case does
  // not matter, and an empty one is in every name.
  bool IsIn(std::string_view name) const;
  // The few of `names` that it may be a typing error for, the nearest first.
  std::vector<std::string> NearestOf(const std::set<std::string>& names) const;

 private:
  std::string text_;
  std::string folded_;
  std::vector<std::string> words_;
};

// What a person types to find a game: words from one player's name, the event and the date. Two
// players are parted by "vs", "대" or a dash, in either order.
class WantedGame {
 public:
  explicit WantedGame(std::string_view text);

  bool Is(BySide<std::string_view> players, std::string_view event, std::string_view date) const;

 private:
  WantedName whole_;
  std::optional<std::pair<WantedName, WantedName>> opponents_;
};

}  // namespace bokgi
