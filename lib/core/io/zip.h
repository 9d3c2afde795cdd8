// Several files as one, through libarchive.
#pragma once

#include <map>
#include <string>

namespace bokgi {

// The bytes of a zip file that holds these, by name. The same files always give the same bytes.
std::string Zipped(const std::map<std::string, std::string>& files);

}  // namespace bokgi
