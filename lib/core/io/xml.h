// XML in UTF-8, through expat. Names lose their namespace prefixes.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace bokgi {

using XmlAttributes = std::vector<std::pair<std::string_view, std::string_view>>;

struct XmlHandlers {
  std::function<void(std::string_view name, const XmlAttributes& attributes)> open;
  // With the text since the last tag.
  std::function<void(std::string_view name, std::string_view text)> close;
};

// Returns what is wrong with it, if anything. A document type is refused, and so are its entities.
std::optional<std::string> ReadXml(std::string_view text, const XmlHandlers& handlers);

// Empty if there is none.
std::string_view AttributeNamed(const XmlAttributes& attributes, std::string_view name);

}  // namespace bokgi
