// Tells Markdown that bokgi wrote, and can write again, from Markdown that someone has edited.
#pragma once

#include <string>
#include <string_view>

namespace bokgi {

// With a last line that holds a checksum of the rest, and that no reader of Markdown shows.
std::string Sealed(const std::string& markdown);
// Whether it is still as Sealed left it. Its line ends may have changed.
bool IsSealed(std::string_view markdown);

}  // namespace bokgi
