#include "events/standings/ratings.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <ranges>

#include "events/standings/strengths.h"

namespace bokgi {
namespace {

constexpr double kEloPerLogStrength = 400 / std::numbers::ln10;

using Group = std::vector<PlayerIndex>;

// In order of opponent, so that sums do not depend on the order of the games.
Rivalries RivalriesOf(const Tournament& tournament, float worth_of_draw) {
  Rivalries all(tournament.entrants.size());
  std::vector<std::array<int, 3>> results(all.size());  // by half points
  std::vector<int> replays(all.size());
  const auto has_met = [&](PlayerIndex other) {
    return results[other][0] + results[other][1] + results[other][2] > 0;
  };
  std::vector<PlayerIndex> met;
  for (PlayerIndex player = 0; player < all.size(); ++player) {
    met.clear();
    for (const Encounter& it : tournament.entrants[player].encounters) {
      if (it.kind != Encounter::Kind::kPlayed || it.opponent == player) continue;
      if (!has_met(it.opponent)) met.push_back(it.opponent);
      ++results[it.opponent][it.half_points];
      replays[it.opponent] += it.is_replay ? 1 : 0;
    }
    // For a player who met much of the field, a scan is quicker than a sort.
    if (8 * met.size() > all.size()) {
      met.clear();
      std::ranges::copy_if(std::views::iota(PlayerIndex{0}, static_cast<PlayerIndex>(all.size())),
                           std::back_inserter(met), has_met);
    } else {
      std::ranges::sort(met);
    }
    all[player].reserve(met.size());
    for (const PlayerIndex opponent : met) {
      const auto [lost, drawn, won] = std::exchange(results[opponent], {});
      const float draws = worth_of_draw * static_cast<float>(drawn);
      const auto games = static_cast<float>(lost + drawn + won);
      const auto repeated = static_cast<float>(std::exchange(replays[opponent], 0));
      all[player].push_back({opponent, games, static_cast<float>(won) + draws,
                             static_cast<float>(lost) + draws, 1 - repeated / games});
    }
  }
  return all;
}

// Those whom `first` leads to by rivalries that `follows` accepts. It marks them with `mark`.
template <typename Follows>
Group Reach(const Rivalries& rivalries, PlayerIndex first, std::vector<int>& marks, int mark,
            Follows follows) {
  Group group = {first};
  marks[first] = mark;
  for (std::size_t next = 0; next < group.size() && group.size() < marks.size(); ++next) {
    for (const Rivalry& rivalry : rivalries[group[next]]) {
      if (follows(rivalry) && std::exchange(marks[rivalry.opponent], mark) != mark)
        group.push_back(rivalry.opponent);
    }
  }
  std::ranges::sort(group);
  return group;
}

// Gives a pair who played n games n (1/Na + 1/Nb) more draws, Na and Nb being all their games.
void AddPrior(const Group& group, double worth_of_draws, Rivalries& rivalries) {
  std::vector<double> games(group.back() + 1);
  for (const PlayerIndex player : group) {
    for (const Rivalry& rivalry : rivalries[player]) games[player] += rivalry.games;
  }
  for (const PlayerIndex player : group) {
    for (Rivalry& rivalry : rivalries[player]) {
      const auto more = static_cast<float>(worth_of_draws * rivalry.games *
                                           (1 / games[player] + 1 / games[rivalry.opponent]));
      rivalry.won += more;
      rivalry.lost += more;
    }
  }
}

using Matrix = std::vector<std::vector<double>>;

// Of a positive definite matrix, by Gauss-Jordan.
Matrix Inverse(Matrix matrix) {
  for (std::size_t k = 0; k < matrix.size(); ++k) {
    const double pivot = std::exchange(matrix[k][k], 1);
    for (double& value : matrix[k]) value /= pivot;
    for (std::size_t i = 0; i < matrix.size(); ++i) {
      const double factor = i == k ? 0 : std::exchange(matrix[i][k], 0);
      for (std::size_t j = 0; j < matrix.size() && factor != 0; ++j)
        matrix[i][j] -= factor * matrix[k][j];
    }
  }
  return matrix;
}

struct Uncertainty {
  std::vector<double> variances;
  Matrix covariances;  // empty for a large group
};

// Of each log strength about the group's mean, from the Fisher information. In a large group the
// opponents' ratings are taken as known, since inverting would take too long and change little.
Uncertainty UncertaintyOf(const Group& group, const Rivalries& rivalries,
                          const std::vector<double>& log_strengths) {
  constexpr std::size_t kMostInverted = 500;
  const bool inverts = group.size() <= kMostInverted;
  const double share = 1 / static_cast<double>(group.size());
  // The information leaves the mean free. Adding `share` throughout fixes it, and is taken off
  // again.
  Matrix matrix(inverts ? group.size() : 0, std::vector<double>(inverts ? group.size() : 0, share));
  std::vector<double> variances(group.size());
  for (std::size_t i = 0; i < group.size(); ++i) {
    double sum = 0;
    for (const Rivalry& rivalry : rivalries[group[i]]) {
      // A game that is played again move for move tells nothing new.
      const double information =
          rivalry.independence *
          InformationOf(rivalry, log_strengths[group[i]] - log_strengths[rivalry.opponent]);
      sum += information;
      if (inverts)
        matrix[i][std::ranges::lower_bound(group, rivalry.opponent) - group.begin()] -= information;
    }
    if (inverts) matrix[i][i] += sum;
    variances[i] = 1 / sum;
  }
  matrix = Inverse(std::move(matrix));
  for (std::size_t i = 0; i < matrix.size(); ++i) {
    for (double& value : matrix[i]) value -= share;
    variances[i] = matrix[i][i];
  }
  return {std::move(variances), std::move(matrix)};
}

}  // namespace

RatingFit::RatingFit(const Tournament& tournament, RatingMethod method)
    : ratings_(tournament.entrants.size()), places_(ratings_.size()) {
  const bool is_gomocup = method == RatingMethod::kGomocup;
  Rivalries rivalries = RivalriesOf(tournament, is_gomocup ? 1 : 0.5F);
  std::vector<double> log_strengths(rivalries.size());
  std::vector<int> marks(rivalries.size());
  int mark = 0;
  for (PlayerIndex first = 0; first < rivalries.size(); ++first) {
    if (ratings_[first] || rivalries[first].empty()) continue;
    const Group group =
        Reach(rivalries, first, marks, ++mark, [](const Rivalry& /*any*/) { return true; });
    // The likeliest ratings are finite just when each player leads to each other by points taken.
    const Group beaten =
        Reach(rivalries, first, marks, ++mark, [](const Rivalry& it) { return it.won > 0; });
    const Group beating =
        Reach(rivalries, first, marks, ++mark, [](const Rivalry& it) { return it.lost > 0; });
    if (is_gomocup || beaten != group || beating != group)
      AddPrior(group, is_gomocup ? 1 : 0.25, rivalries);
    const bool has_settled = FitLogStrengths(group, rivalries, log_strengths);
    auto [variances, covariances] = UncertaintyOf(group, rivalries, log_strengths);
    covariances_.push_back(std::move(covariances));
    for (std::size_t i = 0; i < group.size(); ++i) {
      places_[group[i]] = i;
      ratings_[group[i]] = {kMeanRating + kEloPerLogStrength * log_strengths[group[i]],
                            kDeviationsOfMargin * kEloPerLogStrength * std::sqrt(variances[i]),
                            static_cast<int>(covariances_.size()), has_settled};
    }
  }
}

std::optional<double> RatingFit::DeviationOfLead(PlayerIndex a, PlayerIndex b) const {
  const std::optional<Rating>& first = ratings_[a];
  const std::optional<Rating>& second = ratings_[b];
  if (!first || !second || first->group != second->group) return std::nullopt;
  if (a == b) return 0;
  const Matrix& matrix = covariances_[first->group - 1];
  if (matrix.empty()) return std::hypot(first->margin, second->margin) / kDeviationsOfMargin;
  const std::size_t i = places_[a];
  const std::size_t j = places_[b];
  return kEloPerLogStrength * std::sqrt(matrix[i][i] + matrix[j][j] - 2 * matrix[i][j]);
}

}  // namespace bokgi
