// Writes Alkkagi as a score sheet, and the other games as a row each. The first game decides which.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <map>
#include <variant>

#include "alkkagi/board.h"
#include "alkkagi/calls.h"
#include "formats/features.h"
#include "formats/format.h"
#include "formats/source.h"
#include "formats/table/columns.h"
#include "formats/table/rows.h"
#include "formats/table/xlsx.h"
#include "formats/tags.h"
#include "record/alkkagi_referee.h"
#include "record/alkkagi_settings.h"
#include "record/alkkagi_shot.h"
#include "record/codes.h"
#include "record/line.h"
#include "record/notation/keys.h"
#include "record/notation/notation.h"
#include "record/notation/result.h"
#include "record/notation/shot.h"
#include "record/referee.h"
#include "record/verdict.h"
#include "text/charset.h"
#include "text/csv.h"
#include "text/numbers.h"
#include "text/strings.h"

namespace bokgi {
namespace table {
namespace {

using enum Column;

constexpr std::array kGameColumns = {kGame,  kEvent,   kRound,   kDate,   kBlack,
                                     kWhite, kBlackId, kWhiteId, kResult, kMoves};
constexpr std::array kShotColumns = {kMatch,     kSet,     kPlayer, kSide,      kOwnLost,
                                     kTheirLost, kTteok,   kStone,  kVelocityX, kVelocityY,
                                     kThink,     kDetails, kComment};
constexpr std::array kMatchColumns = {kEvent, kRound,   kDate,    kBlack,
                                      kWhite, kBlackId, kWhiteId, kResult};
// Keys of the notation.
constexpr std::array kGameKeys = {"size",   "rule",          "fouls",           "undos",
                                  "passes", "clock",         "first",           "setup",
                                  "komi",   "perfect-score", "perfect-empties", "foreign-rules"};
constexpr std::array kMatchKeys = {"stones", "mode",  "best-of",  "physics",     "clock",
                                   "first",  "setup", "friction", "restitution", "physics-version"};

// It begins with a word, since a spreadsheet would take "12-52" for a date.
std::string ResultCellOf(const Record& record) {
  std::string text = notation::WriteResult(record);
  if (text.empty() || !IsDigit(text[0])) return text;
  const std::optional<Side> side = SideOf(record.winner());
  return fmt::format("{} {}", side ? ToString(*side) : "draw", text);
}

Row HeaderCellsOf(const Record& record) {
  return {record.event(), record.round(),    record.date(),     record.black(),
          record.white(), record.black_id(), record.white_id(), ResultCellOf(record)};
}

Row GameRowOf(const Record& record) {
  Row row = HeaderCellsOf(record);
  row.insert(row.begin(), notation::WriteKey("game", record));
  std::string moves;
  notation::WriteEvents(record, moves);
  if (!Contains(moves, "{")) moves = fmt::to_string(fmt::join(Words(moves), " "));
  row.emplace_back(Trim(moves));
  for (const char* key : kGameKeys) row.push_back(notation::WriteKey(key, record));
  return row;
}

// The clauses that have no column. A simulated shot's can all be worked out again.
std::string DetailsOf(v1::Shot shot, bool is_watched) {
  const auto is_bare = [](std::uint32_t stone) { return StoneOf(stone).number == 0; };
  if (!is_watched) return "";
  shot.clear_launch();
  shot.clear_think_us();
  if (std::ranges::all_of(shot.tteok(), is_bare)) shot.clear_tteok();
  if (std::ranges::all_of(shot.fell(), is_bare)) {
    shot.clear_fell();
    shot.clear_states_fell();
  }
  const std::string words = notation::WriteShot(shot);
  return words.substr(std::min(words.find(' '), words.size() - 1) + 1);
}

void FillShotCells(const v1::Shot& shot, const AlkkagiStep* step, bool is_watched,
                   std::map<Column, std::string>& cells) {
  const StoneId stone = StoneOf(shot.stone());
  std::vector<StoneId> fell;
  for (const std::uint32_t code : shot.fell()) fell.push_back(StoneOf(code));
  if (step != nullptr || shot.states_fell()) {
    const alkkagi::Toll toll = alkkagi::TollOf(step != nullptr ? step->fell : fell, stone.side);
    cells[kOwnLost] = std::to_string(toll.own);
    cells[kTheirLost] = std::to_string(toll.their);
  }
  if (step != nullptr ? alkkagi::CountsAs(*step, Call::kTteok) : shot.tteok_size() > 0)
    cells[kTteok] = "O";
  if (stone.number != 0) cells[kStone] = ToString(stone);
  if (const std::optional<alkkagi::Fixed> velocity = VelocityOf(shot)) {
    cells[kVelocityX] = FormatMillionths(velocity->x);
    cells[kVelocityY] = FormatMillionths(velocity->y);
  }
  if (shot.think_us() > 0) cells[kThink] = FormatMillionths(ToDuration(shot.think_us()).count());
  cells[kDetails] = DetailsOf(shot, is_watched);
}

// Without the match's number, which depends on the games before.
std::vector<Row> ShotRowsOf(const Record& record, Language language) {
  std::vector<Row> rows;
  Referee referee;
  bool is_legal = !referee.SetUp(record, Detail::kCalls);
  for (LineCursor cursor(record); !cursor.done();) {
    const Event event = cursor.Next();
    if (!event.action) break;
    std::map<Column, std::string> cells;
    is_legal = is_legal && !referee.Play(event);
    const Step step = is_legal ? referee.Describe() : Step{};
    const auto* board = std::get_if<AlkkagiStep>(&step.board);
    if (board != nullptr) cells[kSet] = std::to_string(board->set);
    if (const std::optional<Side> side =
            event.shot != nullptr ? StoneOf(event.shot->stone()).side : step.side) {
      cells[kPlayer] = side == Side::kBlack ? record.black() : record.white();
      cells[kSide] = language == Language::kKorean ? Word(*side, language) : ToString(*side);
    }
    event.shot != nullptr
        ? FillShotCells(*event.shot, board, record.physics() == v1::PHYSICS_OBSERVED, cells)
        : void(cells[kDetails] = notation::WriteEvent(event));
    if (event.note != nullptr) cells[kComment] = event.note->comment();
    Row& row = rows.emplace_back();
    for (const Column column : kShotColumns) row.push_back(cells[column]);
  }
  return rows;
}

Row SettingCellsOf(Record record) {
  // Spelt out, since a reader infers what is not.
  if (!record.has_stones() && !record.has_setup()) record.set_stones(7);
  if (!record.has_best_of()) record.set_best_of(1);
  if (record.mode() == v1::MODE_UNSPECIFIED) record.set_mode(v1::MODE_ALTERNATE);
  if (record.physics() == v1::PHYSICS_UNSPECIFIED) record.set_physics(v1::PHYSICS_EXACT);
  Row row = HeaderCellsOf(record);
  for (const char* key : kMatchKeys) row.push_back(notation::WriteKey(key, record));
  return row;
}

// `kSeparator` is 0 for a workbook.
template <char kSeparator>
class TableWriter final : public Writer {
 public:
  using Writer::Writer;

