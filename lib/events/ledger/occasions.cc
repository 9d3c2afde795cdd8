#include "events/ledger/occasions.h"

#include <algorithm>
#include <map>
#include <string>

#include "core/base/near_names.h"
#include "core/base/strings.h"
#include "events/ledger/rounds.h"

namespace bokgi {
namespace {

// For each stage, the place of one of its texts among all, from 1.
template <typename KeyOf>
std::vector<std::uint32_t> Numbered(const std::vector<Stage>& stages, std::string Stage::* text,
                                    KeyOf key_of) {
  using Numbers = std::map<decltype(key_of(std::string())), std::uint32_t>;
  Numbers by_key;
  std::map<std::string, const std::uint32_t*> by_text;
  for (const Stage& stage : stages) {
    if (!(stage.*text).empty() && !by_text.contains(stage.*text))
      by_text[stage.*text] = &by_key[key_of(stage.*text)];
  }
  std::uint32_t count = 0;
  for (auto& [key, number] : by_key) number = ++count;
  std::vector<std::uint32_t> numbers;
  numbers.reserve(stages.size());
  for (const Stage& stage : stages)
    numbers.push_back((stage.*text).empty() ? 0 : *by_text[stage.*text]);
  return numbers;
}

bool MayBeSame(std::uint32_t a, std::uint32_t b) { return a == 0 || b == 0 || a == b; }

}  // namespace

Occasions::Occasions(const LedgerRows& ledger) : ledger_(ledger) {
  const std::vector<std::uint32_t> events = Numbered(ledger.stages, &Stage::event, Blurred);
  const std::vector<std::uint32_t> titles = Numbered(ledger.stages, &Stage::title, Blurred);
  const std::vector<std::uint32_t> rounds = Numbered(ledger.stages, &Stage::round, KeyOfRound);
  for (std::size_t i = 0; i < ledger.stages.size(); ++i)
    numbers_.push_back({events[i], titles[i], rounds[i]});
}

bool Occasions::MayBeOneEvent(const LedgerRow& a, const LedgerRow& b) const {
  return MayBeSame(of(a).title, of(b).title) && MayBeOneEventButForTitle(a, b);
}

bool Occasions::MayBeOneEventButForTitle(const LedgerRow& a, const LedgerRow& b) const {
  if (!MayBeSame(of(a).event, of(b).event)) return false;
  const Stage& one = ledger_.stage_of(a);
  const Stage& other = ledger_.stage_of(b);
  // A date may be only a year.
  return (!one.game || !other.game || one.game == other.game) &&
         (one.date.starts_with(other.date) || other.date.starts_with(one.date));
}

bool Occasions::MayBeOneRound(const LedgerRow& a, const LedgerRow& b) const {
  return MayBeSame(of(a).round, of(b).round) && MayBeOneEvent(a, b);
}

bool Occasions::MayBeOneRoundButForTitle(const LedgerRow& a, const LedgerRow& b) const {
  return MayBeSame(of(a).round, of(b).round) && MayBeOneEventButForTitle(a, b);
}

bool Occasions::AreNamedApart(const LedgerRow& a, const LedgerRow& b) const {
  const auto name_of = [this](const LedgerRow& row) -> const std::string& {
    const Stage& stage = ledger_.stage_of(row);
    return stage.event.empty() ? stage.title : stage.event;
  };
  return !NameOneEvent(a, b) && !MayBeOneTitle(name_of(a), name_of(b));
}

bool MayBeOneTitle(std::string_view a, std::string_view b) {
  if (a.empty() || b.empty() || a == b) return true;
  return Contains(Blurred(a), Blurred(b)) || Contains(Blurred(b), Blurred(a));
}

bool Occasions::NameOneEvent(const LedgerRow& a, const LedgerRow& b) const {
  return (of(a).event != 0 && of(a).event == of(b).event) ||
         (of(a).title != 0 && of(a).title == of(b).title);
}

bool HaveOneResult(const LedgerRow& a, const LedgerRow& b) {
  if (a.play != b.play) return false;
  if (a.players == b.players) return a.winner == b.winner;
  if (a.players != BySide{b.players.white, b.players.black}) return false;
  if (a.winner == v1::WINNER_BLACK) return b.winner == v1::WINNER_WHITE;
  if (a.winner == v1::WINNER_WHITE) return b.winner == v1::WINNER_BLACK;
  return a.winner == b.winner;
}

}  // namespace bokgi
