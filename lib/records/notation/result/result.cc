#include "records/notation/result/result.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <vector>

#include "core/base/message.h"
#include "core/base/numbers.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"
#include "records/notation/escape.h"
#include "records/notation/result/words.h"
#include "records/record/codes.h"
#include "records/record/conventions.h"

namespace bokgi::result {
namespace {

// What follows one of these is a reason in free words. The first is the one that is written.
constexpr std::array<std::string_view, 2> kReasonLabels = {"reason:", "사유:"};

// bokgi's own form: a winner, a score or both, and then the reason.
struct Stored {
  Stated stated;
  std::string_view reason_as_written;
};

std::optional<v1::Winner> StoredWinner(std::string_view word) {
  if (word == "black") return v1::WINNER_BLACK;
  if (word == "white") return v1::WINNER_WHITE;
  if (word == "draw") return v1::WINNER_DRAW;
  return word == "none" ? std::optional(v1::WINNER_UNSPECIFIED) : std::nullopt;
}

std::optional<Stored> ParseStored(std::string_view text) {
  const std::string_view first = TakeWord(text);
  const std::optional<v1::Winner> winner = StoredWinner(first);
  std::string_view after_score = text;
  const std::optional<BySide<int>> score = ParseScore(winner ? TakeWord(after_score) : first);
  if (!winner && (!score || score->black + score->white == 1)) return std::nullopt;
  if (winner && score) text = after_score;
  Stated stated = {.score = score, .reason = notation::Unescape(text)};
  stated.winner = winner ? *winner : WinnerByMargin(score->black - score->white);
  return Stored{std::move(stated), text};
}

Message Outcome(v1::Winner winner) {
  if (const std::optional<Side> side = SideOf(winner))
    return Say("a win for {}", "{} 승으로", *side);
  return winner == v1::WINNER_DRAW ? Say("a draw", "무승부로")
                                   : Say("no result", "결과가 없는 것으로");
}

Message TakenAs(std::string_view text, v1::Winner winner, const Message& advice) {
  return Say("the result {} is taken to be {}; {}", "결과({})를 {} 봅니다. {}", Quoted(text),
             Outcome(winner), advice);
}

Message SayWhoWon() {
  return Say(R"(say who won or lost, as in "black wins on time" or "white resigned")",
             R"("흑 시간승", "백 기권패"처럼 누가 이기고 졌는지 적어 주세요)");
}

// "백 불계승" keeps its own word for the reason, which says more than "resign".
std::string ReasonFor(std::string_view text, const Phrase& phrase, const Context& context) {
  if (phrase.cause == kWithdrawal)
    return std::string(context.has_moves ? "resign" : kForfeitReason);
  const bool decides_scoring = phrase.cause == kForfeitReason || phrase.cause == kByeReason;
  if (phrase.cause.empty() || decides_scoring || phrase.score) return phrase.cause;
  const bool begins_with_winner = ParseWinner(TakeWord(text)) == phrase.winner;
  return begins_with_winner && !text.empty() ? std::string(text) : phrase.cause;
}

Stated StatedBy(std::string_view text, const Phrase& phrase, const Context& context) {
  Stated stated = {phrase.winner, phrase.score, ReasonFor(text, phrase, context), phrase.basis};
  if (phrase.basis != Basis::kSideAndNoun) return stated;
  const std::optional<Stored> stored = ParseStored(text);
  if (!stored || stored->reason_as_written != phrase.cause)
    stated.warning = TakenAs(text, phrase.winner, SayWhoWon());
  return stated;
}

// A player may be called "B" or "백".
std::optional<Stated> ParseAsPhrase(std::string_view text, const Context& context) {
  const std::optional<Phrase> by_colour = ParsePhrase(text, context.first);
  // Only bokgi's English puts the winner before a bare reason.
  if (by_colour && by_colour->basis == Basis::kSideAndNoun && !IsAscii(Narrowed(text)))
    return std::nullopt;
  if (by_colour && (by_colour->basis == Basis::kFigures || !MentionsPlayer(text, context.names)))
    return StatedBy(text, *by_colour, context);
  const std::optional<Phrase> by_name = ParsePhrase(text, context.first, context.names);
  if (!by_name)
    return by_colour ? std::optional(StatedBy(text, *by_colour, context)) : std::nullopt;
  // Only a colour is ever written before a bare reason.
  if (!by_colour && by_name->basis == Basis::kSideAndNoun) return std::nullopt;
  if (!by_colour) return StatedBy(text, *by_name, context);
  if (by_colour->winner == by_name->winner || ParseStored(text))
    return StatedBy(text, *by_colour, context);
  std::string_view rest = text;
  const bool is_initial = TakeWord(rest).size() == 1;
  Stated stated = StatedBy(text, is_initial ? *by_name : *by_colour, context);
  stated.warning =
      TakenAs(text, stated.winner,
              Say("it could name a player or a colour, so write black or white",
                  "선수 이름일 수도, 돌의 색일 수도 있으니 1-0이나 0-1로 적어 주세요"));
  return stated;
}

bool BeginsWithLoss(std::string_view reason) {
  const std::vector<Word> words = WordsOf(reason);
  return !words.empty() &&
         (words[0].meaning == Meaning::kLoss || words[0].meaning == Meaning::kLostTo);
}

// Nobody would give these as the reason for a win.
bool IsPlainLoss(std::string_view reason) {
  return IsOneOf(TakeWord(reason), "lost|loses|resigned|resigns|forfeited|forfeits");
}

// "black lost" is a person's, but "black illegal move" is how bokgi wrote a win by one.
std::optional<Stated> ParseStoredOrPhrase(std::string_view text, Stored stored,
                                          const Context& context) {
  const std::string_view reason = stored.reason_as_written;
  if (reason.empty() || notation::EscapeLength(reason) > 0) return std::move(stored.stated);
  std::optional<Stated> phrase = ParseAsPhrase(text, context);
  if (phrase && phrase->winner == stored.stated.winner) return std::move(stored.stated);
  const bool is_persons = IsAscii(reason) && BeginsWithLoss(reason);
  if (!is_persons) {
    stored.stated.warning =
        TakenAs(text, stored.stated.winner,
                Say("the rest is kept as its reason, which \"reason:\" before it would make plain",
                    "나머지는 사유로 보관합니다. 사유 앞에 \"사유:\"를 붙이면 분명해집니다"));
    return std::move(stored.stated);
  }
  if (phrase && !IsPlainLoss(reason)) phrase->warning = TakenAs(text, phrase->winner, SayWhoWon());
  return phrase;
}

std::optional<Stated> ParseUnlabelled(std::string_view text, const Context& context) {
  std::optional<Stored> stored =
      context.author == Author::kAnyone ? std::nullopt : ParseStored(text);
  if (!stored) return ParseAsPhrase(text, context);
  if (context.author == Author::kBokgi) return std::move(stored->stated);
  return ParseStoredOrPhrase(text, std::move(*stored), context);
}

std::optional<Stated> ParseLabelled(std::string_view text, Context context) {
  for (const std::string_view label : kReasonLabels) {
    const std::size_t at = text.find(label);
    const std::string_view head = Trim(text.substr(0, at));
    if (at == std::string_view::npos || !head.ends_with(',')) continue;
    context.author = std::max(context.author, Author::kMaybeBokgi);
    std::optional<Stated> stated = ParseUnlabelled(head.substr(0, head.size() - 1), context);
    if (!stated || !stated->reason.empty()) continue;
    stated->reason = notation::Unescape(Trim(text.substr(at + label.size())));
    return stated;
  }
  return std::nullopt;
}

std::string WinnerAndScore(const Record& record, Start start) {
  std::string winner = record.winner() == v1::WINNER_DRAW ? "draw" : "none";
  if (const auto side = SideOf(record.winner())) winner = ToString(*side);
  const std::optional<BySide<int>> score = DeclaredScore(record);
  if (!score) return winner;
  const std::string figures = fmt::format("{}-{}", score->black, score->white);
  const bool says_it_all = record.winner() == WinnerByMargin(score->black - score->white) &&
                           score->black + score->white > 1;
  return says_it_all && start == Start::kShortest ? figures : winner + " " + figures;
}

bool ReadsBack(std::string_view text, const Record& record) {
  const std::optional<Stated> read =
      Parse(text, {.author = Author::kMaybeBokgi, .names = {record.black(), record.white()}});
  return read && !read->warning && read->winner == record.winner() &&
         read->score == DeclaredScore(record) && read->reason == record.reason();
}

}  // namespace

std::optional<Stated> Parse(std::string_view text, const Context& context) {
  text = Trim(text);
  if (std::optional<Stated> labelled = ParseLabelled(text, context)) return labelled;
  return ParseUnlabelled(text, context);
}

bool MentionsPlayer(std::string_view text, BySide<std::string_view> names) {
  return std::ranges::any_of(std::array{names.black, names.white}, [&](std::string_view name) {
    return !name.empty() && Contains(text, name);
  });
}

Message NotAResult(std::string_view text) {
  return CannotRead(
      text,
      Say("a result such as black, white, draw, 1-0, 0-1, 1/2, 33-31, +-, \"white resigned\", "
          "\"black wins on time\", a player's name with \"won\" or \"lost\", or \"black, "
          "reason: any words\"",
          "흑승, 백승, 무, 1-0, 0-1, 1/2, 33-31, \"흑 반칙패\", \"백 부전승\", 선수 이름 뒤에 "
          "승이나 패, 또는 \"흑승, 사유: 아무 말\""));
}

void Declare(const Stated& stated, Entry& entry, std::int64_t line) {
  Record& record = entry.record;
  if (stated.score) DeclareScore(record, *stated.score);
  record.set_winner(stated.winner);
  if (stated.reason != record.reason()) record.set_reason(stated.reason);
  if (stated.warning) entry.Report(Code::kAmbiguous, *stated.warning, line);
}

bool Read(std::string_view text, Author author, Entry& entry, std::int64_t line) {
  if (text.empty()) return false;
  const Record& record = entry.record;
  const std::optional<Stated> stated =
      Parse(text, {.author = author, .names = {record.black(), record.white()}});
  if (!stated || !stated->stands_alone()) return false;
  Declare(*stated, entry, line);
  return true;
}

std::string Write(const Record& record, Start start) {
  if (record.winner() == v1::WINNER_UNSPECIFIED && !DeclaredScore(record) &&
      record.reason().empty())
    return "";
  std::string head = WinnerAndScore(record, start);
  if (record.reason().empty()) return head;
  const std::string reason = notation::Escape(record.reason());
  std::string plain = head + " " + reason;
  if (ReadsBack(plain, record)) return plain;
  return fmt::format("{}, {} {}", head, kReasonLabels[0], reason);
}

std::optional<BySide<int>> ParseScore(std::string_view text) {
  const std::size_t dash = text.find_first_of("-:");
  if (dash == std::string_view::npos) return std::nullopt;
  const auto black = ParseInteger<std::uint16_t>(Trim(text.substr(0, dash)));
  const auto white = ParseInteger<std::uint16_t>(Trim(text.substr(dash + 1)));
  if (!black || !white) return std::nullopt;
  return BySide<int>{*black, *white};
}

std::optional<v1::Winner> ParseWinner(std::string_view text) {
  const std::optional<Phrase> phrase = ParsePhrase(text, Side::kBlack);
  const bool is_plain = phrase && !phrase->score && phrase->cause.empty() &&
                        (phrase->basis == Basis::kNamed || phrase->basis == Basis::kFigures);
  return is_plain ? std::optional(phrase->winner) : std::nullopt;
}

}  // namespace bokgi::result
