#include "analysis/reports.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <utility>
#include <vector>

#include "analysis/words.h"
#include "base/markup.h"
#include "base/message.h"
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

Message RemarksOn(const AnalysedMove& analysed) {
  if (!analysed.opinion || analysed.opinion->move == analysed.move) return analysed.remark;
  const auto& [engine, move, lead] = *analysed.opinion;
  Message opinion = move == "resign"
                        ? Say("{} would resign.", "{} 엔진이라면 기권합니다.", engine)
                        : Say("{} would play {}.", "{} 엔진의 수는 {}입니다.", engine, move);
  if (lead)
    opinion = Say("{} would play {}, and expects {}.", "{} 엔진의 수는 {}, 예상은 {}입니다.",
                  engine, move, LeadWords(*lead));
  return analysed.remark.english.empty() ? opinion
                                         : Say("{} {}", "{} {}", analysed.remark, opinion);
}

Record Annotated(const Record& record, const GameAnalysis& review, Language language) {
  Entry entry;
  entry.record = record;
  Builder builder(entry);
  entry.event_lines.resize(static_cast<std::size_t>(LineCount(record)));
  if (review.verdict) builder.AddComment(review.verdict->In(language));
  if (review.opening) builder.AddComment(review.opening->In(language));
  if (review.physics) builder.AddComment(review.physics->In(language));
  const std::vector<int> before = EventsBeforeSteps(record);
  for (const AnalysedMove& analysed : review.moves) {
    const int index = before.at(static_cast<std::size_t>(analysed.step));
    builder.GoTo({0, index + (analysed.move.empty() ? 0 : 1)});
    builder.AddComment(RemarksOn(analysed).In(language));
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
    const std::string answer = InLanguage(
        TraitsOf(record).has_squares ? analysed.better.front() : LineText(analysed.better),
        language);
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
