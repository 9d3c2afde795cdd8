// An entry list in a text file: a name to a line, a table, or PAPP's list.
#pragma once

#include <string>
#include <string_view>

#include "bokgi/entries.h"

namespace bokgi::entries {

// Throws Error.
EntryList ListInText(std::string_view bytes, const std::string& name, const std::string& encoding);

}  // namespace bokgi::entries