  // A letter for the kind of table, then its rows, each closed by a zero, as CSV.
  Features Encode(const Record& record, const Verdict& /*verdict*/,
                  std::string& out) const override {
    const bool is_sheet = record.game() == v1::GAME_ALKKAGI;
    std::vector<Row> rows =
        is_sheet ? ShotRowsOf(record, options().language) : std::vector<Row>{GameRowOf(record)};
    if (rows.empty()) return {Feature::kWholeGame};
    if (is_sheet) std::ranges::copy(SettingCellsOf(record), std::back_inserter(rows.front()));
    out += is_sheet ? 's' : 'g';
    for (Row& row : rows) {
      constexpr std::size_t kLongestCell = 32'767;
      for (std::string& cell : row) {
        std::erase(cell, '\0');
        if (kSeparator == 0 && cell.size() > kLongestCell) return {Feature::kWholeGame};
      }
      AppendCsvRow(row, ',', out);
      out += '\0';
    }
    const Features has = is_sheet ? FeaturesOf(record, {}) : Features();
    Features lost = has - (Features::All() - Features{Feature::kTimes, Feature::kEvaluations,
                                                      Feature::kMarks, Feature::kMoveTags,
                                                      Feature::kVariations, Feature::kUnread});
    lost.Add(Feature::kComments, is_sheet && LineCursor(record).opening_note() != nullptr);
    lost.Add(Feature::kUnread, record.unread_size() > 0);
    return lost;
  }

  Features Append(std::string_view game) override {
    if (kind_ == 0) Begin(game[0]);
    if (game[0] != kind_) return {Feature::kWholeGame};
    ++games_;
    Features lost;
    Row row;
    for (game.remove_prefix(1); !game.empty();) {
      SplitCsvRow(TakeUntil(game, '\0'), ',', row);
      if (kind_ == 's') row.front() = std::to_string(games_);
      row.resize(width_);
      lost = lost | Put(row);
    }
    return lost;
  }

  void Finish() override {
    if (kSeparator == 0) file().Write(xlsx::WorkbookOf(sheet_));
  }

 private:
  void Begin(char kind) {
    kind_ = kind;
    Row headings;
    const auto add = [&](const auto& columns) {
      for (const Column column : columns)
        headings.emplace_back(HeadingOf(column, options().language));
    };
    kind == 's' ? (add(kShotColumns), add(kMatchColumns)) : add(kGameColumns);
    for (const char* key : kind == 's' ? std::span<const char* const>(kMatchKeys)
                                       : std::span<const char* const>(kGameKeys))
      headings.emplace_back(key);
    width_ = headings.size();
    if (kSeparator != 0 && is_utf8()) file().Write(kByteOrderMark);
    Put(headings);
  }

  Features Put(const Row& row) {
    if (kSeparator == 0) {
      xlsx::AppendRow(row, sheet_);
      return {};
    }
    std::string line;
    AppendCsvRow(row, kSeparator, line);
    return WriteText(line);
  }

  char kind_ = 0;
  std::size_t width_ = 0;
  std::int64_t games_ = 0;
  std::string sheet_;
};

template <bool kHasTabs>
bool Recognises(Source& source) {
  const std::optional<Dialect> dialect = DialectOf(source.text().Ahead());
  return dialect && (dialect->separator == '\t') == kHasTabs &&
         !Contains(source.text().Ahead(), "```");
}

constexpr Features kKept = Features::All() - Features{Feature::kTags, Feature::kStrangeValues};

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
