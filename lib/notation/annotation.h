// What stands in [ ] after an event: a time, an evaluation, a mark or a tag.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "record/builder.h"

namespace bokgi::notation {

// "circle h8 i9", "arrow h8 k11" or "label h8 A". Empty if the text is no mark.
std::vector<Mark> ParseMarks(std::string_view text);

// Returns false if the text is no annotation.
bool ReadAnnotation(std::string_view text, Builder& builder);

// Without the brackets.
std::string WriteMark(Shape shape, const v1::Mark& mark);
std::string WriteTag(const v1::Tag& tag);
// The comment and the annotations, each with a space before it.
std::string WriteNote(const v1::Note& note);

}  // namespace bokgi::notation
