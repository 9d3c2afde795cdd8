#include "records/notation/result/phrase.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <vector>

#include "core/base/strings.h"
#include "records/notation/result/clauses.h"
#include "records/notation/result/words.h"
#include "records/record/codes.h"
#include "records/record/conventions.h"

namespace bokgi::result {
namespace {

// The winner by this clause alone, if it names one or says that there is none.
std::optional<v1::Winner> ClaimOf(const Clause& clause) {
  if (clause.fate == Fate::kDrew) return v1::WINNER_DRAW;
  if (clause.fate == Fate::kNoResult) return v1::WINNER_UNSPECIFIED;
  if (clause.is_of_both) {
    const bool have_lost = clause.fate == Fate::kLost ||
                           (clause.fate == Fate::kUnsaid && (clause.has_act || clause.has_noun));
    return have_lost ? std::optional(v1::WINNER_UNSPECIFIED) : std::nullopt;
  }
  if (!clause.subject || clause.says_nothing()) return std::nullopt;
  const Side subject = *clause.subject;
  if (clause.fate == Fate::kLost) return WinnerOf(Opponent(subject));
  if (clause.fate == Fate::kWon || clause.has_by) return WinnerOf(subject);
  if (clause.has_act) return WinnerOf(Opponent(subject));
  return clause.has_noun ? std::nullopt : std::optional(WinnerOf(subject));
}

bool IsBareSubject(const Clause& clause) { return clause.subject && clause.says_nothing(); }

bool IsBareFate(const Clause& clause) {
  return !clause.subject && !clause.is_of_both &&
         (clause.fate == Fate::kWon || clause.fate == Fate::kLost);
}

// A number alone is a margin only where something is won or lost by it.
bool HasStrayNumber(const Clause& clause) {
  return clause.halves && clause.fate == Fate::kUnsaid && !clause.has_by;
}

std::string CauseIn(const Sentence& sentence) {
  for (const Clause& clause : sentence.clauses) {
    if (!clause.cause.empty()) return std::string(clause.cause);
  }
  if (std::ranges::any_of(sentence.clauses, &Clause::is_of_both))
    return std::string(kForfeitReason);
  return std::string(sentence.figures ? sentence.figures->cause : "");
}

Phrase ByFigures(const Figures& figures, Side first) {
  const std::int64_t sign = first == Side::kBlack ? 1 : -1;
  Phrase phrase = {.basis = Basis::kFigures};
  if (figures.lead) phrase.winner = WinnerByMargin(sign * *figures.lead);
  if (figures.counts) {
    const auto [left, right] = *figures.counts;
    phrase.score = first == Side::kBlack ? BySide<int>{left, right} : BySide<int>{right, left};
  }
  return phrase;
}

// "Ana 33-31 Bo", "Ana - Bo 0-1" or "흑 33 백 31".
std::optional<Phrase> ReadScoreLine(const Sentence& sentence) {
  const Clause& left = sentence.clauses[0];
  const Clause& right = sentence.clauses[1];
  if (!left.subject || left.subject == right.subject) return std::nullopt;
  Figures figures;
  if (sentence.figures && !left.halves && !right.halves) {
    figures = sentence.figures->figures;
  } else if (!sentence.figures && left.halves && right.halves) {
    figures.lead = *left.halves - *right.halves;
    if (*left.halves % 2 == 0 && *right.halves % 2 == 0)
      figures.counts = {*left.halves / 2, *right.halves / 2};
  } else {
    return std::nullopt;
  }
  Phrase phrase = ByFigures(figures, *left.subject);
  if (figures.is_outcome()) phrase.score.reset();
  phrase.cause = CauseIn(sentence);
  phrase.basis = Basis::kNamed;
  return phrase;
}

// Whether a clause that makes no claim of its own can stand beside this winner.
bool Fits(std::span<const Clause> clauses, std::size_t index, v1::Winner winner) {
  const Clause& clause = clauses[index];
  if (clause.is_of_both) return false;
  if (IsBareFate(clause)) return !clause.cause.empty();
  if (!IsBareSubject(clause) || !SideOf(winner)) return true;
  if (index == 0) return WinnerOf(clause.subject) == winner;
  // "黑胜白" ends with the opponent.
  const Clause& before = clauses[index - 1];
  return before.subject && before.subject != clause.subject && !before.has_act;
}

// For a sentence that names a side, or says that neither won.
std::optional<Phrase> ReadClaims(std::span<const Clause> clauses) {
  Phrase phrase;
  const Clause& opening = clauses.front();
  const auto claiming = std::ranges::find_if(clauses, [](auto& it) { return !!ClaimOf(it); });
  if (claiming != clauses.end()) {
    phrase.winner = ClaimOf(*claiming).value_or(v1::WINNER_UNSPECIFIED);
  } else if (IsBareSubject(opening)) {
    phrase.winner = WinnerOf(opening.subject);
  } else if (clauses.size() == 1 && opening.subject &&
             IsOneOf(opening.cause, "resign|timeout|forfeit")) {
    phrase = {.winner = WinnerOf(opening.subject), .basis = Basis::kSideAndNoun};
  } else {
    return std::nullopt;
  }
  for (std::size_t i = 0; i < clauses.size(); ++i) {
    const std::optional<v1::Winner> claim = ClaimOf(clauses[i]);
    if (claim ? claim != phrase.winner : !Fits(clauses, i, phrase.winner)) return std::nullopt;
  }
  return phrase;
}

// Returns false if the figures cannot go with the winner that the words name.
bool AddScore(const Sentence& sentence, const Figures& figures, Side first, Phrase& phrase) {
  Phrase stated = ByFigures(figures, first);
  const std::optional<Side> winner = SideOf(phrase.winner);
  // A game that ends early, or an even one that a rule awards, has a winner without more discs.
  const bool may_differ =
      !figures.is_outcome() && (!phrase.cause.empty() || (winner && figures.lead == 0));
  // "흑 3-3" is how a foul is written too.
  if (winner && figures.lead == 0 && std::ranges::all_of(sentence.clauses, &Clause::says_nothing))
    return false;
  if (stated.winner != phrase.winner && !may_differ) {
    // After its subject a score is also written with the winner's or the subject's figure first.
    const bool is_first_already = winner == first && sentence.clauses.front().subject == first;
    if (sentence.figures_come_first || is_first_already) return false;
    stated = ByFigures(figures, Opponent(first));
    if (stated.winner != phrase.winner) return false;
  }
  if (!sentence.figures_come_first || !figures.is_outcome()) phrase.score = stated.score;
  return true;
}

// "1-0", "승", "0-1 (timeout)" or "timeout".
std::optional<Phrase> ReadWithoutSubject(const Sentence& sentence, Side first) {
  Phrase phrase = {.basis = Basis::kCauseOnly};
  if (sentence.figures) {
    phrase = ByFigures(sentence.figures->figures, first);
    if (sentence.figures->figures.is_outcome()) phrase.score.reset();
  }
  for (const Clause& clause : sentence.clauses) {
    if (!IsBareFate(clause) || (sentence.figures && !clause.cause.empty())) continue;
    // A filler here would be the name of someone who is not in this game, as in "가 승".
    if (sentence.has_filler && !clause.halves) return std::nullopt;
    const v1::Winner winner = WinnerOf(clause.fate == Fate::kWon ? first : Opponent(first));
    if (phrase.basis != Basis::kCauseOnly && phrase.winner != winner) return std::nullopt;
    phrase.winner = winner;
    if (!sentence.figures) phrase.basis = Basis::kBareWord;
  }
  phrase.cause = CauseIn(sentence);
  if (phrase.basis == Basis::kCauseOnly && phrase.cause.empty()) return std::nullopt;
  return phrase;
}

std::optional<Phrase> ReadWithSubject(const Sentence& sentence, Side first) {
  std::optional<Phrase> phrase = ReadClaims(sentence.clauses);
  if (!phrase) return std::nullopt;
  phrase->cause = CauseIn(sentence);
  if (sentence.figures && !AddScore(sentence, sentence.figures->figures, first, *phrase))
    return std::nullopt;
  for (const Clause& clause : sentence.clauses) {
    if (clause.halves && phrase->cause.empty())
      phrase->cause = fmt::format("by {}", *clause.halves / 2.0);
  }
  return phrase;
}

}  // namespace

std::optional<Phrase> ParsePhrase(std::string_view text, Side first,
                                  BySide<std::string_view> names) {
  std::vector<Word> words = WordsOf(text, names);
  // A half with nothing to be the margin of is a draw.
  if (!words.empty() && words[0].meaning == Meaning::kNumber && words[0].halves == 1)
    words[0] = {.meaning = Meaning::kFigures, .figures = {.lead = 0}};
  const std::optional<Sentence> sentence = SentenceOf(words, first);
  if (!sentence) return std::nullopt;
  const std::vector<Clause>& clauses = sentence->clauses;
  if (clauses.size() >= 2 && IsBareSubject(clauses[0]) && IsBareSubject(clauses[1]))
    return clauses.size() == 2 ? ReadScoreLine(*sentence) : std::nullopt;
  if (std::ranges::any_of(clauses, HasStrayNumber)) return std::nullopt;
  const bool has_subject = std::ranges::any_of(
      clauses, [](const Clause& it) { return it.subject || it.is_of_both || ClaimOf(it); });
  return has_subject ? ReadWithSubject(*sentence, first) : ReadWithoutSubject(*sentence, first);
}

}  // namespace bokgi::result
