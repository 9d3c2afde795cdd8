#include <fmt/format.h>

#include <cmath>
#include <cstddef>
#include <span>
#include <string>

#include "core/base/message.h"
#include "core/base/numbers.h"
#include "games/alkkagi/board.h"
#include "games/alkkagi/search.h"
#include "records/notation/shot.h"
#include "records/record/codes.h"
#include "records/referee/alkkagi_referee.h"
#include "records/referee/alkkagi_shot.h"
#include "study/analysis/analysis.h"
#include "study/analysis/reviewers.h"
#include "study/analysis/words.h"

namespace bokgi {
namespace {

// Nothing for a watched shot that does not say how it was played.
std::optional<alkkagi::RatedShot> RatePlayed(const v1::Shot& shot, const AlkkagiReferee& game,
                                             alkkagi::HandError hand) {
  const StoneId stone = StoneOf(shot.stone());
  const std::optional<int> shooter = alkkagi::IndexOf(game.stones(), stone);
  const std::optional<alkkagi::Fixed> velocity = VelocityOf(shot, game.surface().max_speed);
  if (!shooter || !velocity) return std::nullopt;
  std::vector<StoneId> fell;
  std::ranges::transform(shot.fell(), std::back_inserter(fell), StoneOf);
  const auto seen =
      game.is_watched() ? std::optional(alkkagi::TollOf(fell, stone.side)) : std::nullopt;
  return alkkagi::RateShot(game.stones(), *shooter, *velocity, game.surface(), hand, seen);
}

// A watched game's shots have to say what they do.
std::string AsEvent(const alkkagi::RatedShot& rated, const AlkkagiReferee& game) {
  v1::Shot shot;
  shot.set_stone(CodeOf(rated.stone));
  SetLaunch(shot, v1::LAUNCH_VELOCITY, rated.velocity);
  if (!game.is_watched()) return notation::WriteShot(shot);
  alkkagi::Outcome outcome;
  alkkagi::Simulate(game.stones(), alkkagi::IndexOf(game.stones(), rated.stone).value_or(0),
                    rated.velocity, game.surface(), outcome);
  StateOutcome(shot, game.stones(), outcome.stones);
  return notation::WriteShot(shot);
}

// For the side that shoots. Not stones, since winning the set counts too.
Message WorthWords(double value) {
  const std::string signed_value = Tenths(value) == 0 ? "0" : fmt::format("{:+.1f}", value);
  return Say("is worth {}", "기댓값 {}", signed_value);
}

void RemarkOnPosition(const AlkkagiAnalysis& analysis, const alkkagi::ShotSearch& search,
                      const AlkkagiReferee& game, AnalysedMove& analysed) {
  const alkkagi::RatedShot& sure = search.best_by_hand;
  const alkkagi::RatedShot& best = analysis.is_best_by_hand() ? sure : search.best;
  const Side side = best.stone.side;
  AddRemark(analysed, Say("{0}'s best shot is {1}: {2} loses {3}, and {0} {4}.",
                          "{0}의 최선은 {1} 치는 것입니다. {2} {3}개, {0} {4}개가 떨어집니다.",
                          side, ShotWords(best, game.stones(), game.surface()), Opponent(side),
                          best.toll.their, best.toll.own));
  AddRemark(analysed,
            analysis.is_best_by_hand()
                ? Say("By hand it {} on average.", "사람 손으로 치면 {}입니다.",
                      WorthWords(sure.expected))
                : Say("Surer by hand is {}, which {} on average.",
                      "사람 손으로는 {} 치는 편이 더 확실합니다({}).",
                      ShotWords(sure, game.stones(), game.surface()), WorthWords(sure.expected)));
}

void RemarkOnShot(const AlkkagiAnalysis& analysis, const alkkagi::RatedShot& played,
                  const alkkagi::RatedShot& sure, const AlkkagiReferee& game,
                  AnalysedMove& analysed) {
  constexpr double kNotable = 0.5;
  const bool is_weak = analysis.choice() >= kNotable;
  AddRemark(analysed,
            Say("{} shot {}, which {} on average.", "{}은 {} 쳤습니다({}).", played.stone.side,
                ShotWords(played, game.stones(), game.surface()), WorthWords(played.expected)));
  if (!is_weak) AddRemark(analysed, Say("A good choice.", "좋은 선택입니다."));
  if (std::abs(analysis.luck()) >= kNotable)
    AddRemark(analysed,
              Say("{0} was {1}: {2} lost {3}, and {0} {4}.",
                  "운이 {1}습니다. 떨어진 알은 {2} {3}개, {0} {4}개입니다.", played.stone.side,
                  analysis.luck() > 0 ? Say("lucky", "좋았") : Say("unlucky", "나빴"),
                  Opponent(played.stone.side), played.toll.their, played.toll.own));
  if (!is_weak) return;
  AddRemark(analysed,
            Say("Better was {}, which {}.", "{} 치는 편이 나았습니다({}).",
                ShotWords(sure, game.stones(), game.surface()), WorthWords(sure.expected)));
  analysed.severity = analysis.choice() / kNotable;
  analysed.better = analysed.line;
}

}  // namespace

void AnalyseAlkkagi(std::span<const PositionInPlay> positions, const AnalysisOptions& options,
                    std::span<AnalysedMove> moves) {
  for (std::size_t i = 0; i < positions.size(); ++i) {
    ReportDone(i, positions.size(), options);
    const v1::Shot* shot = positions[i].event.shot;
    AlkkagiReferee game = positions[i].referee.As<AlkkagiReferee>();
    if (shot != nullptr) game.StandAsStated(*shot);
    AnalysedMove& analysed = moves[i];
    auto& analysis = analysed.analysis.emplace<AlkkagiAnalysis>();
    const BySide<int> count = alkkagi::Count(game.stones());
    analysed.lead = count.black - count.white;
    if (!analysed.side || !game.knows_positions()) continue;
    alkkagi::ShotSearch& search = analysis.search.emplace(
        alkkagi::SearchShots(game.stones(), {*analysed.side, 0}, game.surface(), options.hand));
    if (shot != nullptr) analysis.played = RatePlayed(*shot, game, options.hand);
    std::erase_if(search.maps, [&](const alkkagi::ShotMap& map) {
      return map.stone != search.best.stone && map.stone != search.best_by_hand.stone &&
             map.stone != analysis.played.value_or(search.best).stone;
    });
    analysed.line = {AsEvent(search.best_by_hand, game)};
    if (!analysis.is_best_by_hand()) analysis.best_event = AsEvent(search.best, game);
    if (analysis.played)
      RemarkOnShot(analysis, *analysis.played, search.best_by_hand, game, analysed);
    if (!analysis.played) RemarkOnPosition(analysis, search, game, analysed);
    const BySide<int> left = {count.black - search.best_by_hand.toll.their,
                              count.white - search.best_by_hand.toll.their};
    analysed.misses_win = analysed.severity > 0 && left[Opponent(*analysed.side)] == 0 &&
                          search.best_by_hand.value > 1 &&
                          analysis.played.value_or(search.best).value < search.best_by_hand.value;
    if (analysed.misses_win)
      AddRemark(analysed, Say("That would have won the set.", "그 수로 판을 끝낼 수 있었습니다."));
  }
}

}  // namespace bokgi
