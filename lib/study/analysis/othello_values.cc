#include "study/analysis/othello_values.h"

#include <algorithm>
#include <bit>
#include <functional>

#include "games/othello/disc_kinds.h"
#include "games/othello/lines.h"

namespace bokgi {
namespace {

using othello::Choice;
using othello::Position;

constexpr int kOutcomeEmpties = 24;
// Beyond this, no proof fits in the spare work unless the game is very one-sided.
constexpr int kMostOutcomeEmpties = 36;

// Deeper where there are fewer moves, and the estimate matters more.
int DepthAt(const Position& position) {
  if (position.empties() > 40) return 6;
  return position.empties() > 24 ? 8 : 10;
}

// Turns a score of the side to move in `from` into one of the side to move in `to`.
double Seen(double score, const Position& from, const Position& to) {
  return from.next() == to.next() ? score : 0 - score;
}

ProvenOutcome OutcomeOf(double score, Side side) {
  if (score == 0) return ProvenOutcome::kDraw;
  return WinFor(score > 0 ? side : Opponent(side));
}

// An estimate never contradicts a proof.
double Within(std::optional<ProvenOutcome> outcome, double score, Side side) {
  if (!outcome) return score;
  if (outcome == ProvenOutcome::kDraw) return 0;
  return outcome == WinFor(side) ? std::max(score, 2.0) : std::min(score, -2.0);
}

Choice EstimateAmong(othello::Bits moves, const Position& position) {
  return othello::EstimateAmong(moves, position.own(), position.other(), DepthAt(position));
}

// Two estimates compare only if they look to the same horizon, so the later one is not used.
double ScoreOfPlayed(const Position& position, const OthelloValuer::Played& played) {
  if (played.later.is_exact) return Seen(played.later.score, position.After(played.move), position);
  return Within(played.later.outcome, EstimateAmong(othello::BitOf(played.move), position).score,
                position.next());
}

void CountMovesAndStableDiscs(const Position& position, OthelloAnalysis& analysis) {
  for (const Side side : {Side::kBlack, Side::kWhite}) {
    const othello::Bits own = position.discs()[side];
    const othello::Bits other = position.discs()[Opponent(side)];
    analysis.mobility[side] = std::popcount(othello::LegalMoves(own, other));
    analysis.stable[side] = std::popcount(othello::UnflippableDiscs(own, other) & own);
  }
}

// Asking for fewer exact positions than usual asks for a quick review.
bool WantsOutcomes(const AnalysisOptions& options) {
  return options.exact_empties >= AnalysisOptions{}.exact_empties;
}

}  // namespace

OthelloValuer::OthelloValuer(const AnalysisOptions& options, int most_empties)
    : options_(options),
      known_(std::min(most_empties, std::max(options.exact_empties,
                                             WantsOutcomes(options) ? kOutcomeEmpties : 0))),
      spare_work_(options.most_work / 50) {}

std::optional<Choice> OthelloValuer::Solve(const Position& position, othello::ScoreRange range,
                                           std::int64_t most_work) {
  const othello::Solution solution = othello::Solve(position, range, most_work, known_);
  spare_work_ -= solution.work;
  return solution.choice;
}

std::optional<Choice> OthelloValuer::ProveOutcome(const Position& position) {
  if (!WantsOutcomes(options_) || position.empties() > kMostOutcomeEmpties) return std::nullopt;
  const std::int64_t work =
      position.empties() <= kOutcomeEmpties ? options_.most_work : spare_work_;
  return work > 0 ? Solve(position, othello::kWinDrawOrLoss, work) : std::nullopt;
}

// False also if that is not quickly shown.
bool OthelloValuer::KeepsOutcome(const Position& position, Point move, double proven) {
  const Position after = position.After(move);
  const std::optional<Choice> reply =
      Solve(after, othello::kWinDrawOrLoss, options_.most_work / 1000);
  return reply && OutcomeOf(reply->score, after.next()) == OutcomeOf(proven, position.next());
}

void OthelloValuer::Estimate(const Position& position, const std::optional<Played>& played,
                             OthelloAnalysis& analysis) {
  const std::optional<Choice> proof = analysis.ran_out ? std::nullopt : ProveOutcome(position);
  if (proof) analysis.outcome = OutcomeOf(proof->score, position.next());
  const othello::Bits others = position.legal() & ~(played ? othello::BitOf(played->move) : 0);
  Choice best = others != 0 ? EstimateAmong(others, position) : Choice{-othello::kSquares};
  best.score = Within(analysis.outcome, best.score, position.next());
  const Choice made =
      played ? Choice{Within(proof && proof->score < 0 ? analysis.outcome : std::nullopt,
                             ScoreOfPlayed(position, *played), position.next()),
                      played->move}
             : best;
  if (made.score >= best.score || others == 0) best = made;
  if (proof && proof->score >= 0 &&
      !KeepsOutcome(position, best.move.value_or(Point{}), proof->score))
    best.move = proof->move;
  analysis.score = Within(analysis.outcome, best.score, position.next());
  const Point first = best.move.value_or(Point{});
  analysis.line =
      proof ? othello::LineToOutcome(position, first, static_cast<int>(proof->score), known_)
            : othello::EstimatedLine(position, first, DepthAt(position));
  if (played)
    analysis.discs_lost = first == played->move ? 0 : std::max(0.0, analysis.score - made.score);
}

OthelloValue OthelloValuer::ValueOf(const Position& position, Point move,
                                    const OthelloAnalysis& analysis) {
  if (move == analysis.best()) return {move, analysis.score, analysis.is_exact};
  const Position after = position.After(move);
  if (analysis.is_exact) {
    if (const std::optional<Choice> reply = Solve(after, {}, options_.most_work))
      return {move, Seen(reply->score, after, position), true};
  }
  return {move, std::min(analysis.score, EstimateAmong(othello::BitOf(move), position).score)};
}

OthelloAnalysis OthelloValuer::Analyse(const Position& position,
                                       const std::optional<Played>& played) {
  OthelloAnalysis analysis;
  CountMovesAndStableDiscs(position, analysis);
  const bool wants_exact = position.empties() <= options_.exact_empties || position.over();
  if (const std::optional<Choice> exact =
          wants_exact ? Solve(position, {}, options_.most_work) : std::nullopt) {
    analysis.is_exact = true;
    analysis.score = exact->score;
    analysis.outcome = OutcomeOf(exact->score, position.next());
    if (exact->move)
      analysis.line =
          othello::PerfectLine(position, *exact->move, static_cast<int>(exact->score), known_);
    if (played)
      analysis.discs_lost = std::max(0.0, analysis.score - ScoreOfPlayed(position, *played));
  } else {
    analysis.ran_out = wants_exact;
    Estimate(position, played, analysis);
  }
  for (const Point move : othello::PointsOf(options_.values_every_move ? position.legal() : 0)) {
    const bool is_known = played && played->move == move && analysis.discs_lost;
    analysis.values.push_back(is_known ? OthelloValue{move, analysis.score - *analysis.discs_lost,
                                                      analysis.is_exact && played->later.is_exact}
                                       : ValueOf(position, move, analysis));
  }
  std::ranges::stable_sort(analysis.values, std::greater(), &OthelloValue::score);
  return analysis;
}

}  // namespace bokgi
