// A table with a row for each game, with or without its moves.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/base/csv.h"
#include "core/base/message.h"
#include "core/base/numbers.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"
#include "formats/assumptions.h"
#include "formats/source.h"
#include "formats/table/columns.h"
#include "formats/table/header_cells.h"
#include "formats/table/result_cells.h"
#include "formats/table/rows.h"
#include "records/notation/notation.h"
#include "records/notation/words.h"
#include "records/record/builder.h"
#include "records/record/codes.h"
#include "records/record/entry.h"

namespace bokgi::table {
namespace {

void ReadMovesCell(std::string_view moves, bool has_settings, ReadOptions options, Entry& entry) {
  Record& record = entry.record;
  const bool names_game = GameOf(record).has_value();
  if (names_game) options.game = GameOf(record);
  const Record settings = record;
  notation::Read(moves, options.game, entry);
  if (!has_settings || !names_game) AssumeForBarePoints(options, record);
  if (settings.has_size()) record.set_size(settings.size());
  if (settings.fouls() != v1::FOULS_UNSPECIFIED) record.set_fouls(settings.fouls());
}

bool ReadGameCell(std::string_view cell, Entry& entry) {
  const std::optional<Game> game = notation::ParseGame(Narrowed(cell));
  if (game) entry.record.set_game(ToProto(*game));
  // Many tables number their games under this heading.
  if (!game && cell.find_first_of("0123456789") != std::string_view::npos)
    AddTag(*entry.record.mutable_tags(), "number", cell);
  return game || entry.record.tags_size() > 0;
}

// In delimited text a name with a bare comma moves the cells after it along. Cells beyond the
// headings are only a note if the result stands where it should, after the names.
bool MayHaveMovedCells(const Row& row, const Layout& layout) {
  if (!layout.Overflows(row)) return false;
  const int at = layout.index(Column::kResult);
  if (at < std::max(layout.index(Column::kBlack), layout.index(Column::kWhite)) || at < 0)
    return true;
  return (!row[at].empty() && !IsPlainlyResult(row[at])) ||
         std::any_of(row.begin() + at + 1, row.end(), IsPlainlyResult);
}

// Where the row does not name it.
void AssumeGame(const Layout& layout, const ReadOptions& options, Entry& entry) {
  const std::optional<Game> game =
      !options.game && layout.counts_discs() ? Game::kOthello : options.game;
  entry.names_no_game = !game;
  entry.record.set_game(ToProto(game.value_or(Game::kOmok)));
}

void ReadOwnCells(const Row& row, const Layout& layout, Entry& entry) {
  layout.ReadKeyColumns(row, entry);
  layout.ReadTagColumns(row, *entry.record.mutable_tags());
  if (const std::string note = layout.NoteBeside(row); !note.empty())
    AddTag(*entry.record.mutable_tags(), "note", note);
  if (entry.needs_own_cells && !layout.is_bokgis()) entry.own_cells = layout.OwnCellsOf(row);
}

void ReadRow(const Row& row, const Layout& layout, const ReadOptions& options, bool has_fixed_cells,
             Entry& entry) {
  Record& record = entry.record;
  entry.is_typed_row = layout.is_typed();
  entry.has_colours = layout.has_colours();
  if (!has_fixed_cells && MayHaveMovedCells(row, layout)) {
    return entry.Lose(
        Code::kSyntax,
        Say("the row has more cells than there are headings; put quotes round a name with a comma: "
            "{}",
            "제목보다 칸이 많은 행입니다. 쉼표가 든 이름은 큰따옴표로 감싸 주세요: {}",
            Quoted(fmt::to_string(fmt::join(row, ",")))));
  }
  if (const std::string_view game = layout.Get(row, Column::kGame);
      !game.empty() && !ReadGameCell(game, entry))
    return entry.Lose(Code::kUnsupported,
                      CannotRead(game, Say("othello, omok or alkkagi", "오델로, 오목, 알까기")));
  if (std::optional<Message> wrong = ReadHeaderCells(layout, row, entry))
    return entry.Lose(Code::kSyntax, std::move(*wrong));
  if (const std::string_view length = layout.Get(row, Column::kLength); !length.empty())
    AddTag(*record.mutable_tags(), "length", length);
  if (!GameOf(record) && layout.has(Column::kBlackLeft)) record.set_game(v1::GAME_ALKKAGI);
  ReadOwnCells(row, layout, entry);
  const std::string_view moves = layout.Get(row, Column::kMoves);
  const bool has_settings =
      layout.is_bokgis() || record.has_size() || record.fouls() != v1::FOULS_UNSPECIFIED;
  if (!moves.empty()) ReadMovesCell(moves, has_settings, options, entry);
  if (!GameOf(record)) AssumeGame(layout, options, entry);
  std::optional<Message> wrong = ReadResultCells(layout, row, entry);
  if (entry.names_no_game && IsDiscCount(DeclaredScore(record).value_or(BySide<int>{}))) {
    record.set_game(v1::GAME_OTHELLO);
    entry.names_no_game = false;
  }
  if (wrong && moves.empty()) {
    entry.Lose(Code::kSyntax, std::move(*wrong));
  } else if (wrong) {
    entry.KeepUnread(layout.Get(row, Column::kResult), std::move(*wrong), entry.line);
  }
}

// What a row owes to those above it: merged cells are saved as one value and then empty ones, and a
// row of its own may name the round of those below.
class RowsAbove {
 public:
  enum class Kind : std::uint8_t { kGame, kNoGame, kLeftOut };

