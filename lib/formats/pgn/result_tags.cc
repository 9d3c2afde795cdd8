#include "formats/pgn/result_tags.h"

#include <algorithm>
#include <array>
#include <optional>

#include "core/base/message.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"
#include "records/notation/result/result.h"
#include "records/record/builder.h"
#include "records/record/codes.h"

namespace bokgi::pgn {
namespace {

constexpr std::string_view kNoReasons = "normal|unterminated";

bool IsStated(std::string_view text) { return !text.empty() && text != "*"; }

std::optional<result::Stated> Parse(std::string_view text, Side first, const Record& record) {
  std::optional<result::Stated> stated =
      result::Parse(text, {.names = {record.black(), record.white()}, .first = first});
  return stated && stated->stands_alone() ? stated : std::nullopt;
}

// Nothing if it gives only a cause, as "time forfeit" does.
std::optional<v1::Winner> WinnerByTermination(std::string_view text, const Record& record) {
  const std::optional<result::Stated> stated = Parse(text, Side::kBlack, record);
  const bool names_one =
      stated && stated->basis == result::Basis::kNamed && stated->winner != v1::WINNER_UNSPECIFIED;
  return names_one ? std::optional(stated->winner) : std::nullopt;
}

void ReportContradiction(std::string_view counted, std::string_view other, Entry& entry) {
  entry.Report(Code::kContradiction,
               Say("the result is given both as {0} and as {1}; {0} counts",
                   "결과가 {0}, {1} 두 가지로 적혀 있습니다. 앞의 것대로 셉니다", Quoted(counted),
                   Quoted(other)));
}

void CompareWithMoveText(const ResultTexts& texts, Side first, Entry& entry) {
  if (texts.after_moves == texts.tag || !IsStated(texts.tag) || !IsStated(texts.after_moves))
    return;
  const Record& record = entry.record;
  const std::optional<result::Stated> other = Parse(texts.after_moves, first, record);
  if (!other) return;
  const std::optional<BySide<int>> score = DeclaredScore(record);
  if (other->winner != record.winner() || (score && other->score && score != other->score))
    ReportContradiction(texts.tag, texts.after_moves, entry);
}

// Another program may have changed Result, and left bokgi's own tag as it was.
void CompareWithExact(const ResultTexts& texts, Entry& entry) {
  const std::optional<result::Stated> stated = Parse(texts.tag, Side::kBlack, entry.record);
  const bool differs = stated && SideOf(stated->winner) && SideOf(entry.record.winner()) &&
                       stated->winner != entry.record.winner() &&
                       (!stated->score || stated->score != DeclaredScore(entry.record));
  if (differs) ReportContradiction(texts.exact, texts.tag, entry);
}

// Words that name the winner outrank figures, whose order differs between programs.
void ReadTermination(const ResultTexts& texts, std::string_view result, Entry& entry) {
  Record& record = entry.record;
  const std::string& words = texts.termination;
  if (IsOneOf(words, kNoReasons)) {
    AddTag(*record.mutable_tags(), "Termination", words);
    return;
  }
  record.set_reason(IsOneOf(words, "time forfeit") ? "timeout" : words);
  const std::optional<v1::Winner> winner = WinnerByTermination(words, record);
  if (!winner || winner == record.winner()) return;
  if (IsStated(result)) ReportContradiction(words, result, entry);
  record.set_winner(*winner);
}

// With no moves to replay, nothing else would show that the file follows chess.
void WarnOfOrder(std::string_view result, Entry& entry) {
  entry.Report(Code::kAmbiguous,
               Say("White is named first, but {} is read with Black first",
                   "백이 먼저 나오지만 결과({})는 흑을 먼저 적은 것으로 읽습니다", Quoted(result)));
  entry.Suggest(Remedy::kFirstFigure);
}

}  // namespace

bool IsEngineMatch(const ResultTexts& texts) {
  const auto begins = [&](std::string_view words) { return texts.termination.starts_with(words); };
  return texts.has_ply_count &&
         std::ranges::any_of(
             std::array{"Black win by ", "White win by ", "Black play forbidden",
                        "Draw by fullfilled", "Draw by adjudication", "Unterminated"},
             begins);
}

void ReadResult(const ResultTexts& texts, const ReadOptions& options, Entry& entry) {
  const Record& record = entry.record;
  if (result::Read(texts.exact, result::Author::kBokgi, entry)) {
    CompareWithExact(texts, entry);
    return;
  }
  const bool is_engine_match = IsEngineMatch(texts) && record.moves().empty();
  const Side first = options.first_figure.value_or(is_engine_match ? Side::kWhite : Side::kBlack);
  const std::string& result = IsStated(texts.tag) ? texts.tag : texts.after_moves;
  if (IsStated(result)) {
    const std::optional<result::Stated> stated = Parse(result, first, record);
    if (!stated) {
      entry.KeepUnread(result, result::NotAResult(result), entry.line);
      return;
    }
    result::Declare(*stated, entry);
    CompareWithMoveText(texts, first, entry);
    const bool rests_on_order = stated->basis == result::Basis::kFigures &&
                                SideOf(stated->winner) && record.moves().empty() &&
                                !options.first_figure;
    if (rests_on_order && texts.is_white_first && !WinnerByTermination(texts.termination, record))
      WarnOfOrder(result, entry);
  }
  if (!texts.termination.empty()) ReadTermination(texts, result, entry);
}

bool FitsTermination(std::string_view reason, v1::Winner winner, const Record& record) {
  return !IsOneOf(reason, kNoReasons) && !IsOneOf(reason, "time forfeit|?|-") &&
         WinnerByTermination(reason, record).value_or(winner) == winner;
}

}  // namespace bokgi::pgn
