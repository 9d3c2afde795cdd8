// What a stored cell of a workbook shows.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/io/xml.h"

namespace bokgi::xlsx {

// A workbook spells what XML cannot hold as "_x000D_".
std::string UnescapeText(std::string_view text);
std::string EscapeText(std::string_view text);

// As ReadXml. An AlternateContent element has a Choice for programs that know its extension, and a
// Fallback for all others, so the Choice is skipped.
std::optional<std::string> ReadPart(std::string_view xml, const XmlHandlers& handlers);

class CellValues {
 public:
  // Both return what is wrong with the XML.
  std::optional<std::string> ReadSharedStrings(std::string_view xml);
  std::optional<std::string> ReadStyles(std::string_view xml);
  void CountDaysFrom1904() { counts_from_1904_ = true; }

  // Nothing if it refers to a text that the workbook lacks.
  std::optional<std::string> Shown(std::string_view stored, std::string_view type,
                                   std::size_t style) const;

 private:
  enum class Shape : std::uint8_t { kNumber, kDate, kTime };
  static Shape ShapeOfBuiltIn(int format);
  static Shape ShapeOfCode(std::string_view code);

  std::vector<std::string> strings_;
  std::vector<Shape> styles_;
  bool counts_from_1904_ = false;
};

}  // namespace bokgi::xlsx
