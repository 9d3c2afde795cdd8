#include "records/notation/result/clauses.h"

#include <algorithm>
#include <utility>

namespace bokgi::result {
namespace {

class SentenceBuilder {
 public:
  explicit SentenceBuilder(Side first) : first_(first) { Begin(); }

  // Returns false if the word cannot stand here.
  bool Add(const Word& word) {
    using enum Meaning;
    switch (word.meaning) {
      case kBlack:
        return AddSide(Side::kBlack);
      case kWhite:
        return AddSide(Side::kWhite);
      case kFirstSeat:
        return AddSide(first_);
      case kSecondSeat:
        return AddSide(Opponent(first_));
      case kOpponent:
        return AddOpponent();
      case kBoth:
        return AddBoth();
      case kObjectMark:
        return TurnSubjectToObject();
      case kWin:
        return AddFate(Fate::kWon, word.cause);
      case kLoss:
        return AddFate(Fate::kLost, word.cause);
      case kDraw:
        return AddFate(Fate::kDrew, word.cause);
      case kNoResult:
        return AddFate(Fate::kNoResult, word.cause);
      case kWinnerLabel:
        return AddLabel(Fate::kWon);
      case kLoserLabel:
        return AddLabel(Fate::kLost);
      case kBeat:
        return AddFate(Fate::kWon, "") && AwaitObject();
      case kLostTo:
        return AddFate(Fate::kLost, "") && AwaitObject();
      case kAgainst:
        return AwaitObject();
      case kAct:
      case kNoun:
      case kManner:
        return AddCause(word);
      case kBy:
        clause().has_by = true;
        return true;
      case kThrough:
        return !clause().has_act || AddFate(Fate::kLost, "");
      case kFigures:
        return AddFigures(word);
      case kNumber:
        return !std::exchange(clause().halves, word.halves).has_value();
      case kPause:
        return Pause();
      case kFiller:
        sentence_.has_filler = true;
        return true;
      case kUnknown:
        return false;
    }
    return false;
  }

  std::optional<Sentence> Finish() {
    if (awaits_object_) return std::nullopt;
    std::erase_if(sentence_.clauses, [](const Clause& it) {
      return it.says_nothing() && !it.subject && !it.is_of_both && !it.halves;
    });
    return std::move(sentence_);
  }

 private:
  Clause& clause() { return sentence_.clauses.back(); }

  void Begin() {
    sentence_.clauses.emplace_back();
    is_parted_ = false;
  }

  std::optional<Side> LastSubject() const {
    std::optional<Side> last;
    for (const Clause& it : sentence_.clauses) last = it.subject ? it.subject : last;
    return last;
  }

  bool AddSide(Side side) {
    if (std::exchange(awaits_object_, false)) {
      const bool is_own_opponent = LastSubject() == side;
      if (!LastSubject()) clause().subject = Opponent(side);
      return !is_own_opponent;
    }
    const Clause& before = clause();
    // "resignation by White"
    const bool is_agent = before.has_by && !before.cause.empty() && before.fate == Fate::kUnsaid;
    // "winner: White", but not "timeout, White wins"
    const bool completes = before.cause.empty() || before.fate != Fate::kUnsaid || is_agent;
    if (before.subject || before.is_of_both || !completes) {
      Begin();
    } else if (is_agent) {
      clause().fate = before.has_act || before.has_noun ? Fate::kLost : Fate::kWon;
    }
    clause().subject = side;
    is_parted_ = false;
    return true;
  }

  bool AddOpponent() {
    const std::optional<Side> subject = LastSubject();
    return subject && AddSide(Opponent(*subject));
  }

  bool AddBoth() {
    clause().is_of_both = true;
    return !LastSubject();
  }

  // "흑이 백에게 패" is about Black throughout.
  bool TurnSubjectToObject() {
    const std::optional<Side> object = clause().subject;
    if (!object || !clause().says_nothing()) return false;
    sentence_.clauses.pop_back();
    if (sentence_.clauses.empty() || clause().subject != Opponent(*object)) Begin();
    clause().subject = Opponent(*object);
    return true;
  }

  bool AddFate(Fate fate, std::string_view cause) {
    if (clause().fate != Fate::kUnsaid && clause().fate != fate) Begin();
    clause().fate = fate;
    if (clause().cause.empty()) clause().cause = cause;
    return true;
  }

  bool AddLabel(Fate fate) {
    if (!clause().says_nothing()) Begin();
    clause().fate = fate;
    return true;
  }

  bool AwaitObject() { return !std::exchange(awaits_object_, true); }

  bool AddCause(const Word& word) {
    if (clause().cause.empty()) clause().cause = word.cause;
    // "흑 (기권)" may mean that Black withdrew, or won when White did.
    const bool is_act = word.meaning == Meaning::kAct && !is_parted_;
    clause().has_act |= is_act;
    clause().has_noun |= !is_act && word.meaning != Meaning::kManner;
    return true;
  }

  bool AddFigures(const Word& word) {
    sentence_.figures_come_first = !LastSubject();
    return !std::exchange(sentence_.figures, word).has_value();
  }

  bool Pause() {
    const bool awaits_subject = !clause().subject && clause().cause.empty();
    if (clause().says_nothing() || awaits_subject) {
      is_parted_ = clause().subject.has_value();
    } else {
      Begin();
    }
    return true;
  }

  Side first_;
  Sentence sentence_;
  bool awaits_object_ = false;
  bool is_parted_ = false;  // by punctuation, from a subject of whom nothing is said yet
};

}  // namespace

std::optional<Sentence> SentenceOf(std::span<const Word> words, Side first) {
  SentenceBuilder builder(first);
  const bool is_read = std::ranges::all_of(words, [&](const Word& it) { return builder.Add(it); });
  return is_read ? builder.Finish() : std::nullopt;
}

}  // namespace bokgi::result
