#include "analysis/reports.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <iterator>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "base/markup.h"
#include "base/message.h"
#include "base/table.h"
#include "base/unicode.h"
#include "bokgi/files.h"
#include "notation/notation.h"
#include "notation/shot.h"
#include "record/builder.h"
#include "record/codes.h"
#include "record/entry.h"
#include "record/line.h"
#include "referee/steps.h"

namespace bokgi {
namespace {

std::string FigureCell(const AnalysedMove& analysed) {
  if (std::holds_alternative<OmokAnalysis>(analysed.analysis)) return "";
  const bool is_estimate =
      std::holds_alternative<OthelloAnalysis>(analysed.analysis) && !analysed.is_proof;
  return fmt::format("{}{:+}", is_estimate ? "~" : "", std::lround(analysed.lead));
}

void AddLine(const std::vector<std::string>& events, GameTraits game, Builder& builder) {
  builder.Branch();
  for (const std::string& words : events) {
    if (game.has_shots) {
      notation::ReadShot(words, builder.AddShot());
    } else {
      notation::ReadMoves(words, builder);
    }
  }
}

// The notation takes its one word of a shot in Korean too.
std::string InLanguage(std::string events, Language language) {
  constexpr std::string_view kWord = "velocity";
  const std::size_t at = language == Language::kKorean ? events.find(kWord) : std::string::npos;
  return at == std::string::npos ? events : events.replace(at, kWord.size(), "속도");
}

// For each step, how many events lead up to the next.
std::vector<int> EventsBeforeSteps(const Record& record) {
  std::vector<int> before;
  for (LineCursor cursor(record); !cursor.done();) {
    if (IsStep(cursor.Next(), record)) before.push_back(cursor.index() - 1);
  }
  before.push_back(record.moves_size());
  return before;
}

// The game up to a step, with nothing that would give the answer away.
Record PositionAfter(const Record& record, int step) {
  Record position = LineOf(record, 0, step);
  position.clear_times_ms();
  position.clear_notes();
  position.clear_tags();
  return position;
}

}  // namespace

std::string TitleOf(const Record& record, std::int64_t number, Language language) {
  const bool has_names = !record.black().empty() || !record.white().empty();
  return Say("Game {}{}", "{}번 대국{}", number,
             has_names ? ": " + record.black() + " - " + record.white() : "")
      .In(language);
}

std::string NameOf(const AnalysedMove& analysed, Language language) {
  if (!analysed.side) return Say("The end", "종국").In(language);
  if (analysed.move.empty()) return Say("{} to play", "{} 차례", *analysed.side).In(language);
  return Say("{}. {} {}", "{}. {} {}", analysed.step + 1, *analysed.side, analysed.move)
      .In(language);
}

std::string AnalysisAsText(const GameAnalysis& review, const Record& record, std::int64_t number,
                           Language language) {
  const auto in = [&](const Message& message) { return message.In(language); };
  std::string text = Printable(TitleOf(record, number, language)) + '\n';
  if (review.opening) text += in(Say("Opening: {}\n", "정석: {}\n", *review.opening));
  if (review.physics) text += in(*review.physics) + '\n';
  const bool is_othello = TraitsOf(record).is_scored_in_discs;
  Table table{
      {{in(Say("Move", "수"))},
       {TraitsOf(record).has_lasting_stones ? "" : in(Say("Black's lead", "흑의 우세")), true}}};
  if (is_othello)
    table.columns.insert(table.columns.end(), {{in(Say("Best", "최선"))},
                                               {in(Say("Moves", "둘 곳")), true},
                                               {in(Say("Stable", "확정석")), true}});
  table.columns.emplace_back();
  for (const AnalysedMove& analysed : review.moves) {
    if (TraitsOf(record).has_lasting_stones && analysed.remark.english.empty() &&
        !analysed.move.empty())
      continue;
    std::vector<std::string>& row =
        table.rows.emplace_back(std::vector{NameOf(analysed, language), FigureCell(analysed)});
    if (const auto* it = std::get_if<OthelloAnalysis>(&analysed.analysis)) {
      row.insert(row.end(), {it->best ? ToString(*it->best) : "",
                             fmt::format("{}-{}", it->mobility.black, it->mobility.white),
                             fmt::format("{}-{}", it->stable.black, it->stable.white)});
    }
    const bool has_no_fours = std::holds_alternative<OmokAnalysis>(analysed.analysis) &&
                              analysed.side && analysed.remark.english.empty();
    row.push_back(in(has_no_fours
                         ? Say("No win by continuous fours.", "연속 4로 이기는 길은 없습니다.")
                         : analysed.remark));
  }
  text += ToTerminal(table);
  if (is_othello)
    text +=
        in(Say("Figures are of the position before the move. ~ marks an estimate; the others are "
               "proven.\n",
               "수치는 두기 전 국면의 것입니다. ~ 표시는 추정이고 나머지는 증명된 값입니다.\n"));
  std::vector<std::string> points;
  std::ranges::transform(TurningPoints(review), std::back_inserter(points),
                         [&](const AnalysedMove* analysed) { return NameOf(*analysed, language); });
  if (!points.empty()) text += in(Say("Turning points: {}\n", "승부처: {}\n", points));
  return text + '\n';
}

Record Annotated(const Record& record, const GameAnalysis& review, Language language) {
  Entry entry;
  entry.record = record;
  Builder builder(entry);
  entry.event_lines.resize(static_cast<std::size_t>(LineCount(record)));
  if (review.opening) builder.AddComment(review.opening->In(language));
  if (review.physics) builder.AddComment(review.physics->In(language));
  const std::vector<int> before = EventsBeforeSteps(record);
  for (const AnalysedMove& analysed : review.moves) {
    const int index = before.at(static_cast<std::size_t>(analysed.step));
    builder.GoTo({0, index + (analysed.move.empty() ? 0 : 1)});
    builder.AddComment(analysed.remark.In(language));
    builder.GoTo({0, index});
    if (!analysed.better.empty()) AddLine(analysed.better, TraitsOf(record), builder);
  }
  builder.Finish();
  return std::move(entry.record);
}

std::string PuzzlesHeading(Language language) {
  return Say("# Missed wins\n\nIn each game a win was there, and the player went another way.\n",
             "# 놓친 승리\n\n이기는 길이 있었는데 다른 수를 둔 장면들입니다.\n")
      .In(language);
}

std::string PuzzlesOf(const GameAnalysis& review, const Record& record, std::int64_t number,
                      Language language) {
  std::string page;
  int last_step = -10;
  for (const AnalysedMove& analysed : review.moves) {
    if (!analysed.misses_win || !analysed.side) continue;
    // A win that stays on the board is missed again and again.
    if (std::exchange(last_step, analysed.step) == analysed.step - 2) continue;
    const std::string answer =
        InLanguage(fmt::format("{}", fmt::join(analysed.better, " ")), language);
    const std::string_view view = TraitsOf(record).has_lasting_stones ? " --crop auto" : "";
    const std::string numbers = TraitsOf(record).has_lasting_stones
                                    ? fmt::format(" --numbers {}..", analysed.step + 1)
                                    : "";
    page += fmt::format(
        "\n## {}\n\n~~~~bokgi{} --no-paths --no-banner --caption \"{}\"\n{}~~~~\n\n",
        EscapeMarkdown(TitleOf(record, number, language)), view,
        Say("{} to play and win", "{}이 두어 이기는 수는?", *analysed.side).In(language),
        ToText(PositionAfter(record, analysed.step)));
    page +=
        fmt::format("~~~~bokgi --continue --beside{}{} --caption \"{}\"\n{}\n~~~~\n", view, numbers,
                    Say("Answer: {}. In the game: {}", "정답: {}. 실전: {}", answer, analysed.move)
                        .In(language),
                    answer);
  }
  return page;
}

}  // namespace bokgi
