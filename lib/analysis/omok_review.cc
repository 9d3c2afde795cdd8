#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "analysis/analysis.h"
#include "analysis/reviewers.h"
#include "base/message.h"
#include "games/omok/board.h"
#include "games/omok/fours.h"
#include "games/omok/rules.h"
#include "referee/omok_referee.h"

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

void RemarkOnThreats(const std::vector<Threat>& threats, AnalysedMove& analysed) {
  const auto fours = std::ranges::count(threats, 4, &Threat::stones);
  const auto threes = std::ranges::count(threats, 3, &Threat::stones);
  if (fours > 0)
    AddRemark(analysed,
              threes > 0 ? Say("A four-three.", "사삼입니다.") : Say("A four.", "4입니다."));
  if (fours == 0 && threes > 0) AddRemark(analysed, Say("An open three.", "열린 3입니다."));
}

void RemarkOn(const OmokAnalysis& analysis, const omok::FoursResult* reply,
              AnalysedMove& analysed) {
  const omok::FoursResult& fours = analysis.fours;
  RemarkOnThreats(analysis.threats, analysed);
  if (analysis.traps)
    AddRemark(analysed, Say("The only block is forbidden.", "막을 자리가 금수입니다."));
  if (fours.answer == omok::FoursResult::Answer::kUnknown)
    AddRemark(analysed, Say("Whether continuous fours win is unknown: the search ran out of work.",
                            "탐색 한도에 걸려 연속 4로 이기는지는 알 수 없습니다."));
  if (fours.wins() && analysed.move.empty())
    AddRemark(analysed, Say("Continuous fours win: {}.", "연속 4로 이깁니다: {}.", WordsOf(fours)));
  if (analysis.misses) {
    analysed.better = NamesOf(fours.line);
    AddRemark(analysed, fours.line.size() == 1 && !fours.ends_in_trap
                            ? Say("Passes up a five at {}.", "오목이 되는 {} 자리를 놓쳤습니다.",
                                  fours.line[0])
                            : Say("Misses a win by continuous fours: {}.",
                                  "연속 4로 이기는 길을 놓쳤습니다: {}.", WordsOf(fours)));
  }
  if (analysis.allows && reply != nullptr)
    AddRemark(analysed, Say("Allows a win by continuous fours: {}.",
                            "상대에게 연속 4로 이기는 길을 내줍니다: {}.", WordsOf(*reply)));
  analysed.misses_win = analysis.misses;
  analysed.severity = (analysis.misses ? 2 : 0) + (analysis.allows ? 1 : 0);
}

double LeadOf(Side winner) { return winner == Side::kBlack ? 1 : -1; }

const omok::Board& BoardAt(const PositionInPlay& position) {
  return position.referee.As<OmokReferee>().board();
}

// `query` is the one that found `analysis.fours`.
void JudgeMove(const PositionInPlay& position, omok::FoursQuery query, OmokAnalysis& analysis) {
  query.first = position.event.point;
  const omok::FoursResult kept =
      analysis.fours.wins() ? omok::FindWinByFours(BoardAt(position), query) : omok::FoursResult{};
  analysis.threats =
      omok::ThreatsAt(BoardAt(position), position.event.point, query.attacker, query.rule);
  analysis.misses = analysis.fours.wins() && kept.answer == omok::FoursResult::Answer::kNone;
  analysis.traps = kept.ends_in_trap && kept.line.size() == 1;
}

// Whether the move before was part of a win by fours against the attacker of `query`.
bool WasLostAt(const PositionInPlay& before, const omok::FoursQuery& query) {
  return omok::FindWinByFours(BoardAt(before), {Opponent(query.attacker), query.rule,
                                                before.event.point, false, query.most_work})
      .wins();
}

// The move after it has been analysed already.
void AnalyseMove(std::span<const PositionInPlay> positions, std::size_t i,
                 const omok::FoursQuery& query, std::span<AnalysedMove> moves) {
  AnalysedMove& analysed = moves[i];
  auto& analysis = std::get<OmokAnalysis>(analysed.analysis);
  analysis.fours = omok::FindWinByFours(BoardAt(positions[i]), query);
  analysed.is_proof = analysis.fours.answer != omok::FoursResult::Answer::kUnknown;
  const omok::FoursResult* reply = nullptr;
  if (positions[i].event.action) {
    JudgeMove(positions[i], query, analysis);
    if (moves[i + 1].side == Opponent(query.attacker))
      reply = &std::get<OmokAnalysis>(moves[i + 1].analysis).fours;
    // A forced block in a line that is already lost allows nothing new.
    const bool was_lost = i > 0 && WasLostAt(positions[i - 1], query);
    analysis.allows = reply != nullptr && reply->wins() && !was_lost;
    if (analysis.allows) analysis.allowed_line = reply->line;
    if (was_lost) analysed.lead = -LeadOf(query.attacker);
  }
  if (analysis.fours.wins()) analysed.lead = LeadOf(query.attacker);
  RemarkOn(analysis, reply, analysed);
}

}  // namespace

void AnalyseOmok(std::span<const PositionInPlay> positions, omok::Rule rule,
                 const AnalysisOptions& options, std::span<AnalysedMove> moves) {
  for (std::size_t i = positions.size(); i-- > 0;) {
    ReportDone(positions.size() - 1 - i, positions.size(), options);
    AnalysedMove& analysed = moves[i];
    analysed.analysis.emplace<OmokAnalysis>();
    analysed.is_proof = true;
    if (const std::optional<Side> winner = positions[i].referee.result().value_or(Result{}).winner)
      analysed.lead = LeadOf(*winner);
    if (analysed.side)
      AnalyseMove(
          positions, i,
          {*analysed.side, rule, std::nullopt, !options.last_only, options.most_work / 1000},
          moves);
  }
}

}  // namespace bokgi
