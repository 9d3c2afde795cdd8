#include "formats/xlsx/reader.h"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <utility>

#include "core/base/csv.h"
#include "core/base/limits.h"
#include "core/base/message.h"
#include "core/base/numbers.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"
#include "core/io/archive.h"
#include "core/io/xml.h"
#include "formats/xlsx/cell_values.h"

namespace bokgi::xlsx {
namespace {

using Parts = std::map<std::string, std::string, std::less<>>;
using Cells = std::vector<std::string>;

// It reads as one of a spreadsheet's own errors.
constexpr std::string_view kUncalculated = "#UNCALCULATED!";

GameProblem Unreadable(const Message& cause) {
  return {Code::kDamaged,
          Say("cannot read the workbook: {}", "통합 문서를 읽을 수 없습니다: {}", cause)};
}

MaybeProblem UnreadableIf(const std::optional<std::string>& cause) {
  return cause ? MaybeProblem(Unreadable({*cause, *cause})) : std::nullopt;
}

GameProblem TooLarge() {
  return {Code::kLimit,
          Say("the workbook unpacks to over {} MiB", "통합 문서를 풀면 {} MiB를 넘습니다",
              limits::kHeldBytes / limits::kMebibyte)};
}

MaybeProblem Unzip(std::string_view workbook, Parts& parts) {
  ArchiveReader zip(workbook);
  std::size_t room = limits::kHeldBytes;
  while (const std::optional<std::string> name = zip.Next()) {
    if (!name->starts_with("xl/") || !(name->ends_with(".xml") || name->ends_with(".rels")))
      continue;
    const std::string& part = parts[*name] = Input(zip.Open()).Peek(room);
    room -= part.size();
    if (room == 0) return TooLarge();
  }
  return UnreadableIf(zip.TakeFailure());
}

// Both count from 1, and are 0 where a reference such as "B12" leaves them out.
struct Place {
  std::size_t column = 0;
  std::int64_t row = 0;
};

Place PlaceOf(std::string_view reference) {
  Place place;
  for (int letters = 0; letters < 3 && !reference.empty() && IsLetter(reference[0]); ++letters) {
    place.column = 26 * place.column + static_cast<std::size_t>(Upper(reference[0]) - 'A' + 1);
    reference.remove_prefix(1);
  }
  place.row = ParseInteger(reference).value_or(0);
  return place;
}

class SheetReader {
 public:
  // `room` is how many bytes of rows the workbook may still come to.
  SheetReader(const CellValues& values, Sheet& sheet, std::int64_t& room)
      : values_(values), sheet_(sheet), room_(room) {}

  MaybeProblem Read(std::string_view xml) {
    const std::optional<std::string> wrong = ReadPart(
        xml,
        {std::bind_front(&SheetReader::Open, this), std::bind_front(&SheetReader::Close, this)});
    FillMergedCells();
    if (room_ < 0) return TooLarge();
    if (row_with_lost_text_ == 0) return UnreadableIf(wrong);
    return Unreadable(Say("the text of a cell in row {} is missing",
                          "{}행에 있는 칸의 글이 빠져 있습니다", row_with_lost_text_));
  }

 private:
  struct Merge {
    std::size_t column = 0;
    std::int64_t last_row = 0;
    std::string value{};
  };

  // Empty rows and cells are not stored, so each says where it is.
  void Open(std::string_view name, const XmlAttributes& attributes) {
    if (name == "c") {
      const std::size_t column = PlaceOf(AttributeNamed(attributes, "r")).column;
      cells_.resize(std::min(limits::kSheetColumns, std::max(column, cells_.size() + 1)));
      type_ = AttributeNamed(attributes, "t");
      style_ = ParseInteger<std::size_t>(AttributeNamed(attributes, "s")).value_or(0);
    } else if (name == "row") {
      row_ = std::max(row_ + 1, PlaceOf(AttributeNamed(attributes, "r")).row);
      cells_.clear();
    } else if (name == "mergeCell") {
      std::string_view range = AttributeNamed(attributes, "ref");
      const Place first = PlaceOf(TakeUntil(range, ':'));
      const std::int64_t last_row = PlaceOf(range).row;
      if (first.column > 0 && last_row > first.row)
        merges_.emplace(first.row, Merge{first.column - 1, last_row});
    }
    in_guide_ |= name == "rPh";
  }

  void Close(std::string_view name, std::string_view text) {
    in_guide_ &= name != "rPh";
    if (cells_.empty()) return;
    if (name == "v") {
      ReadValue(text);
    } else if (name == "f") {
      cells_.back() = kUncalculated;
      sheet_.has_formulas = true;
    } else if (name == "t" && !in_guide_) {
      if (cells_.back() == kUncalculated) cells_.back().clear();
      cells_.back() += UnescapeText(text);
    } else if (name == "row") {
      SheetRow row = {row_};
      if (Store(cells_, row)) sheet_.rows.push_back(std::move(row));
      cells_.clear();
    }
  }

