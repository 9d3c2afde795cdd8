// Level 1 plays what looks good. Level 2 also sees wins by continuous fours, its own and the other
// side's. Level 3 also sees wins that begin with threes.
#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <optional>
#include <ranges>
#include <vector>

#include "bokgi/types.h"
#include "games/omok/board.h"
#include "games/omok/fours.h"
#include "games/omok/rules.h"
#include "games/random.h"
#include "study/players/computer.h"
#include "study/players/omok_worth.h"

namespace bokgi {
namespace {

class OmokThinker {
 public:
  OmokThinker(const omok::Board& board, omok::Rule rule) : board_(board), rule_(rule) {}

  std::vector<RatedPoint> Points(Side side, OmokStyle style = {}) {
    work_ += 4;
    return RatePoints(board_, side, rule_, style);
  }

  // NOLINTBEGIN(misc-no-recursion): `threes` falls at each level.

  // The first move of a win by fours, after at most so many threes. With threes it is no proof,
  // since only the likely defences are tried.
  std::optional<Point> FindWin(Side side, int threes) {
    if (const omok::ForcedWin fours = Fours(side); fours.wins()) return fours.line.front();
    if (threes == 0) return std::nullopt;
    constexpr std::size_t kMostAttacks = 8;
    const std::vector<RatedPoint> attacks = Points(side, {.forces = true});
    for (const RatedPoint& attack : attacks | std::views::take(kMostAttacks)) {
      if (work_ >= most_work_) break;
      if (With(attack.at, side, [&] { return HasNoDefence(Opponent(side), threes - 1); }))
        return attack.at;
    }
    return std::nullopt;
  }

  bool IsSafe(Point point, Side side, int threes) {
    return With(point, side, [&] {
      // A four leaves the other side no choice, so what counts is the position after the block.
      const omok::ForcedWin own = Fours(side);
      if (!own.wins() || own.ends_in_trap || own.line.size() > 1)
        return !FindWin(Opponent(side), threes);
      return !Fours(Opponent(side)).wins() && With(own.line.front(), Opponent(side), [&] {
        return !FindWin(Opponent(side), threes);
      });
    });
  }

  // In searches for fours, or their like.
  void Allow(int work) { most_work_ = work_ + work; }
  bool is_spent() const { return work_ >= most_work_; }

 private:
  template <typename Look>
  bool With(Point point, Side side, Look look) {
    board_.Place(point, side);
    const bool answer = look();
    board_.Remove(point, side);
    return answer;
  }

  omok::ForcedWin Fours(Side side) {
    constexpr int kMostFours = 400;
    ++work_;
    return omok::FindWinByFours(board_, {.attacker = side, .rule = rule_, .most_work = kMostFours});
  }

  bool HasNoDefence(Side side, int threes) {
    constexpr std::size_t kMostDefences = 10;
    const omok::ForcedWin threat = Fours(Opponent(side));
    if (!threat.wins() || Fours(side).wins()) return false;
    std::vector<Point> defences = threat.line;
    std::erase_if(defences, [&](Point point) {
      return omok::Judge(board_, point, side, rule_).foul.has_value();
    });
    const std::vector<RatedPoint> likely = Points(side, {.attacks = false});
    for (const RatedPoint& point : likely | std::views::take(kMostDefences))
      defences.push_back(point.at);
    return std::ranges::all_of(defences, [&](Point point) {
      return With(point, side, [&] { return FindWin(Opponent(side), threes).has_value(); });
    });
  }

  // NOLINTEND(misc-no-recursion)

  omok::Board board_;
  omok::Rule rule_;
  int work_ = 0;
  int most_work_ = 0;
};

void Blur(std::vector<RatedPoint>& points, Computer computer, Random& random) {
  constexpr std::array<double, Computer::kTopLevel + 1> kBlurs = {60, 16, 2, 2};
  const double blur = kBlurs.at(computer.level) + (computer.style.dares ? 14 : 0);
  for (RatedPoint& point : points) point.worth += blur * random.Error();
  std::ranges::stable_sort(points, std::greater(), &RatedPoint::worth);
}

}  // namespace

std::optional<Point> ChooseMove(const omok::Board& board, Side side, omok::Rule rule,
                                Computer computer, Random& random) {
  constexpr int kWorkToAttack = 5'000;
  constexpr int kWorkToDefend = 7'000;
  constexpr std::size_t kMostChoices = 14;
  OmokThinker thinker(board, rule);
  std::vector<RatedPoint> points = thinker.Points(side, computer.style);
  if (points.empty()) return std::nullopt;
  Blur(points, computer, random);
  if (computer.level <= 1) return points.front().at;

  const int most_threes = computer.level == 2 ? 0 : 3;
  thinker.Allow(kWorkToAttack);
  for (int threes = 0; threes <= most_threes; ++threes) {
    if (const std::optional<Point> win = thinker.FindWin(side, threes)) return win;
  }
  // The first choice that holds, against ever deeper attacks.
  thinker.Allow(kWorkToDefend);
  auto choice = points.begin();
  for (int threes = 0; threes <= std::min(most_threes, 2); ++threes) {
    const auto end = threes == 0
                         ? points.end()
                         : choice + std::min<std::ptrdiff_t>(kMostChoices, points.end() - choice);
    const auto safe = std::find_if(choice, end, [&](const RatedPoint& point) {
      return thinker.IsSafe(point.at, side, threes);
    });
    if (safe == end || thinker.is_spent()) break;
    choice = safe;
  }
  return choice->at;
}

}  // namespace bokgi
