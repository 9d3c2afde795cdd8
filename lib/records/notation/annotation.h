// What stands in [ ] after an event: a time, an evaluation, a mark or a tag.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "records/record/builder.h"

namespace bokgi::notation {

// Returns false if the text is no annotation.
bool ReadAnnotation(std::string_view text, Builder& builder);

// Without the brackets.
std::string WriteTag(const v1::Tag& tag);
// The comment and the annotations, each with a space before it.
std::string WriteNote(const v1::Note& note);

}  // namespace bokgi::notation