  void ReadValue(std::string_view stored) {
    // Only a formula that gives text can come to nothing.
    if (stored.empty() && type_ != "str") return;
    std::optional<std::string> shown = values_.Shown(stored, type_, style_);
    if (!shown && row_with_lost_text_ == 0) row_with_lost_text_ = row_;
    cells_.back() = std::move(shown).value_or("");
    room_ -= std::ssize(cells_.back());
    if (room_ < 0) cells_.back().clear();
  }

  // Returns false if there is nothing to keep.
  bool Store(Cells& cells, SheetRow& row) {
    while (!cells.empty() && cells.back().empty()) cells.pop_back();
    if (cells.empty() || room_ < 0) return false;
    row.csv.clear();
    AppendCsvRow(cells, ',', row.csv);
    row.csv.resize(row.csv.size() - std::string_view("\r\n").size());
    room_ -= std::ssize(cells) + static_cast<std::int64_t>(sizeof row);
    return true;
  }

  // Only the top cell of a merged range has the value.
  void FillMergedCells() {
    std::vector<Merge> open;
    for (SheetRow& row : sheet_.rows) {
      std::erase_if(open, [&](const Merge& merge) { return merge.last_row < row.number; });
      const auto [first, end] = merges_.equal_range(row.number);
      if ((open.empty() && first == end) || room_ < 0) continue;
      SplitCsvRow(row.csv, ',', cells_);
      for (const Merge& merge : open) row.merged_columns.push_back(static_cast<int>(merge.column));
      for (const Merge& merge : open) Fill(merge);
      for (auto it = first; it != end; ++it) {
        Merge& merge = it->second;
        if (merge.column >= cells_.size() || room_ < 0) continue;
        merge.value = cells_[merge.column];
        room_ -= std::ssize(merge.value);
        open.push_back(std::move(merge));
      }
      Store(cells_, row);
    }
  }

  void Fill(const Merge& merge) {
    room_ -= std::ssize(merge.value) + 1;
    cells_.resize(std::max(cells_.size(), merge.column + 1));
    if (cells_[merge.column].empty() && room_ >= 0) cells_[merge.column] = merge.value;
  }

  const CellValues& values_;
  Sheet& sheet_;
  std::int64_t& room_;
  std::multimap<std::int64_t, Merge> merges_;  // by their first row
  std::int64_t row_ = 0;
  std::int64_t row_with_lost_text_ = 0;
  Cells cells_;
  std::string type_;
  std::size_t style_ = 0;
  bool in_guide_ = false;
};

// The path of each part that the workbook refers to, by its id.
std::map<std::string, std::string, std::less<>> PathsIn(std::string_view relations) {
  std::map<std::string, std::string, std::less<>> paths;
  const auto open = [&](std::string_view /*name*/, const XmlAttributes& attributes) {
    const std::string target(AttributeNamed(attributes, "Target"));
    if (target.empty()) return;
    paths[std::string(AttributeNamed(attributes, "Id"))] =
        target.starts_with('/') ? target.substr(1) : "xl/" + target;
  };
  ReadPart(relations, {open, nullptr});
  return paths;
}

// Adds the sheets without their rows, and returns the path of each.
std::vector<std::string> ListSheets(Parts& parts, CellValues& values, std::vector<Sheet>& sheets) {
  const auto paths_by_id = PathsIn(parts["xl/_rels/workbook.xml.rels"]);
  std::vector<std::string> paths;
  const auto open = [&](std::string_view name, const XmlAttributes& attributes) {
    if (IsOneOf(AttributeNamed(attributes, "date1904"), "1|true")) values.CountDaysFrom1904();
    if (name != "sheet") return;
    sheets.push_back({UnescapeText(AttributeNamed(attributes, "name")),
                      Contains(Lower(AttributeNamed(attributes, "state")), "hidden")});
    const auto path = paths_by_id.find(AttributeNamed(attributes, "id"));
    paths.push_back(path != paths_by_id.end()
                        ? path->second
                        : fmt::format("xl/worksheets/sheet{}.xml", sheets.size()));
  };
  ReadPart(parts["xl/workbook.xml"], {open, nullptr});
  return paths;
}

}  // namespace

MaybeProblem ReadSheets(std::string_view workbook, std::vector<Sheet>& sheets) {
  Parts parts;
  CellValues values;
  if (MaybeProblem problem = Unzip(workbook, parts)) return problem;
  if (MaybeProblem problem = UnreadableIf(values.ReadSharedStrings(parts["xl/sharedStrings.xml"])))
    return problem;
  if (MaybeProblem problem = UnreadableIf(values.ReadStyles(parts["xl/styles.xml"])))
    return problem;
  if (MaybeProblem problem = UnreadableIf(ReadPart(parts["xl/workbook.xml"], {}))) return problem;
  const std::vector<std::string> paths = ListSheets(parts, values, sheets);
  auto room = static_cast<std::int64_t>(limits::kHeldBytes);
  for (std::size_t i = 0; i < sheets.size(); ++i) {
    const auto part = parts.extract(paths[i]);
    if (!part)
      return Unreadable(
          Say("the sheet {} is missing", "{} 시트가 빠져 있습니다", Quoted(sheets[i].name)));
    if (MaybeProblem problem = SheetReader(values, sheets[i], room).Read(part.mapped()))
      return problem;
  }
  return std::nullopt;
}

}  // namespace bokgi::xlsx
