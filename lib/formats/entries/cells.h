// What people write in the cells of an entry list.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace bokgi::entries {

// "3", "3R", "round 3" or "3라운드".
std::optional<int> RoundIn(std::string_view text);
// "2", "2, 4", "2 4" or "2-4".
std::optional<std::vector<int>> RoundsIn(std::string text);
// A checkbox, or a word or a sign for yes or no.
std::optional<bool> TickIn(std::string_view cell);

// "1888", "1888,5", or with a mark for thousands: "1.888", "1,888", "1'888".
std::optional<double> RatingIn(std::string_view cell);

struct NumberedName {
  std::string_view number{};  // empty if it has none
  std::string_view name{};
};
// "1. Name", "(1) Name", "1번 김민준" or "- Name". "1 Name" only where `is_number_bare`.
NumberedName SplitNumber(std::string_view cell, bool is_number_bare = false);

// As one name: "Ana Sample", or "김민준".
std::string FullName(const std::string& given, const std::string& family);

// The "1반" of a line "[1반]", if it names a class or a group.
std::optional<std::string> ClassNamed(std::string_view cell);
// "햇살반", which a pupil could be called too.
bool MayBeClassName(std::string_view cell);
// The "3-1" that a spreadsheet has made a date of, if it has.
std::optional<std::string> ClassBehindDate(std::string_view cell);

}  // namespace bokgi::entries
