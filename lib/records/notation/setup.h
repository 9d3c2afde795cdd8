// A starting position in words ("b h8 i8 w h9") or as a picture.
#pragma once

#include <string>
#include <string_view>

#include "bokgi/record.h"

namespace bokgi::notation {

// Each returns false, and changes nothing, if the text is not one.
bool ReadSetup(std::string_view text, Record& record);
bool ReadPicture(std::string_view text, Record& record);

std::string WriteSetup(const Record& record);

}  // namespace bokgi::notation
