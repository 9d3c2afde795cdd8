#include "render/documents/html/shot_map.h"

#include <fmt/format.h>

#include <algorithm>
#include <numbers>

#include "core/base/markup.h"
#include "core/base/message.h"
#include "games/alkkagi/board.h"
#include "games/alkkagi/calls.h"
#include "games/alkkagi/launch.h"
#include "render/geometry.h"

namespace bokgi::pages {
namespace {

constexpr double kMapRadius = 160;

struct Hue {
  Message name;
  std::string_view colour;
};

// Blues for gains and reds for losses, which differ in lightness too.
std::vector<Hue> Hues() {
  const auto call = [](Call it) { return Say("{}", "{}", it); };
  return {{Say("Nothing falls", "낙하 없음"), "#eceae4"},
          {Say("One of theirs", "한 알"), "#8fc1ec"},
          {call(Call::kIltaIpi), "#2f7fd1"},
          {call(Call::kIltaDapi), "#123a7a"},
          {call(Call::kNongae), "#a877c9"},
          {call(Call::kKkwaek), "#f6cdb8"},
          {call(Call::kByeongsal), "#c9402c"}};
}

std::size_t HueOf(alkkagi::Toll toll) {
  if (toll.own >= 2) return 6;
  if (toll.own == 1) return toll.their > 0 ? 4 : 5;
  return static_cast<std::size_t>(std::min(toll.their, 3));
}

// `power` counts the map's rings from 0, and may lie between two.
double RadiusOf(double power) {
  return kMapRadius * (0.134 + 0.846 * power / (alkkagi::kPowers - 1));
}

double PowerOf(Vector velocity, const alkkagi::ShotMap& map) {
  const double pull = Norm(velocity) / alkkagi::kSpeedPerPull;
  return (alkkagi::kPowers - 1) * (pull - alkkagi::kMinPull) / (map.max_pull - alkkagi::kMinPull);
}

std::string At(double radius, double angle) {
  const Vector at = Polar(radius, -2 * std::numbers::pi * angle / alkkagi::kAngles);
  return fmt::format("{:.1f} {:.1f}", at.x, at.y);
}

// Each run of like cells in a ring is one stroked arc.
std::string Rings(const alkkagi::ShotMap& map, const std::vector<Hue>& hues) {
  constexpr int kLongestArc = alkkagi::kAngles / 4;
  std::vector<std::string> paths(hues.size());
  for (int power = 0; power < alkkagi::kPowers; ++power) {
    const double radius = RadiusOf(power);
    const auto hue = [&](int angle) { return HueOf(map.tolls[angle * alkkagi::kPowers + power]); };
    for (int first = 0, end = 0; first < alkkagi::kAngles; first = end) {
      while (end < std::min(alkkagi::kAngles, first + kLongestArc) && hue(end) == hue(first)) ++end;
      paths[hue(first)] += fmt::format("M{0}A{1:.1f} {1:.1f} 0 0 0 {2}", At(radius, first - 0.6),
                                       radius, At(radius, end - 0.4));
    }
  }
  const double width = RadiusOf(1) - RadiusOf(0) + 0.4;
  std::string svg;
  for (std::size_t i = 0; i < hues.size(); ++i)
    svg += fmt::format(R"(<path fill="none" stroke="{}" stroke-width="{:.1f}" d="{}"/>)",
                       hues[i].colour, width, paths[i]);
  return svg;
}

std::string Label(Vector at, const std::string& text) {
  return fmt::format(
      R"(<text x="{:.1f}" y="{:.1f}" dy="3.5" text-anchor="middle" font-size="10" fill="#222" stroke="#fff" stroke-width="2.5" paint-order="stroke">{}</text>)",
      at.x, at.y, text);
}

// Circles of power, and directions as the notation's "aim" counts them.
std::string Scale(const alkkagi::ShotMap& map) {
  std::string svg;
  for (int percent = 25; percent <= 100; percent += 25) {
    const double radius =
        RadiusOf(PowerOf({map.max_pull * alkkagi::kSpeedPerPull * percent / 100, 0}, map));
    svg +=
        fmt::format(R"(<circle r="{:.1f}" fill="none" stroke="#0005" stroke-width=".6"/>)", radius);
    svg += Label(Polar(radius, std::numbers::pi / 8), fmt::format("{}%", percent));
  }
  for (int degrees = 0; degrees < 360; degrees += 45) {
    const double angle = alkkagi::kAngles * degrees / 360.0;
    svg += fmt::format(R"(<path d="M{}L{}" stroke="#888"/>)", At(kMapRadius, angle),
                       At(kMapRadius + 5, angle));
    const Vector at = Polar(kMapRadius + 18, -std::numbers::pi * degrees / 180);
    svg += fmt::format(
        R"(<text x="{:.1f}" y="{:.1f}" dy="3.5" text-anchor="middle" font-size="10">{}°</text>)",
        at.x, at.y, degrees);
  }
  return svg;
}

std::string Marker(std::string_view shape, Vector at) {
  return fmt::format(
      R"svg(<g transform="translate({0:.1f} {1:.1f})" fill="none"><path d="{2}" stroke="#fff" stroke-width="4"/><path d="{2}" stroke="#111" stroke-width="1.8"/></g>)svg",
      at.x, at.y, shape);
}

}  // namespace

std::string ShotMapSvg(const alkkagi::ShotMap& map, const AlkkagiAnalysis& analysis,
                       Language language) {
  const std::vector<Hue> hues = Hues();
  std::string svg = R"(<svg viewBox="-195 -190 390 472" font-size="11" role="img">)" +
                    Rings(map, hues) + Scale(map);
  svg += fmt::format(R"(<text y="4" text-anchor="middle" font-weight="bold">{}</text>)",
                     ToString(map.stone));
  int entries = 0;
  const auto add_entry = [&](const Message& name) {
    const Vector at{-160.0 + 112 * (entries % 3), 204.0 + 20 * std::div(entries, 3).quot};
    ++entries;
    svg += fmt::format(R"(<text x="{}" y="{}">{}</text>)", at.x + 12, at.y + 4,
                       EscapeXml(name.In(language)));
    return at;
  };
  for (const Hue& hue : hues) {
    const Vector at = add_entry(hue.name);
    svg += fmt::format(R"(<rect x="{}" y="{}" width="12" height="12" rx="2" fill="{}"/>)", at.x - 6,
                       at.y - 6, hue.colour);
  }
  entries = 9;
  const auto mark = [&](const alkkagi::RatedShot& shot, std::string_view shape,
                        const Message& name) {
    if (shot.stone != map.stone) return;
    const Vector aim = alkkagi::ToUnits(shot.velocity);
    const Vector in_legend = add_entry(name);
    svg += Marker(shape, in_legend) +
           Marker(shape, Unit({aim.x, -aim.y}) * RadiusOf(PowerOf(aim, map)));
  };
  if (analysis.search && !analysis.is_best_by_hand())
    mark(analysis.search->best, "M0-7L7 0L0 7L-7 0Z", Say("Best", "최선"));
  if (analysis.search)
    mark(analysis.search->best_by_hand, "M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0",
         analysis.is_best_by_hand() ? Say("Best", "최선")
                                    : Say("Best by hand", "손으로 칠 때 최선"));
  if (analysis.played) mark(*analysis.played, "M-4-4L4 4M-4 4L4-4", Say("Played", "실전"));
  return svg + "</svg>\n";
}

}  // namespace bokgi::pages
