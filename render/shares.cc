#include "render/shares.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "bokgi/pages.h"
#include "core/base/message.h"
#include "render/figure/compose.h"

namespace bokgi {
namespace {

std::string PercentOf(double share) {
  const auto percent = std::lround(100 * share);
  return percent == 0 ? "<1" : std::to_string(percent);
}

}  // namespace

Figure FigureOfShares(const Exploration& exploration, const MoveTree& tree, Language language) {
  const Message games = Say("Percent of {}", "숫자는 {} 가운데 그 수를 둔 비율(%)",
                            Counted(tree.outcomes.games, "game", "판"));
  const Message caption = tree.players_side ? Say("{} as {}. {}", "{}, {}일 때. {}",
                                                  exploration.player, *tree.players_side, games)
                                            : games;
  Figure figure =
      MakeFigure(exploration.position,
                 {.caption = caption.In(language), .language = language, .forbidden = false});
  for (const ExploredMove& it : tree.moves) {
    if (it.depth > 1) continue;
    const bool is_most_played = it.outcomes.games == tree.moves.front().outcomes.games;
    figure::AddSign(figure, is_most_played ? Figure::Role::kBestValue : Figure::Role::kValue,
                    figure::PlaceOf(it.move, figure), PercentOf(it.share));
  }
  return figure;
}

Picture DrawShares(const Exploration& exploration, PictureFormat format, Language language,
                   const PictureOptions& options) {
  std::vector<Figure> panels;
  panels.reserve(exploration.trees.size());
  const auto has_games = [](const MoveTree& tree) { return tree.outcomes.games > 0; };
  for (const MoveTree& tree : exploration.trees) {
    if (has_games(tree) || std::ranges::none_of(exploration.trees, has_games))
      panels.push_back(FigureOfShares(exploration, tree, language));
  }
  return Draw(panels, format, options);
}

}  // namespace bokgi
