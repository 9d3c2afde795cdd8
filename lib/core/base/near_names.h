// Whether one name may be meant for another.
#pragma once

#include <string>
#include <string_view>

namespace bokgi {

// Without case, spaces or widths.
std::string Blurred(std::string_view name);

// Without case.
std::u32string CharactersOf(std::string_view name);

// A character changed, added or swapped with the next. "Team 1" and "Team 2" are meant to differ.
bool IsOneTypoApart(std::u32string_view a, std::u32string_view b);

// How many keys would have to be struck otherwise. A Hangul syllable is two or three, and case and
// spacing count for nothing.
int KeystrokesApart(std::string_view a, std::string_view b);

}  // namespace bokgi
