#include <fmt/format.h>

#include <cmath>
#include <cstddef>
#include <span>
#include <string>

#include "alkkagi/board.h"
#include "alkkagi/search.h"
#include "analysis/review.h"
#include "analysis/reviewers.h"
#include "record/alkkagi_referee.h"
#include "record/alkkagi_shot.h"
#include "record/codes.h"
#include "text/message.h"
#include "text/numbers.h"

namespace bokgi {
namespace {

std::string ShotWords(const alkkagi::RatedShot& shot) {
  return fmt::format("{} velocity {}", ToString(shot.stone), ToText(shot.velocity));
}

void RemarkOn(const AlkkagiFindings& findings, const alkkagi::ShotSearch& search, Turn& turn) {
  constexpr double kNotable = 0.5;
  const alkkagi::RatedShot& sure = search.best_by_hand;
  if (!findings.played) {
    return AddRemark(turn, Say("The best shot is {} ({} of theirs fall, and {} own). For a hand it "
                               "is {}, worth {:+.1f} on average.",
                               "최선은 {}입니다(상대 알 {}개, 내 알 {}개 낙하). 손으로 치기에는 {} "
                               "쪽이 좋고, 기대값은 {:+.1f}입니다.",
                               ShotWords(search.best), search.best.toll.their, search.best.toll.own,
                               ShotWords(sure), Tenths(sure.expected)));
  }
  const bool is_bad_choice = findings.choice() >= kNotable;
  AddRemark(
      turn,
      is_bad_choice
          ? Say("A weak choice: worth {:+.1f} on average, where the best shot of {} had {:+.1f}.",
                "아쉬운 선택입니다. 기대값이 {:+.1f}인데 {} 알을 가장 잘 쳤다면 {:+.1f}까지 "
                "가능했습니다.",
                Tenths(findings.played->expected), sure.stone, Tenths(sure.expected))
          : Say("A good choice, worth {:+.1f} on average.",
                "좋은 선택입니다. 기대값은 {:+.1f}입니다.", Tenths(findings.played->expected)));
  if (findings.luck() <= -kNotable)
    AddRemark(turn, Say("Unlucky: it came out {:+}.", "운이 나빠 결과는 {:+}입니다.",
                        findings.played->value));
  if (findings.luck() >= kNotable)
    AddRemark(turn, Say("Lucky: it came out {:+}.", "운이 좋아 결과는 {:+}입니다.",
                        findings.played->value));
  if (!is_bad_choice) return;
  turn.fault = findings.choice() / kNotable;
  turn.better = {ShotWords(sure)};
}

}  // namespace

void ReviewAlkkagi(std::span<const Juncture> junctures, const ReviewOptions& options,
                   std::span<Turn> turns) {
  for (std::size_t i = 0; i < junctures.size(); ++i) {
    const auto& game = junctures[i].referee.As<AlkkagiReferee>();
    Turn& turn = turns[i];
    auto& findings = turn.findings.emplace<AlkkagiFindings>();
    const BySide<int> count = alkkagi::Count(game.stones());
    turn.lead = count.black - count.white;
    if (!turn.side || !game.knows_positions()) continue;
    alkkagi::ShotSearch& search = findings.search.emplace(
        alkkagi::SearchShots(game.stones(), *turn.side, game.surface(), options.hand));
    if (const v1::Shot* shot = junctures[i].event.shot; shot != nullptr && !game.is_watched()) {
      const int shooter = alkkagi::IndexOf(game.stones(), StoneOf(shot->stone())).value_or(0);
      findings.played =
          alkkagi::RateShot(game.stones(), shooter, VelocityOf(*shot).value_or(alkkagi::Fixed{}),
                            game.surface(), options.hand);
    }
    std::erase_if(search.maps, [&](const alkkagi::ShotMap& map) {
      return map.stone != search.best.stone && map.stone != search.best_by_hand.stone &&
             map.stone != findings.played.value_or(search.best).stone;
    });
    RemarkOn(findings, search, turn);
    const BySide<int> left = {count.black - search.best_by_hand.toll.their,
                              count.white - search.best_by_hand.toll.their};
    turn.misses_win = turn.fault > 0 && left[Opponent(*turn.side)] == 0 &&
                      search.best_by_hand.value > 1 &&
                      findings.played.value_or(search.best).value < search.best_by_hand.value;
    if (turn.misses_win)
      AddRemark(turn, Say("That would have won the set.", "그 수로 판을 끝낼 수 있었습니다."));
  }
}

}  // namespace bokgi
