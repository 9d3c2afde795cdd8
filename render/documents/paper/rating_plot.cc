#include "render/documents/paper/rating_plot.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <optional>
#include <ranges>
#include <string>
#include <vector>

#include "core/base/message.h"
#include "render/documents/paper/paper.h"

namespace bokgi::paper {
namespace {

constexpr double kBarPitch = 19;
constexpr double kAxisHeight = 34;
constexpr double kLabelWidth = 125;
constexpr Font kLabel = {9};

// Paul Tol's bright and muted sets, which most colour-blind readers can tell apart.
constexpr std::array<Colour, 10> kLineColours = {{{0x4477aa},
                                                  {0xcc6677},
                                                  {0x228833},
                                                  {0xaa3377},
                                                  {0x999933},
                                                  {0x332288},
                                                  {0x44aa99},
                                                  {0xee7733},
                                                  {0x882255},
                                                  {0x777777}}};

struct Scale {
  double low = HUGE_VAL;
  double high = -HUGE_VAL;

  void Include(double rating) {
    constexpr double kAir = 15;
    low = std::min(low, rating - kAir);
    high = std::max(high, rating + kAir);
  }
  double ShareOf(double rating) const { return (rating - low) / (high - low); }

  std::vector<int> Ticks() const {
    int step = 25;
    while (high - low > 7 * step) step *= 2;
    std::vector<int> ticks;
    for (int tick = step * static_cast<int>(std::ceil(low / step)); tick <= high; tick += step)
      ticks.push_back(tick);
    return ticks;
  }
};

// Set smaller if it is too wide.
void WriteLabel(paint::Canvas& canvas, const std::string& text, Vector left_middle, Colour colour) {
  Font font = {kLabel.size, true};
  font.size *= std::min(1.0, (kLabelWidth - 12) / canvas.typesetter().Measure(text, font).width);
  canvas.Text(text, font,
              {left_middle.x, left_middle.y - canvas.typesetter().Measure(text, font).height / 2},
              colour);
}

void PaintIntervals(std::span<const PlottedRating> players, Box box, paint::Canvas& canvas) {
  Scale scale;
  for (const PlottedRating& it : players) {
    for (const double sign : {-1, 1}) scale.Include(it.rating + sign * it.margin);
  }
  const Box plot = {box.left + kLabelWidth, box.top, box.right - 14, box.bottom - kAxisHeight};
  const auto x = [&](double rating) { return plot.left + scale.ShareOf(rating) * plot.width(); };
  for (const int tick : scale.Ticks()) {
    canvas.Line({x(tick), plot.top}, {x(tick), plot.bottom}).Stroke({kRule, 0.4});
    canvas.CentredText(std::to_string(tick), kLabel, {x(tick), plot.bottom + 10}, kFaintInk);
  }
  double y = plot.top + kBarPitch / 2;
  for (const PlottedRating& it : players) {
    WriteLabel(canvas, it.name, {box.left, y}, kInk);
    canvas.Line({x(it.rating - it.margin), y}, {x(it.rating + it.margin), y})
        .Stroke({{0x7aa7e0}, 4});
    canvas.Circle({x(it.rating), y}, 4).Fill({0x1554c0});
    y += kBarPitch;
  }
}

// Moves them apart, from the top down and then back inside the plot.
void Spread(std::vector<double>& heights, double bottom) {
  constexpr double kLine = 12;
  for (std::size_t i = 1; i < heights.size(); ++i)
    heights[i] = std::max(heights[i], heights[i - 1] + kLine);
  for (double& height : std::views::reverse(heights)) {
    height = std::min(height, bottom);
    bottom = height - kLine;
  }
}

void PaintLines(const RatingPlot& lines, Language language, Box box, paint::Canvas& canvas) {
  const std::vector<PlottedRating>& players = lines.players;
  const std::size_t steps = lines.events.size();
  Scale scale;
  for (const PlottedRating& it : players) {
    for (const std::optional<double>& rating : it.history)
      scale.Include(rating.value_or(it.rating));
  }
  const Box plot = {box.left + 34, box.top + 6, box.right - kLabelWidth, box.bottom - kAxisHeight};
  const double pitch = plot.width() / static_cast<double>(steps);
  const auto x = [&](std::size_t step) { return plot.left + pitch * static_cast<double>(step); };
  const auto y = [&](double rating) { return plot.bottom - scale.ShareOf(rating) * plot.height(); };
  for (const int tick : scale.Ticks()) {
    canvas.Line({plot.left, y(tick)}, {plot.right, y(tick)}).Stroke({kRule, 0.4});
    canvas.CentredText(std::to_string(tick), kLabel, {box.left + 14, y(tick)}, kFaintInk);
  }
  for (std::size_t step = 0; step <= steps; ++step) {
    const std::string name =
        step == 0 ? Say("Before", "시작").In(language) : lines.events[step - 1];
    // Every other one stands lower, which gives each twice the room.
    const double drop = steps > 3 && step % 2 == 1 ? 24 : 11;
    canvas.CentredText(name, kLabel, {x(step), plot.bottom + drop}, kFaintInk,
                       (steps > 3 ? 1.9 : 0.95) * pitch);
  }
  std::vector<double> labels(players.size());
  std::ranges::transform(players, labels.begin(),
                         [&](const PlottedRating& it) { return y(it.rating); });
  Spread(labels, plot.bottom);
  for (std::size_t i = 0; i < players.size(); ++i) {
    const Colour colour = kLineColours.at(i % kLineColours.size());
    std::vector<Vector> points;
    for (std::size_t step = 0; const std::optional<double>& rating : players[i].history) {
      if (rating) points.push_back({x(step), y(*rating)});
      ++step;
    }
    if (points.empty()) continue;
    canvas.Polyline(points).Stroke({colour, 1.6});
    for (const Vector point : points) canvas.Circle(point, 2.2).Fill(colour);
    canvas.Line(points.back(), {plot.right + 9, labels[i]}).Stroke({colour, 0.5});
    WriteLabel(canvas, fmt::format("{:.0f} {}", players[i].rating, players[i].name),
               {plot.right + 11, labels[i]}, colour);
  }
}

}  // namespace

double HeightOfPlot(const RatingPlot& plot) {
  constexpr double kOfLines = 290;
  return plot.events.empty() ? kBarPitch * static_cast<double>(plot.players.size()) + kAxisHeight
                             : kOfLines;
}

void PaintPlot(const RatingPlot& plot, Language language, Box box, paint::Canvas& canvas) {
  if (plot.players.empty()) return;
  if (plot.events.empty()) return PaintIntervals(plot.players, box, canvas);
  PaintLines(plot, language, box, canvas);
}

}  // namespace bokgi::paper
