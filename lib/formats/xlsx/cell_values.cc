#include "formats/xlsx/cell_values.h"

#include <fmt/format.h>

#include <cmath>
#include <map>

#include "core/base/dates.h"
#include "core/base/numbers.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"

namespace bokgi::xlsx {
namespace {

constexpr std::size_t kEscapeLength = std::string_view("_x000D_").size();

std::optional<char32_t> EscapeAt(std::string_view text) {
  if (!text.starts_with("_x") || text.size() < kEscapeLength || text[kEscapeLength - 1] != '_')
    return std::nullopt;
  return ParseInteger<std::uint16_t>(text.substr(2, 4), 16);
}

// The letters of a format that stand for parts of a value: not "text", \x, _x, *x or [Red].
std::string PlaceholdersOf(std::string_view code) {
  std::string letters;
  while (!code.empty()) {
    const char c = Lower(code[0]);
    code.remove_prefix(1);
    if (c == '"') {
      TakeUntil(code, '"');
    } else if (c == '[') {
      const std::string_view inside = TakeUntil(code, ']');
      if (IsOneOf(inside, "h|hh|m|mm|s|ss")) letters += 'h';
    } else if ((c == '\\' || c == '_' || c == '*') && !code.empty()) {
      TakeCharacter(code);
    } else {
      letters += c;
    }
  }
  return letters;
}

// With as many hours as there are, since "33:31" is typed as a score.
std::string TimeOf(double days) {
  const std::int64_t seconds = std::llround(days * 24 * 60 * 60);
  const std::string time = fmt::format("{}:{:02}", seconds / 3600, seconds / 60 % 60);
  return seconds % 60 == 0 ? time : fmt::format("{}:{:02}", time, seconds % 60);
}

}  // namespace

std::string UnescapeText(std::string_view text) {
  if (!Contains(text, "_x")) return std::string(text);
  std::string out;
  while (!text.empty()) {
    const std::optional<char32_t> escaped = EscapeAt(text);
    const bool is_character = escaped && *escaped != 0 && (*escaped < 0xd800 || *escaped > 0xdfff);
    if (is_character) {
      AppendCharacter(out, *escaped);
    } else {
      out += text[0];
    }
    text.remove_prefix(is_character ? kEscapeLength : 1);
  }
  return out;
}

std::string EscapeText(std::string_view text) {
  // libxlsxwriter would pass "<r>...</r>" on as markup.
  std::string out = TakePrefix(text, "<r>") ? "_x003C_r>" : "";
  while (!text.empty()) {
    const bool poses_as_escape = text.starts_with("_x");
    const char32_t character = TakeCharacter(text);
    const bool is_not_xml = (character < ' ' && character != '\n' && character != '\t') ||
                            character == 0xfffe || character == 0xffff;
    if (poses_as_escape || is_not_xml) {
      out += fmt::format("_x{:04X}_", static_cast<std::uint32_t>(character));
    } else {
      AppendCharacter(out, character);
    }
  }
  return out;
}

std::optional<std::string> ReadPart(std::string_view xml, const XmlHandlers& handlers) {
  int skipped_depth = 0;
  const auto open = [&](std::string_view name, const XmlAttributes& attributes) {
    if (skipped_depth > 0 || name == "Choice") {
      ++skipped_depth;
    } else if (handlers.open) {
      handlers.open(name, attributes);
    }
  };
  const auto close = [&](std::string_view name, std::string_view text) {
    if (skipped_depth > 0) {
      --skipped_depth;
    } else if (handlers.close) {
      handlers.close(name, text);
    }
  };
  return xml.empty() ? std::nullopt : ReadXml(xml, {open, close});
}

// Pronunciation guides (rPh) are no part of the text.
std::optional<std::string> CellValues::ReadSharedStrings(std::string_view xml) {
  bool in_guide = false;
  const auto open = [&](std::string_view name, const XmlAttributes& /*attributes*/) {
    if (name == "si") strings_.emplace_back();
    in_guide |= name == "rPh";
  };
  const auto close = [&](std::string_view name, std::string_view text) {
    if (name == "t" && !in_guide && !strings_.empty()) strings_.back() += UnescapeText(text);
    in_guide &= name != "rPh";
  };
  return ReadPart(xml, {open, close});
}

std::optional<std::string> CellValues::ReadStyles(std::string_view xml) {
  std::map<int, Shape> own_formats;
  bool in_cell_styles = false;
  const auto open = [&](std::string_view name, const XmlAttributes& attributes) {
    const int format = ParseInteger(AttributeNamed(attributes, "numFmtId")).value_or(0);
    if (name == "numFmt")
      own_formats[format] = ShapeOfCode(AttributeNamed(attributes, "formatCode"));
    if (name == "xf" && in_cell_styles)
      styles_.push_back(own_formats.contains(format) ? own_formats[format]
                                                     : ShapeOfBuiltIn(format));
    in_cell_styles |= name == "cellXfs";
  };
  const auto close = [&](std::string_view name, std::string_view /*text*/) {
    in_cell_styles &= name != "cellXfs";
  };
  return ReadPart(xml, {open, close});
}

// ECMA-376, part 1, 18.8.30. Those from 27 on are the East Asian ones.
CellValues::Shape CellValues::ShapeOfBuiltIn(int format) {
  const auto is_within = [format](int first, int last) {
    return format >= first && format <= last;
  };
  if (is_within(18, 21) || is_within(32, 33) || is_within(45, 47)) return Shape::kTime;
  return is_within(14, 22) || is_within(27, 36) || is_within(50, 58) ? Shape::kDate
                                                                     : Shape::kNumber;
}

CellValues::Shape CellValues::ShapeOfCode(std::string_view code) {
  const std::string letters = PlaceholdersOf(code);
  if (letters.find_first_of("yd") != std::string::npos) return Shape::kDate;
  if (letters.find_first_of("hs") != std::string::npos) return Shape::kTime;
  return Contains(letters, "m") ? Shape::kDate : Shape::kNumber;
}

std::optional<std::string> CellValues::Shown(std::string_view stored, std::string_view type,
                                             std::size_t style) const {
  constexpr int kDaysTo1904 = 1462;
  constexpr double kLastDay = 2e6;
  if (type == "s") {
    const auto index = ParseInteger<std::size_t>(Trim(stored));
    return index && *index < strings_.size() ? std::optional(strings_[*index]) : std::nullopt;
  }
  if (type == "b") return IsOneOf(Trim(stored), "1|true") ? "TRUE" : "FALSE";
  const std::optional<double> number =
      type.empty() || type == "n" ? ParseDouble(stored) : std::nullopt;
  if (!number) return UnescapeText(stored);
  const Shape shape = style < styles_.size() ? styles_[style] : Shape::kNumber;
  if (shape == Shape::kNumber || *number < 0 || *number > kLastDay)
    return fmt::format("{:.15g}", *number);
  if (shape == Shape::kTime || *number < 1) return TimeOf(*number);
  return DateOfSerial(static_cast<int>(*number) + (counts_from_1904_ ? kDaysTo1904 : 0));
}

}  // namespace bokgi::xlsx
