#include "record/verdict.h"

#include <algorithm>

#include "record/referee.h"

namespace bokgi {
namespace {

Finding ResultMismatch(const Record& record, const Verdict& verdict, Result result) {
  if (record.game() == v1::GAME_ALKKAGI && DeclaredScore(record)) result.score = verdict.tally;
  return {{Code::kResultMismatch,
           Say("the record says \"{}\", but the replay gives \"{}\"",
               "기록된 결과({})와 복기한 결과({})가 다릅니다", DescribeDeclared(record),
               Describe(result)),
           "result"},
          verdict.steps};
}

}  // namespace

Verdict Judge(const Record& record) {
  Verdict verdict;
  Referee start;
  if (MaybeFault fault = start.SetUp(record, Detail::kVerdict)) {
    verdict.findings.push_back({std::move(*fault)});
    return verdict;
  }
  const auto play = [&](Referee& referee, const Event& event, Spot spot) {
    const int step = referee.step() + 1;
    MaybeFault fault = referee.Play(event);
    if (!fault) return true;
    const bool goes_on = fault->code == Code::kUnclaimedFoul;
    verdict.findings.push_back({std::move(*fault), step, spot});
    return goes_on;
  };
  const Referee end = WalkLines(record, std::move(start), play);
  verdict.result = end.result();
  verdict.steps = end.step();
  verdict.moves = end.moves();
  verdict.tally = end.tally();
  if (verdict.result && !AgreesWithDeclared(record, *verdict.result, verdict.tally)) {
    verdict.findings.push_back(ResultMismatch(record, verdict, *verdict.result));
  }
  return verdict;
}

v1::Winner WinnerAfterKomi(const Record& record, const Result& result) {
  if (!result.score || record.komi() == 0) return WinnerOf(result.winner);
  const std::int64_t margin = result.score->black - result.score->white;
  return WinnerByMargin(margin * 1'000'000 - record.komi());
}

bool AgreesWithDeclared(const Record& record, const Result& result, BySide<int> tally) {
  if (record.winner() != v1::WINNER_UNSPECIFIED &&
      record.winner() != WinnerAfterKomi(record, result))
    return false;
  const std::optional<BySide<int>> declared = DeclaredScore(record);
  // A game that was cut short is often given a conventional score.
  const bool has_score = result.score || result.reason == Reason::kKnockout;
  return !declared || !has_score || declared == result.score || declared == tally;
}

Message DescribeDeclared(const Record& record) {
  const auto declared = DeclaredScore(record);
  const std::string score = declared ? fmt::format(" {}-{}", declared->black, declared->white) : "";
  if (const auto winner = SideOf(record.winner()))
    return Say("{} wins{}", "{} 승{}", *winner, score);
  if (record.winner() == v1::WINNER_DRAW) return Say("Draw{}", "무승부{}", score);
  return {};
}

Problem ToProblem(const Finding& finding) {
  return {.code = finding.fault.code,
          .message = finding.fault.message,
          .step = finding.step,
          .variation = finding.spot ? finding.spot->line : 0};
}

}  // namespace bokgi
