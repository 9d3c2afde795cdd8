// The ways to print a table.
#pragma once

#include <string>

#include "bokgi/table.h"

namespace bokgi {

// Unless it has no rows.
void DropEmptyColumns(Table& table);

// In columns that stay aligned with Korean in them. Control characters are spelt out.
std::string ToTerminal(const Table& table);
std::string ToMarkdown(const Table& table);

}  // namespace bokgi
