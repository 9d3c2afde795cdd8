#include <fmt/format.h>

#include <cmath>
#include <cstddef>
#include <span>
#include <string>

#include "analysis/analysis.h"
#include "analysis/reviewers.h"
#include "base/message.h"
#include "base/numbers.h"
#include "games/alkkagi/board.h"
#include "games/alkkagi/search.h"
#include "notation/shot.h"
#include "record/codes.h"
#include "referee/alkkagi_referee.h"
#include "referee/alkkagi_shot.h"

namespace bokgi {
namespace {

// Both are the notation.
Message ShotWords(const alkkagi::RatedShot& shot) {
  return Say("{} velocity {}", "{} 속도 {}", shot.stone, ToText(shot.velocity));
}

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

void RemarkOn(const AlkkagiAnalysis& analysis, const alkkagi::ShotSearch& search,
              const AlkkagiReferee& game, AnalysedMove& analysed) {
  constexpr double kNotable = 0.5;
  const alkkagi::RatedShot& sure = search.best_by_hand;
  if (!analysis.played) {
    return AddRemark(analysed,
                     Say("The best shot is {} ({} of theirs fall, and {} own). For a hand it "
                         "is {}, worth {:+.1f} on average.",
                         "최선은 {}입니다(상대 알 {}개, 내 알 {}개 낙하). 손으로 치기에는 {} "
                         "쪽이 좋고, 기대값은 {:+.1f}입니다.",
                         ShotWords(search.best), search.best.toll.their, search.best.toll.own,
                         ShotWords(sure), Tenths(sure.expected)));
  }
  const bool is_bad_choice = analysis.choice() >= kNotable;
  AddRemark(
      analysed,
      is_bad_choice
          ? Say("A weak choice: worth {:+.1f} on average, where the best shot of {} had {:+.1f}.",
                "아쉬운 선택입니다. 기대값이 {:+.1f}인데 {} 알을 가장 잘 쳤다면 {:+.1f}까지 "
                "가능했습니다.",
                Tenths(analysis.played->expected), sure.stone, Tenths(sure.expected))
          : Say("A good choice, worth {:+.1f} on average.",
                "좋은 선택입니다. 기대값은 {:+.1f}입니다.", Tenths(analysis.played->expected)));
  if (analysis.luck() <= -kNotable)
    AddRemark(analysed, Say("Unlucky: it came out {:+}.", "운이 나빠 결과는 {:+}입니다.",
                            analysis.played->value));
  if (analysis.luck() >= kNotable)
    AddRemark(analysed, Say("Lucky: it came out {:+}.", "운이 좋아 결과는 {:+}입니다.",
                            analysis.played->value));
  if (!is_bad_choice) return;
  analysed.severity = analysis.choice() / kNotable;
  analysed.better = {AsEvent(sure, game)};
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
    RemarkOn(analysis, search, game, analysed);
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