  RowsAbove(const Layout& layout, const Titles& titles)
      : layout_(layout),
        fills_(!layout.has(Column::kLength) && (!layout.has(Column::kMoves) || layout.is_typed())) {
    Inherit(titles.round, layout.has(Column::kEvent) ? "" : titles.event);
  }

  Kind Take(const Row& row) {
    if (std::ranges::all_of(row, &std::string::empty) || layout_.IsHeading(row))
      return Kind::kNoGame;
    const std::string_view round = layout_.Get(row, Column::kRound);
    const std::string_view event = layout_.Get(row, Column::kEvent);
    if (fills_) Inherit(round, event);
    const std::string* lone = LoneCell(row);
    if (IsTotal(row)) return Kind::kLeftOut;
    if (lone == nullptr || !layout_.Get(row, Column::kMoves).empty()) return Kind::kGame;
    if (IsRoundLabel(*lone) || ParseInteger(round)) {
      Inherit(*lone, "");
      return Kind::kNoGame;
    }
    // A lone name under "round" would otherwise become one without a word.
    return fills_ && !event.empty() ? Kind::kNoGame : Kind::kLeftOut;
  }

  std::string round() const { return inherited_.substr(0, inherited_.find('\0')); }
  // The round and the event, each closed by a zero.
  std::string_view inherited() const { return inherited_; }

 private:
  bool IsTotal(const Row& row) const {
    const auto first = std::ranges::find_if_not(row, &std::string::empty);
    return fills_ && IsTotalLabel(*first);
  }

  void Inherit(std::string_view round, std::string_view event) {
    if (round.empty() && event.empty()) return;
    std::string_view before = inherited_;
    std::string both;
    for (std::string_view cell : {round, event}) {
      const std::string_view old = TakeUntil(before, '\0');
      both.append(cell.empty() || IsDitto(cell) ? old : TakeUntil(cell, '\0')) += '\0';
    }
    inherited_ = std::move(both);
  }

  const Layout& layout_;
  bool fills_;
  std::string inherited_{'\0', '\0'};
};

// Says once how a table with White's column first is read, at the first row where it matters.
class OrderNote {
 public:
  OrderNote(Source& source, const Layout& layout)
      : source_(source),
        layout_(layout),
        is_due_(layout.has_white_first() && !layout.is_first_figure_stated()) {}

