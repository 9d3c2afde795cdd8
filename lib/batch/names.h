// Finding a player or an event by what a person remembers of the name.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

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

}  // namespace bokgi
