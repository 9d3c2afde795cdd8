// Marking, cropping and turning a figure.
#include <algorithm>
#include <array>
#include <cmath>

#include "bokgi/types.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"
#include "records/notation/words.h"
#include "render/figure/compose.h"
#include "render/geometry.h"

namespace bokgi::figure {
namespace {

using Box = Figure::Box;

std::optional<Vector> AlkkagiPlace(std::string_view text, const AlkkagiStep& board) {
  if (const auto pair = notation::ParsePair(text)) return PlaceOf(ToUnits(*pair));
  const std::optional<StoneId> id = notation::ParseStone(text);
  if (const auto point = id ? std::nullopt : ParsePoint(text))
    return PlaceOf(ToUnits(alkkagi::PlaceOf(*point)));
  for (const std::vector<Stone>* stones : {&board.stones, &board.before}) {
    for (const Stone& stone : *stones) {
      if (stone.id == id && stone.at) return PlaceOf(*stone.at);
    }
  }
  return std::nullopt;
}

Vector PlaceNamed(std::string_view name, const Figure& figure, const Step& step) {
  const std::string text = Narrowed(Trim(name));
  const auto* alkkagi = std::get_if<AlkkagiStep>(&step.board);
  std::optional<Vector> place;
  if (alkkagi != nullptr) {
    place = AlkkagiPlace(text, *alkkagi);
  } else if (const auto point = ParsePoint(text)) {
    place = PlaceOf(*point, figure);
  }
  if (place && Contains({0, 0, figure.length, figure.length}, *place)) return *place;
  const auto size = static_cast<int>(figure.length);
  const Message legal =
      alkkagi != nullptr
          ? Say("a stone such as b3, or x,y from 0 to 19.6", "b3 같은 알이나 0에서 19.6 사이의 x,y")
          : Say("a point from a1 to {}", "a1부터 {}까지의 좌표", Point{size, size});
  throw Error(Say("{} is not on the board; expected {}",
                  "판 위의 자리가 아닙니다: {}. 쓸 수 있는 것: {}", Quoted(name), legal));
}

// Slides and stretches an interval until it is `least` long and lies on the board.
void Fit(double& low, double& high, double least, double length) {
  const double size = std::min(length, std::max(high - low, least));
  low = std::clamp(low - std::floor((size - (high - low)) / 2), 0.0, length - size);
  high = low + size;
  // A sliver of board left out looks like a mistake.
  if (low < 0.9) low = 0;
  if (high > length - 0.9) high = length;
}

// Everything that happens, with room around it. Stones that a shot left alone do not count.
Box AutomaticView(const Figure& figure) {
  std::vector<Vector> places;
  for (const Figure::Trail& trail : figure.trails)
    places.insert(places.end(), trail.points.begin(), trail.points.end());
  for (const Figure::Stone& stone : figure.stones) {
    if (figure.trails.empty()) places.push_back(stone.at);
  }
  for (const Figure::Sign& sign : figure.signs) {
    if (sign.role != Role::kShooter) places.insert(places.end(), {sign.at, sign.to});
  }
  if (places.empty()) return {0, 0, figure.length, figure.length};
  Box view = Around(places.front(), 1.5);
  for (const Vector place : places) view = Union(view, Around(place, 1.5));
  const double least = std::max({view.width(), view.height(), 7.0});
  Fit(view.left, view.right, least, figure.length);
  Fit(view.top, view.bottom, least, figure.length);
  return view;
}

Box NamedView(std::string_view region, const Figure& figure, const Step& step) {
  std::size_t at = region.find("..");
  const std::size_t skip = at == std::string_view::npos ? 1 : 2;
  if (at == std::string_view::npos) at = region.find_first_of(":-");
  if (at == std::string_view::npos) {
    throw Error(Say("a crop is \"auto\" or two corners, such as c3:h8 or 2,2:10,12, not {}",
                    "자를 영역은 \"auto\"나 c3:h8, 2,2:10,12 같은 두 모서리로 적습니다: {}",
                    Quoted(region)));
  }
  const double half = figure.game == Game::kAlkkagi ? 0 : 0.5;
  Box view = Union(Around(PlaceNamed(region.substr(0, at), figure, step), half),
                   Around(PlaceNamed(region.substr(at + skip), figure, step), half));
  if (view.width() < 2) Fit(view.left, view.right, 2, figure.length);
  if (view.height() < 2) Fit(view.top, view.bottom, 2, figure.length);
  return view;
}

}  // namespace

void AddMark(Figure& figure, const Mark& mark, const Step& step) {
  // In the order of Shape.
  static constexpr std::array kRoles = {Role::kLabel,  Role::kCircle, Role::kTriangle,
                                        Role::kSquare, Role::kCross,  Role::kHighlight,
                                        Role::kArrow,  Role::kLine};
  const Role role = kRoles.at(static_cast<std::size_t>(mark.shape));
  const Vector at = PlaceNamed(mark.at, figure, step);
  const bool joins = role == Role::kArrow || role == Role::kLine;
  figure.signs.push_back(
      {role, at, joins ? PlaceNamed(mark.to, figure, step) : at, mark.text, mark.colour});
}

void Crop(Figure& figure, std::string_view region, const Step& step) {
  figure.view = {0, 0, figure.length, figure.length};
  if (region.empty()) return;
  figure.view =
      IsOneOf(region, "auto|자동") ? AutomaticView(figure) : NamedView(region, figure, step);
  const Box view = figure.view;
  std::erase_if(figure.columns,
                [&](auto& column) { return column.at < view.left || column.at > view.right; });
  std::erase_if(figure.rows, [&](auto& row) { return row.at < view.top || row.at > view.bottom; });
  if (figure.inset && (view.width() < 6 || !Contains(view, figure.inset->at))) figure.inset.reset();
}

Rotation::Rotation(const FigureOptions& options, double length)
    : quarters_((options.rotate / 90 % 4 + 4) % 4), mirror_(options.mirror), length_(length) {
  if (options.rotate % 90 != 0) {
    throw Error(Say("a figure rotates by 90, 180 or 270 degrees, not {}",
                    "그림은 90, 180, 270도로만 돌릴 수 있습니다(지금은 {})", options.rotate));
  }
}

Vector Rotation::operator()(Vector at) const {
  if (mirror_) at.x = length_ - at.x;
  for (int i = 0; i < quarters_; ++i) at = {length_ - at.y, at.x};
  return at;
}

void Rotation::Apply(Figure& figure) const {
  const Rotation& turn = *this;
  const auto turn_sign = [&](Figure::Sign& sign) {
    sign.at = turn(sign.at);
    sign.to = turn(sign.to);
  };
  for (Figure::Stone& stone : figure.stones) stone.at = turn(stone.at);
  for (Figure::Trail& trail : figure.trails)
    std::ranges::transform(trail.points, trail.points.begin(), turn);
  std::ranges::for_each(figure.signs, turn_sign);
  if (figure.inset) turn_sign(*figure.inset);
  const Box view = figure.view;
  figure.view =
      Union(Around(turn({view.left, view.top}), 0), Around(turn({view.right, view.bottom}), 0));

  const bool swaps = quarters_ % 2 == 1;
  for (Figure::Coordinate& column : figure.columns)
    column.at = swaps ? turn({column.at, 0}).y : turn({column.at, 0}).x;
  for (Figure::Coordinate& row : figure.rows)
    row.at = swaps ? turn({0, row.at}).x : turn({0, row.at}).y;
  if (swaps) figure.columns.swap(figure.rows);
}

}  // namespace bokgi::figure
