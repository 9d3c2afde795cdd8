#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "analysis/review.h"
#include "analysis/reviewers.h"
#include "omok/board.h"
#include "omok/fours.h"
#include "omok/rules.h"
#include "record/omok_referee.h"
#include "text/message.h"

namespace bokgi {
namespace {

std::vector<std::string> NamesOf(const std::vector<Point>& line) {
  std::vector<std::string> names;
  std::ranges::transform(line, std::back_inserter(names),
                         [](Point point) { return ToString(point); });
  return names;
}

Message WordsOf(const omok::FoursResult& fours) {
  const std::string line = fmt::format("{}", fmt::join(NamesOf(fours.line), " "));
  return fours.ends_in_trap ? Say("{}, and the block is forbidden", "{}, 막을 자리가 금수", line)
                            : Message{line, line};
}

void RemarkOnThreats(const std::vector<Threat>& threats, Turn& turn) {
  const auto fours = std::ranges::count(threats, 4, &Threat::stones);
  const auto threes = std::ranges::count(threats, 3, &Threat::stones);
  if (fours > 0)
    AddRemark(turn, threes > 0 ? Say("A four-three.", "사삼입니다.") : Say("A four.", "사입니다."));
  if (fours == 0 && threes > 0) AddRemark(turn, Say("An open three.", "열린 삼입니다."));
}

void RemarkOn(const OmokFindings& findings, const omok::FoursResult* reply, Turn& turn) {
  const omok::FoursResult& fours = findings.fours;
  RemarkOnThreats(findings.threats, turn);
  if (findings.traps)
    AddRemark(turn, Say("The only block is forbidden.", "막을 자리가 금수입니다."));
  if (fours.answer == omok::FoursResult::Answer::kUnknown)
    AddRemark(turn, Say("Whether continuous fours win is unknown: the search ran out of work.",
                        "탐색 한도에 걸려 연속 사로 이기는지는 알 수 없습니다."));
  if (fours.wins() && turn.move.empty())
    AddRemark(turn, Say("Continuous fours win: {}.", "연속 사로 이깁니다: {}.", WordsOf(fours)));
  if (findings.misses) {
    turn.better = NamesOf(fours.line);
    AddRemark(turn, fours.line.size() == 1 && !fours.ends_in_trap
                        ? Say("Passes up a five at {}.", "오목이 되는 {} 자리를 놓쳤습니다.",
                              fours.line[0])
                        : Say("Misses a win by continuous fours: {}.",
                              "연속 사로 이기는 길을 놓쳤습니다: {}.", WordsOf(fours)));
  }
  if (findings.allows && reply != nullptr)
    AddRemark(turn, Say("Allows a win by continuous fours: {}.",
                        "상대에게 연속 사로 이기는 길을 내줍니다: {}.", WordsOf(*reply)));
  turn.misses_win = findings.misses;
  turn.fault = (findings.misses ? 2 : 0) + (findings.allows ? 1 : 0);
}

double LeadOf(Side winner) { return winner == Side::kBlack ? 1 : -1; }

const omok::Board& BoardAt(const Juncture& juncture) {
  return juncture.referee.As<OmokReferee>().board();
}

// `query` is the one that found `findings.fours`.
void JudgeMove(const Juncture& juncture, omok::FoursQuery query, OmokFindings& findings) {
  query.first = juncture.event.point;
  const omok::FoursResult kept =
      findings.fours.wins() ? omok::FindWinByFours(BoardAt(juncture), query) : omok::FoursResult{};
  findings.threats =
      omok::ThreatsAt(BoardAt(juncture), juncture.event.point, query.attacker, query.rule);
  findings.misses = findings.fours.wins() && kept.answer == omok::FoursResult::Answer::kNone;
  findings.traps = kept.ends_in_trap && kept.line.size() == 1;
}

// Whether the move before was part of a win by fours against the attacker of `query`.
bool WasLostAt(const Juncture& before, const omok::FoursQuery& query) {
  return omok::FindWinByFours(BoardAt(before), {Opponent(query.attacker), query.rule,
                                                before.event.point, false, query.most_work})
      .wins();
}

// The turn after it has been reviewed already.
void ReviewTurn(std::span<const Juncture> junctures, std::size_t i, const omok::FoursQuery& query,
                std::span<Turn> turns) {
  Turn& turn = turns[i];
  auto& findings = std::get<OmokFindings>(turn.findings);
  findings.fours = omok::FindWinByFours(BoardAt(junctures[i]), query);
  turn.is_proof = findings.fours.answer != omok::FoursResult::Answer::kUnknown;
  const omok::FoursResult* reply = nullptr;
  if (junctures[i].event.action) {
    JudgeMove(junctures[i], query, findings);
    if (turns[i + 1].side == Opponent(query.attacker))
      reply = &std::get<OmokFindings>(turns[i + 1].findings).fours;
    // A forced block in a line that is already lost allows nothing new.
    const bool was_lost = i > 0 && WasLostAt(junctures[i - 1], query);
    findings.allows = reply != nullptr && reply->wins() && !was_lost;
    if (findings.allows) findings.allowed_line = reply->line;
    if (was_lost) turn.lead = -LeadOf(query.attacker);
  }
  if (findings.fours.wins()) turn.lead = LeadOf(query.attacker);
  RemarkOn(findings, reply, turn);
}

}  // namespace

void ReviewOmok(std::span<const Juncture> junctures, omok::Rule rule, const ReviewOptions& options,
                std::span<Turn> turns) {
  for (std::size_t i = junctures.size(); i-- > 0;) {
    Turn& turn = turns[i];
    turn.findings.emplace<OmokFindings>();
    turn.is_proof = true;
    if (const std::optional<Side> winner = junctures[i].referee.result().value_or(Result{}).winner)
      turn.lead = LeadOf(*winner);
    if (turn.side)
      ReviewTurn(junctures, i,
                 {*turn.side, rule, std::nullopt, !options.last_only, options.most_work / 1000},
                 turns);
  }
}

}  // namespace bokgi
