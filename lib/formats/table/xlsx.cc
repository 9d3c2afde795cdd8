#include "formats/table/xlsx.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "io/archive.h"
#include "io/limits.h"
#include "io/xml.h"
#include "text/csv.h"
#include "text/dates.h"
#include "text/markup.h"
#include "text/message.h"
#include "text/numbers.h"
#include "text/strings.h"

namespace bokgi::xlsx {
namespace {

using Parts = std::map<std::string, std::string, std::less<>>;

constexpr std::size_t kMostColumns = 16'384;
constexpr std::int64_t kMostRows = 1 << 20;

Fault Unreadable(std::string_view cause) {
  return {Code::kDamaged,
          Say("cannot read the workbook: {}", "통합 문서를 읽을 수 없습니다: {}", cause)};
}

Fault TooLarge() {
  return {Code::kLimit,
          Say("the workbook unpacks to over {} MiB", "통합 문서를 풀면 {} MiB를 넘습니다",
              limits::kHeldBytes / limits::kMebibyte)};
}

MaybeFault Unzip(std::string_view workbook, Parts& parts) {
  ArchiveReader zip(workbook);
  std::size_t room = limits::kHeldBytes;
  while (const std::optional<std::string> name = zip.Next()) {
    if (!name->starts_with("xl/") || !(name->ends_with(".xml") || name->ends_with(".rels")))
      continue;
    const std::string& part = parts[*name] = Input(zip.Open()).Peek(room);
    room -= part.size();
    if (room == 0) return TooLarge();
  }
  const std::optional<std::string> failure = zip.TakeFailure();
  return failure ? MaybeFault(Unreadable(*failure)) : std::nullopt;
}

std::string FirstSheetPath(Parts& parts) {
  std::string id;
  std::string path = "xl/worksheets/sheet1.xml";
  ReadXml(parts["xl/workbook.xml"],
          {[&](std::string_view name, const XmlAttributes& attributes) {
             if (name == "sheet" && id.empty() &&
                 !Contains(Lower(AttributeNamed(attributes, "state")), "hidden"))
               id = AttributeNamed(attributes, "id");
           },
           nullptr});
  ReadXml(parts["xl/_rels/workbook.xml.rels"],
          {[&](std::string_view /*name*/, const XmlAttributes& attributes) {
             const std::string target(AttributeNamed(attributes, "Target"));
             if (!id.empty() && AttributeNamed(attributes, "Id") == id)
               path = target.starts_with('/') ? target.substr(1) : "xl/" + target;
           },
           nullptr});
  return path;
}

// Pronunciation guides (rPh) are no part of the text.
std::vector<std::string> SharedStrings(std::string_view xml) {
  std::vector<std::string> strings;
  bool in_guide = false;
  ReadXml(xml, {[&](std::string_view name, const XmlAttributes& /*attributes*/) {
                  if (name == "si") strings.emplace_back();
                  in_guide |= name == "rPh";
                },
                [&](std::string_view name, std::string_view text) {
                  if (name == "t" && !in_guide && !strings.empty()) strings.back() += text;
                  in_guide &= name != "rPh";
                }});
  return strings;
}

bool IsDateFormat(std::string_view code) {
  std::string plain;
  for (char closer = 0; const char c : Lower(code)) {
    if (closer == 0 && (c == '"' || c == '[')) {
      closer = c == '[' ? ']' : c;
    } else if (closer == 0) {
      plain += c;
    } else if (c == closer) {
      closer = 0;
    }
  }
  return plain.find_first_of("ydh") != std::string::npos;
}

// For each style, whether it shows a number as a date.
std::vector<bool> DateStyles(std::string_view xml) {
  std::map<int, bool> own_formats;
  std::vector<bool> styles;
  bool in_cell_styles = false;
  ReadXml(xml, {[&](std::string_view name, const XmlAttributes& attributes) {
                  const int id = ParseInteger(AttributeNamed(attributes, "numFmtId")).value_or(0);
                  const bool is_built_in = (id >= 14 && id <= 22) || (id >= 27 && id <= 36) ||
                                           (id >= 45 && id <= 47) || (id >= 50 && id <= 58);
                  if (name == "numFmt")
                    own_formats[id] = IsDateFormat(AttributeNamed(attributes, "formatCode"));
                  if (name == "xf" && in_cell_styles)
                    styles.push_back(own_formats.contains(id) ? own_formats[id] : is_built_in);
                  in_cell_styles |= name == "cellXfs";
                },
                [&](std::string_view name, std::string_view /*text*/) {
                  in_cell_styles &= name != "cellXfs";
                }});
  return styles;
}

class SheetReader {
 public:
  SheetReader(Parts& parts, std::string& csv)
      : strings_(SharedStrings(parts["xl/sharedStrings.xml"])),
        is_date_(DateStyles(parts["xl/styles.xml"])),
        counts_from_1904_(Contains(parts["xl/workbook.xml"], "date1904=\"1\"") ||
                          Contains(parts["xl/workbook.xml"], "date1904=\"true\"")),
        csv_(csv) {}

