// An author's marks, as the notation has them in [ ].
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "records/record/codes.h"

namespace bokgi::notation {

// "circle h8 i9", "red highlight a1:h1", "arrow h8 k11" or "label b2 g2 X", as a mark for each
// place. Empty if the text is no mark.
std::vector<Mark> ParseMarks(std::string_view text);

std::string WriteMark(Shape shape, const v1::Mark& mark);

}  // namespace bokgi::notation
