// A table with a row for each game, with or without its moves.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "formats/assumptions.h"
#include "formats/source.h"
#include "formats/table/columns.h"
#include "formats/table/result_cell.h"
#include "formats/table/rows.h"
#include "record/builder.h"
#include "record/codes.h"
#include "record/conventions.h"
#include "record/entry.h"
#include "record/notation/notation.h"
#include "record/notation/words.h"
#include "text/csv.h"
#include "text/message.h"
#include "text/numbers.h"
#include "text/strings.h"
#include "text/unicode.h"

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

void ReadRow(const Row& row, const Layout& layout, const ReadOptions& options, Entry& entry) {
  Record& record = entry.record;
  if (layout.Overflows(row)) {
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
  ReadHeaderCells(layout, row, entry);
  for (const auto& [column, side] :
       {std::pair{Column::kBlackLeft, Side::kBlack}, std::pair{Column::kWhiteLeft, Side::kWhite}}) {
    const std::string_view left = layout.Get(row, column);
    if (left.empty() || left == "-") continue;
    if (!ParseInteger<std::uint8_t>(Narrowed(left)))
      return entry.Lose(Code::kSyntax, CannotRead(left, Say("a count of stones", "알의 개수")));
    AddTag(*record.mutable_tags(), kStonesLeftTags[side], Narrowed(left));
  }
  if (const std::string_view length = layout.Get(row, Column::kLength); !length.empty())
    AddTag(*record.mutable_tags(), "length", length);
  if (!GameOf(record) && layout.has(Column::kBlackLeft)) record.set_game(v1::GAME_ALKKAGI);
  layout.ReadKeyColumns(row, entry);
  layout.ReadTagColumns(row, *record.mutable_tags());
  const std::string_view moves = layout.Get(row, Column::kMoves);
  if (!moves.empty())
    ReadMovesCell(moves, record.has_size() || record.fouls() != v1::FOULS_UNSPECIFIED, options,
                  entry);
  entry.names_no_game = !GameOf(record) && !options.game;
  if (!GameOf(record)) record.set_game(ToProto(options.game.value_or(Game::kOmok)));
  if (std::optional<Message> wrong = ReadResultCells(layout, row, entry))
    moves.empty()
        ? entry.Lose(Code::kSyntax, std::move(*wrong))
        : entry.KeepUnread(layout.Get(row, Column::kResult), std::move(*wrong), entry.line);
}

// What a row owes to those above it: merged cells are saved as one value and then empty ones, and a
// row of its own may name the round of those below.
class RowsAbove {
 public:
  explicit RowsAbove(const Layout& layout)
      : layout_(layout), fills_(!layout.has(Column::kLength) && !layout.has(Column::kMoves)) {}

  // Returns false if the row is no game.
  bool Take(const Row& row) {
    const auto filled =
        std::ranges::count_if(row, [](const std::string& cell) { return !cell.empty(); });
    if (filled == 0 || layout_.IsHeading(row)) return false;
    if (!fills_) return filled > 1 || !layout_.Get(row, Column::kMoves).empty();
    Inherit(layout_.Get(row, Column::kRound), layout_.Get(row, Column::kEvent));
    if (filled > 1) return true;
    const std::string& only = *std::ranges::find_if_not(row, &std::string::empty);
    const auto mentions = [lower = Lower(only)](std::string_view word) {
      return Contains(lower, word);
    };
    if (std::ranges::any_of(std::array{"round", "final", "라운드", "회전", "강", "결승", "위전"},
                            mentions) &&
        only.size() < 24)
      Inherit(only, "");
    return false;
  }

  // The round and the event, each closed by a zero.
  std::string_view inherited() const { return inherited_; }

 private:
  void Inherit(std::string_view round, std::string_view event) {
    if (round.empty() && event.empty()) return;
    std::string_view before = inherited_;
    std::string both;
    for (std::string_view cell : {round, event}) {
      const std::string_view old = TakeUntil(before, '\0');
      both.append(cell.empty() ? old : TakeUntil(cell, '\0')) += '\0';
    }
    inherited_ = std::move(both);
  }

  const Layout& layout_;
  bool fills_;
  std::string inherited_{'\0', '\0'};
};

}  // namespace

void ReadGameRows(Source& source, RowReader& rows, const Layout& layout) {
  // A piece is the round and the event that it inherits, and then the row.
  Pieces pieces(source, [layout, options = source.options(), separator = rows.separator()](
                            std::string_view text, Entry& entry) {
    constexpr std::string_view kEnd("\0", 1);
    thread_local Row cells;
    if (!TakePrefix(text, kEnd)) entry.record.mutable_round()->assign(TakeUntil(text, '\0'));
    if (!TakePrefix(text, kEnd)) entry.record.mutable_event()->assign(TakeUntil(text, '\0'));
    if (SplitCsvRow(text, separator, cells)) return ReadRow(cells, layout, options, entry);
    entry.Lose(Code::kSyntax, UnclosedQuote(text));
  });
  RowsAbove above(layout);
  Row cells;
  const bool inherits = layout.has(Column::kRound) || layout.has(Column::kEvent);
  while (source.wants_more()) {
    std::optional<std::string_view> row =
        inherits ? std::nullopt : rows.NextIfPlain(layout.first_letter());
    const bool is_plain = row.has_value();
    if (!is_plain) row = rows.Next(cells);
    if (!row) break;
    if (!is_plain && rows.is_whole() && !above.Take(cells)) continue;
    pieces.Start(rows.line());
    pieces.Append(above.inherited());
    pieces.Append(*row);
  }
  pieces.Finish();
}

}  // namespace bokgi::table
