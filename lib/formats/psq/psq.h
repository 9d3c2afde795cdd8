// Piskvork's and Gomocup's .psq: a header, a line for each stone, then the names, a status and the
// league. Rows count from the top.
#pragma once

#include <string_view>

#include "formats/source.h"

namespace bokgi::psq {

v1::Rule RuleOfLeague(std::string_view league);

bool Recognises(Source& source);
void Read(Source& source);

}  // namespace bokgi::psq
