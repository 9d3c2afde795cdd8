// Writes Alkkagi as a score sheet, and the other games as a row each. The first game decides which,
// but an Alkkagi result without shots fits in either.
#include "formats/xlsx/writer.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/base/csv.h"
#include "core/base/strings.h"
#include "core/io/charset.h"
#include "formats/features.h"
#include "formats/format.h"
#include "formats/table/columns.h"
#include "formats/table/delimited.h"
#include "formats/table/record_rows.h"
#include "formats/table/workbook.h"
#include "records/record/codes.h"
#include "records/record/conventions.h"

namespace bokgi {
namespace table {
namespace {

// In place of a Kind, at the front of an encoded game: the record itself follows.
constexpr char kBareResult = 'r';

bool IsStonesLeft(const v1::Tag& tag) {
  return tag.key() == kStonesLeftTags.black || tag.key() == kStonesLeftTags.white;
}

std::string StonesLeft(const Record& record, Side side) {
  const auto tag = std::ranges::find(record.tags(), kStonesLeftTags[side], &v1::Tag::key);
  return tag == record.tags().end() ? "" : tag->value();
}

// `kSeparator` is 0 for a workbook.
template <char kSeparator>
class TableWriter final : public Writer {
 public:
  using Writer::Writer;

  // A letter for the kind of table, then its rows, each closed by a zero, as CSV.
  Features Encode(const Record& record, const Verdict& /*verdict*/,
                  std::string& out) const override {
    const bool is_alkkagi = GameOf(record) == Game::kAlkkagi;
    const Kind kind = is_alkkagi ? Kind::kShots : Kind::kGames;
    std::vector<Row> rows = RowsOf(record, kind, options().language);
    for (Row& row : rows) {
      for (std::string& cell : row) std::erase(cell, '\0');
      if (kSeparator == 0 && !std::ranges::all_of(row, xlsx::FitsInCell))
        return {Feature::kWholeGame};
    }
    if (is_alkkagi && record.moves().empty()) {
      out += kBareResult + record.SerializeAsString();
      return Features::Only(Feature::kTags, !std::ranges::all_of(record.tags(), IsStonesLeft));
    }
    out += static_cast<char>(kind);
    for (const Row& row : rows) {
      AppendCsvRow(row, ',', out);
      out += '\0';
    }
    return LostInRows(record, kind) | Features::Only(Feature::kTags, record.tags_size() > 0);
  }

  Features Append(std::string_view game) override {
    if (game[0] == kBareResult) return AppendBareResult(game.substr(1));
    const auto kind = static_cast<Kind>(game[0]);
    Features lost = kind_ ? Features() : Begin(kind);
    if (kind != kind_) return {Feature::kWholeGame};
    ++games_;
    Row row;
    for (game.remove_prefix(1); !game.empty();) {
      SplitCsvRow(TakeUntil(game, '\0'), ',', row);
      lost = lost | PutRow(row);
    }
    return lost;
  }

  Features Finish() override {
    const Features lost = !kind_ && !held_.empty() ? Begin(Kind::kGames) : Features();
    if (kSeparator == 0) file().Write(workbook().Finish());
    return lost;
  }

 private:
  // They are held until another game shows which kind of table it is to be.
  Features AppendBareResult(std::string_view bytes) {
    constexpr std::size_t kMostHeld = 10'000;
    Record record;
    record.ParseFromArray(bytes.data(), static_cast<int>(bytes.size()));
    if (kind_) return PutBareResult(record, *kind_);
    held_.push_back(std::move(record));
    return held_.size() < kMostHeld ? Features() : Begin(Kind::kGames);
  }

  Features Begin(Kind kind) {
    kind_ = kind;
    Row headings = HeadingsOf(kind, options().language);
    has_stones_left_ = !held_.empty();
    if (has_stones_left_) {
      for (const Column column : {Column::kBlackLeft, Column::kWhiteLeft})
        headings.emplace_back(HeadingOf(column, options().language));
    }
    width_ = headings.size();
    if (kSeparator != 0 && is_utf8()) file().Write(kByteOrderMark);
    Features lost = Put(headings);
    for (const Record& record : std::exchange(held_, {})) lost = lost | PutBareResult(record, kind);
    return lost;
  }

  Features PutBareResult(const Record& record, Kind kind) {
    Row row = std::move(RowsOf(record, kind, options().language).front());
    for (const Side side : {Side::kBlack, Side::kWhite}) row.push_back(StonesLeft(record, side));
    ++games_;
    const bool loses_counts = !has_stones_left_ && std::ranges::any_of(record.tags(), IsStonesLeft);
    return PutRow(row) | LostInRows(record, kind) | Features::Only(Feature::kTags, loses_counts);
  }

  Features PutRow(Row& row) {
    if (kind_ == Kind::kShots) row.front() = std::to_string(games_);
    row.resize(width_);
    return Put(row);
  }

  Features Put(const Row& row) {
    if (kSeparator == 0) {
      if (workbook().rows() == 0) {
        workbook().AppendHeadings(row);
      } else {
        workbook().AppendRow(row);
      }
      return {};
    }
    std::string line;
    AppendCsvRow(row, kSeparator, line);
    // Text is read with one kind of line end, in a cell as anywhere.
    const auto has_return = [](const std::string& cell) { return Contains(cell, "\r"); };
    return WriteText(line) |
           Features::Only(Feature::kCharacters, std::ranges::any_of(row, has_return));
  }

  xlsx::WorkbookWriter& workbook() {
    if (!workbook_) workbook_.emplace().StartSheet("bokgi", /*frozen_rows=*/1);
    return *workbook_;
  }

  std::optional<Kind> kind_;
  std::vector<Record> held_;
  bool has_stones_left_ = false;
  std::size_t width_ = 0;
  std::int64_t games_ = 0;
  std::optional<xlsx::WorkbookWriter> workbook_;
};

template <bool kHasTabs>
bool Recognises(Source& source) {
  const std::optional<char> separator = SeparatorOf(source);
  return separator && (separator == '\t') == kHasTabs;
}

constexpr Features kKept = Features::All() - Features{Feature::kUnknownValues};

}  // namespace

}  // namespace table

const Format kCsvFormat = {
    .name = "csv",
    .extensions = "csv",
    .recognise = table::Recognises<false>,
    .read = table::ReadDelimited,
    .make_writer = MakeWriter<table::TableWriter<','>>,
    .keeps = table::kKept,
};

const Format kTsvFormat = {
    .name = "tsv",
    .extensions = "tsv",
    .recognise = table::Recognises<true>,
    .read = table::ReadDelimited,
    .make_writer = MakeWriter<table::TableWriter<'\t'>>,
    .keeps = table::kKept,
};

const Format kXlsxFormat = {
    .name = "xlsx",
    .extensions = "xlsx",
    .is_text = false,
    .recognise = table::RecognisesWorkbook,
    .read = table::ReadWorkbook,
    .make_writer = MakeWriter<table::TableWriter<0>>,
    .keeps = table::kKept,
};

}  // namespace bokgi
