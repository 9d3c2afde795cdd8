// Gomotur's .rec: two names, "x,y,milliseconds" for each move, and perhaps a status.
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "core/base/message.h"
#include "core/base/numbers.h"
#include "core/base/strings.h"
#include "formats/format.h"
#include "formats/number_lines.h"
#include "records/record/builder.h"

namespace bokgi {
namespace gomotur {
namespace {

constexpr int kUsualSize = 20;
constexpr std::size_t kNames = 2;

bool IsMove(const NumberLine& line) { return line.figures.size() == 3; }

// A table of three numeric columns has a comma in its heading.
bool Recognises(Source& source) {
  const std::vector<NumberLine> lines = NumberLinesAhead(source);
  const bool is_named = EndsWithIgnoringCase(source.name(), ".rec");
  if (is_named && lines.size() == kNames + 1 && lines[kNames].figures.size() == 1) return true;
  if (lines.size() <= kNames || !IsMove(lines[kNames]) || IsMove(lines[0]) || IsMove(lines[1]))
    return false;
  return is_named || (!Contains(lines[0].text + lines[1].text, ",") &&
                      !lines[0].text.starts_with('#') && Words(lines[kNames].text).size() == 1);
}

// As on the last line of a .psq file.
void ReadStatus(const NumberLine& line, Entry& entry) {
  Record& record = entry.record;
  constexpr int kTimeout = 15;
  constexpr int kFailure = -2;
  const int status = ParseInteger(line.text).value_or(1);
  if (status == kTimeout || status == kFailure) {
    record.set_winner(record.moves_size() % 2 == 0 ? v1::WINNER_WHITE : v1::WINNER_BLACK);
    record.set_reason(status == kTimeout ? "timeout" : "crash");
  } else if (status != 0 && status != -1) {
    entry.Report(
        Code::kDamaged,
        Say("{} is no move and no status; the file may be cut off",
            "수도 상태도 아닌 줄입니다: {}. 파일이 중간에 잘린 것 같습니다", Quoted(line.text)),
        line.number);
  }
}

void FillEntry(std::span<const NumberLine> lines, int size, Entry& entry) {
  Record& record = entry.record;
  record.set_game(v1::GAME_OMOK);
  record.set_size(static_cast<std::uint32_t>(size));
  record.set_rule(v1::RULE_FREESTYLE);
  record.set_fouls(v1::FOULS_LOSES);
  record.set_black(lines[0].text);
  record.set_white(lines[1].text);
  Builder builder(entry);
  for (const NumberLine& line : lines.subspan(kNames)) {
    builder.SetSourceLine(line.number);
    if (IsMove(line)) {
      builder.Add(PointFromTopLeft(line.figures[0], line.figures[1], size));
      if (line.figures[2] > 0) builder.SetTime(static_cast<std::uint32_t>(line.figures[2]));
    } else if (&line == &lines.back() && line.figures.size() == 1) {
      ReadStatus(line, entry);
    } else if (!line.text.empty()) {
      builder.AddUnread(line.text, CannotRead(line.text, Say("column, row and time, as in 8,9,120",
                                                             "8,9,120 같은 열, 행, 시간")));
    }
  }
}

void Read(Source& source) {
  std::optional<std::vector<NumberLine>> lines = ReadNumberLines(source);
  if (!lines || lines->empty()) return;
  if (lines->size() < kNames) return source.ReportCutOff();
  const ReadOptions& options = source.options();
  if (!options.size || !options.rule) {
    source.Report(Code::kAssumed,
                  Say("the file names no board or rule; unless others are given, 20 lines and "
                      "freestyle are assumed",
                      "파일에 판 크기와 규칙이 없어, 따로 정하지 않은 것은 20줄과 자유룰로 봅니다"),
                  0, Remedy::kRule);
  }
  source.AddGame([all = std::move(*lines), size = options.size.value_or(kUsualSize)](Entry& entry) {
    FillEntry(all, size, entry);
  });
}

}  // namespace
}  // namespace gomotur

const Format kGomoturFormat = {.name = "gomotur",
                               .extensions = "rec",
                               .recognise = gomotur::Recognises,
                               .read = gomotur::Read};

}  // namespace bokgi
