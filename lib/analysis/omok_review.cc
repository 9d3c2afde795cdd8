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

}  // namespace

void ReviewOmok(std::span<const Juncture> junctures, omok::Rule rule, const ReviewOptions& options,
                std::span<Turn> turns) {
  for (std::size_t i = junctures.size(); i-- > 0;) {
    const auto& [referee, event] = junctures[i];
    Turn& turn = turns[i];
    auto& findings = turn.findings.emplace<OmokFindings>();
    const std::optional<Side> winner = referee.result().value_or(Result{}).winner;
    if (winner) turn.lead = winner == Side::kBlack ? 1 : -1;
    turn.is_proof = true;
    if (!turn.side) continue;
    const omok::Board& board = referee.As<OmokReferee>().board();
    omok::FoursQuery query{*turn.side, rule, std::nullopt, !options.last_only,
                           options.most_work / 1000};
    findings.fours = omok::FindWinByFours(board, query);
    turn.is_proof = findings.fours.answer != omok::FoursResult::Answer::kUnknown;
    const omok::FoursResult* reply = nullptr;
    if (event.action) {
      query.first = event.point;
      const omok::FoursResult kept =
          findings.fours.wins() ? omok::FindWinByFours(board, query) : omok::FoursResult{};
      findings.threats = omok::ThreatsAt(board, event.point, *turn.side, rule);
      findings.misses = findings.fours.wins() && kept.answer == omok::FoursResult::Answer::kNone;
      findings.traps = kept.ends_in_trap && kept.line.size() == 1;
      if (turns[i + 1].side == Opponent(*turn.side))
        reply = &std::get<OmokFindings>(turns[i + 1].findings).fours;
      // A forced block in a line that is already lost allows nothing new.
      const bool was_lost =
          i > 0 && omok::FindWinByFours(junctures[i - 1].referee.As<OmokReferee>().board(),
                                        {Opponent(*turn.side), rule, junctures[i - 1].event.point,
                                         false, query.most_work})
                       .wins();
      findings.allows = reply != nullptr && reply->wins() && !was_lost;
      if (findings.allows) findings.allowed_line = reply->line;
      if (was_lost) turn.lead = turn.side == Side::kBlack ? -1 : 1;
    }
    if (findings.fours.wins()) turn.lead = turn.side == Side::kBlack ? 1 : -1;
    RemarkOn(findings, reply, turn);
  }
}

}  // namespace bokgi