  bool is_due() const { return is_due_; }

  void Consider(const Row& row, std::int64_t line) {
    if (!is_due_ || !DependsOnOrder(layout_, row)) return;
    is_due_ = false;
    const std::string result = Quoted(layout_.Get(row, Column::kResult));
    if (layout_.first_figure() == Side::kWhite) {
      source_.Report(Code::kAssumed,
                     Say("results such as {} stand between White and Black, so they are read from "
                         "left to right",
                         "결과({})가 백과 흑 사이에 있어 왼쪽부터 차례로 읽습니다", result),
                     line, Remedy::kFirstFigure);
    } else {
      source_.Report(
          Code::kAmbiguous,
          Say("White's column comes first, but results such as {} are read with Black first",
              "백의 열이 앞에 있지만 결과({})는 흑을 먼저 적은 것으로 읽습니다", result),
          line, Remedy::kFirstFigure);
    }
  }

 private:
  Source& source_;
  const Layout& layout_;
  bool is_due_;
};

// A game's text is the round and the event that it inherits, and then the row.
GameTexts::Parse RowParser(const Layout& layout, const ReadOptions& options, const Rows& rows,
                           const std::shared_ptr<const Occasion>& occasion) {
  return [=, separator = rows.separator(), has_fixed_cells = rows.has_fixed_cells()](
             std::string_view text, Entry& entry) {
    constexpr std::string_view kEnd("\0", 1);
    thread_local Row cells;
    entry.occasion = occasion;
    if (!TakePrefix(text, kEnd)) entry.record.mutable_round()->assign(TakeUntil(text, '\0'));
    if (!TakePrefix(text, kEnd)) entry.record.mutable_event()->assign(TakeUntil(text, '\0'));
    if (SplitCsvRow(text, separator, cells)) {
      ReadRow(cells, layout, options, has_fixed_cells, entry);
    } else {
      entry.Lose(Code::kSyntax, UnclosedQuote(text));
    }
  };
}

void NoteIfColourless(Source& source, const Layout& layout) {
  if (layout.has_colours()) return;
  source.Report(Code::kAssumed,
                Say("the table has no colours, so the column {} is recorded as Black",
                    "흑과 백의 구분이 없는 표라 {} 열을 흑으로 기록합니다",
                    Quoted(layout.HeadingOver(Column::kBlack))));
}

std::optional<Layout> OtherLayoutIn(const Row& row, const Layout& layout) {
  return layout.IsHeading(row) || layout.is_bokgis() ? std::nullopt
                                                     : Layout::OfFurtherHeadings(row);
}

}  // namespace

std::optional<Layout> ReadGameRows(Source& source, Rows& rows, const Layout& layout,
                                   Titles& titles) {
  NoteIfColourless(source, layout);
  GameTexts texts(source, RowParser(layout, source.options(), rows, titles.occasion));
  RowsAbove above(layout, titles);
  OrderNote order(source, layout);
  Row cells;
  const bool inherits = layout.has(Column::kRound) || layout.has(Column::kEvent);
  std::optional<Layout> next;
  while (source.wants_more()) {
    std::optional<std::string_view> row =
        inherits || order.is_due() ? std::nullopt : rows.NextIfPlain();
    const bool is_plain = row.has_value();
    if (!is_plain) row = rows.Next(cells);
    if (!row) break;
    if (!is_plain && rows.is_whole()) {
      next = OtherLayoutIn(cells, layout);
      if (next) break;
      const RowsAbove::Kind kind = above.Take(cells);
      if (kind == RowsAbove::Kind::kLeftOut)
        source.Report(Code::kDropped, RowLeftOut(cells), rows.line());
      if (kind != RowsAbove::Kind::kGame) continue;
      order.Consider(cells, rows.line());
    }
    texts.Start(rows.line());
    texts.Append(above.inherited());
    texts.Append(*row);
  }
  texts.Finish();
  titles.round = above.round();
  return next;
}

}  // namespace bokgi::table
