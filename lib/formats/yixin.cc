// Yixin-Board's .sav: height, width and the number of stones, then "row column" for each.
#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "core/base/message.h"
#include "core/base/strings.h"
#include "formats/assumptions.h"
#include "formats/format.h"
#include "formats/move_tree.h"
#include "formats/number_lines.h"
#include "formats/tags.h"
#include "games/omok/board.h"
#include "records/record/builder.h"
#include "records/record/symmetry.h"

namespace bokgi {
namespace yixin {
namespace {

constexpr std::size_t kHeaderLines = 3;

void DropBlank(std::vector<NumberLine>& lines) {
  std::erase_if(lines, [](const NumberLine& it) { return it.text.empty() || it.text[0] == '#'; });
}

bool HasHeader(std::span<const NumberLine> lines) {
  const auto is_one = [](const NumberLine& it) {
    return it.figures.size() == 1 && it.figures[0] >= 0;
  };
  const auto is_side = [](const NumberLine& it) {
    return it.figures[0] >= omok::kMinSize && it.figures[0] <= omok::kMaxSize;
  };
  return lines.size() >= kHeaderLines && std::ranges::all_of(lines.first(kHeaderLines), is_one) &&
         std::ranges::all_of(lines.first(2), is_side);
}

bool Recognises(Source& source) {
  std::vector<NumberLine> lines = NumberLinesAhead(source);
  DropBlank(lines);
  if (!HasHeader(lines)) return false;
  return lines.size() == kHeaderLines
             ? lines[2].figures[0] == 0 || EndsWithIgnoringCase(source.name(), ".sav")
             : lines[kHeaderLines].figures.size() == 2;
}

void FillEntry(std::span<const NumberLine> lines, Entry& entry) {
  const int height = lines[0].figures[0];
  const int width = lines[1].figures[0];
  AssumeStudyFile(height, entry.record);
  if (width != height) entry.record.set_foreign_rules(fmt::format("{}x{}", width, height));
  Builder builder(entry);
  for (const NumberLine& line : lines.subspan(kHeaderLines)) {
    builder.SetSourceLine(line.number);
    if (line.figures.size() == 2) {
      builder.Add(PointFromTopLeft(line.figures[1], line.figures[0], height));
    } else {
      builder.AddUnread(
          line.text, CannotRead(line.text, Say("row and column, as in 7 8", "7 8 같은 행과 열")));
    }
  }
  const auto listed = std::ssize(lines) - static_cast<std::ptrdiff_t>(kHeaderLines);
  if (listed == lines[2].figures[0]) return;
  entry.Report(listed < lines[2].figures[0] ? Code::kDamaged : Code::kContradiction,
               Say("the file says that it has {} stones, and lists {}",
                   "돌이 {}개라고 적혀 있는데 실제로는 {}개입니다", lines[2].figures[0], listed),
               lines[2].number);
}

void Read(Source& source) {
  std::optional<std::vector<NumberLine>> lines = ReadNumberLines(source);
  if (!lines || lines->empty()) return;
  DropBlank(*lines);
  if (!HasHeader(*lines)) {
    return source.Report(
        Code::kSyntax,
        Say("the first three lines are not a height, a width and a number of stones",
            "첫 세 줄이 판의 세로, 가로, 돌 수가 아닙니다"),
        1);
  }
  source.AddGame([all = std::move(*lines)](Entry& entry) { FillEntry(all, entry); });
}

class SavWriter final : public Writer {
 public:
  using Writer::Writer;

  Features Encode(const Record& record, const Verdict& verdict, std::string& out) const override {
    const int size = BoardSizeOf(record);
    if (size < omok::kMinSize || HasPointBeyond(record, size)) return {Feature::kWholeGame};
    const std::vector<Point> moves = PlainMovesOf(record, size);
    out += fmt::format("{0}\n{0}\n{1}\n", size, moves.size());
    for (const Point move : moves) out += fmt::format("{} {}\n", size - move.row, move.column - 1);
    return Features::Only(Feature::kSettings, NeedsFoulsSetting(verdict));
  }

  Features Append(std::string_view game) override {
    return std::exchange(has_game_, true) ? Features{Feature::kWholeGame} : WriteText(game);
  }

 private:
  bool has_game_ = false;
};

}  // namespace
}  // namespace yixin

const Format kYixinFormat = {
    .name = "yixin",
    .extensions = "sav",
    .recognise = yixin::Recognises,
    .read = yixin::Read,
    .make_writer = MakeWriter<yixin::SavWriter>,
    .only_game = Game::kOmok,
    .keeps = {},
};

}  // namespace bokgi