  // Empty rows and cells are not stored, so each says where it is.
  void Open(std::string_view name, const XmlAttributes& attributes) {
    const std::string_view place = AttributeNamed(attributes, "r");
    if (name == "row") {
      for (const std::int64_t row =
               std::min(kMostRows, ParseInteger<std::int64_t>(place).value_or(0));
           ++rows_ < row;)
        csv_ += '\n';
      cells_.clear();
    } else if (name == "c") {
      std::size_t column = 0;
      for (const char c : place.substr(0, 3))
        column = IsLetter(c) ? 26 * column + static_cast<std::size_t>(Upper(c) - 'A' + 1) : column;
      cells_.resize(std::min(kMostColumns, std::max(column, cells_.size() + 1)));
      type_ = AttributeNamed(attributes, "t");
      style_ = ParseInteger<std::size_t>(AttributeNamed(attributes, "s")).value_or(0);
    }
  }

  void Close(std::string_view name, std::string_view text) {
    if (name == "row" && csv_.size() < limits::kHeldBytes) {
      while (!cells_.empty() && cells_.back().empty()) cells_.pop_back();
      AppendCsvRow(cells_, ',', csv_);
    }
    if (cells_.empty()) return;
    if (name == "t") cells_.back() += text;
    if (name == "v") cells_.back() = ValueOf(text);
  }

 private:
  std::string ValueOf(std::string_view text) const {
    if (type_ == "s") {
      const auto index = ParseInteger<std::size_t>(text);
      return index && *index < strings_.size() ? strings_[*index] : "";
    }
    const std::optional<double> number =
        type_.empty() || type_ == "n" ? ParseDouble(text) : std::nullopt;
    if (!number) return std::string(text);
    if (style_ >= is_date_.size() || !is_date_[style_] || *number < 0 || *number > 2e6)
      return fmt::format("{:.15g}", *number);
    constexpr int kDaysTo1904 = 1462;
    return DateOfSerial(static_cast<int>(*number) + (counts_from_1904_ ? kDaysTo1904 : 0));
  }

  std::vector<std::string> strings_;
  std::vector<bool> is_date_;
  bool counts_from_1904_;
  std::string& csv_;
  std::int64_t rows_ = 0;
  std::vector<std::string> cells_;
  std::string type_;
  std::size_t style_ = 0;
};

std::string Relationship(std::string_view type, std::string_view target) {
  return fmt::format(
      R"(<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"><Relationship Id="rId1" )"
      R"(Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/{}" Target="{}"/></Relationships>)",
      type, target);
}

}  // namespace

MaybeFault FirstSheetAsCsv(std::string_view workbook, std::string& csv) {
  Parts parts;
  if (MaybeFault fault = Unzip(workbook, parts)) return fault;
  SheetReader sheet(parts, csv);
  const auto wrong = ReadXml(
      parts[FirstSheetPath(parts)],
      {std::bind_front(&SheetReader::Open, &sheet), std::bind_front(&SheetReader::Close, &sheet)});
  if (csv.size() >= limits::kHeldBytes) return TooLarge();
  return wrong ? MaybeFault(Unreadable(*wrong)) : std::nullopt;
}

void AppendRow(std::span<const std::string> cells, std::string& rows) {
  rows += "<row>";
  for (const std::string& cell : cells) {
    const std::optional<std::int64_t> number =
        cell.size() < 15 ? ParseMillionths(cell) : std::nullopt;
    if (cell.empty()) {
      rows += "<c/>";
    } else if (number && FormatMillionths(*number) == cell) {
      rows += "<c><v>" + cell + "</v></c>";
    } else {
      rows +=
          R"(<c t="inlineStr"><is><t xml:space="preserve">)" + EscapeXml(cell) + "</t></is></c>";
    }
  }
  rows += "</row>\n";
}

std::string WorkbookOf(std::string_view rows) {
  constexpr std::string_view kMain = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
  constexpr std::string_view kType = "application/vnd.openxmlformats-officedocument.spreadsheetml";
  const std::string types = fmt::format(
      R"(<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">)"
      R"(<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>)"
      R"(<Override PartName="/xl/workbook.xml" ContentType="{0}.sheet.main+xml"/>)"
      R"(<Override PartName="/xl/worksheets/sheet1.xml" ContentType="{0}.worksheet+xml"/></Types>)",
      kType);
  const std::string book = fmt::format(
      R"(<workbook xmlns="{}" xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships">)"
      R"(<sheets><sheet name="bokgi" sheetId="1" r:id="rId1"/></sheets></workbook>)",
      kMain);
  return Zip(std::to_array<ZipEntry>({
      {"[Content_Types].xml", types},
      {"_rels/.rels", Relationship("officeDocument", "xl/workbook.xml")},
      {"xl/workbook.xml", book},
      {"xl/_rels/workbook.xml.rels", Relationship("worksheet", "worksheets/sheet1.xml")},
      {"xl/worksheets/sheet1.xml",
       fmt::format(R"(<worksheet xmlns="{}"><sheetData>{}</sheetData></worksheet>)", kMain, rows)},
  }));
}

}  // namespace bokgi::xlsx
