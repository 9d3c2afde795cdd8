// A tournament's report as one self-contained page.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <functional>
#include <string_view>
#include <utility>
#include <vector>

#include "bokgi/pages.h"
#include "bokgi/render.h"
#include "core/base/markup.h"
#include "core/base/message.h"
#include "core/base/table.h"
#include "events/standings/cross_table.h"
#include "events/standings/knockout.h"
#include "events/standings/ratings.h"
#include "events/standings/sections.h"
#include "events/standings/standings.h"
#include "render/documents/html/html.h"
#include "render/documents/html/html_tables.h"
#include "render/figure/figure.h"

namespace bokgi {
namespace pages {
namespace {

constexpr std::string_view kReportStyle = R"(
.plot { display: grid; grid-template-columns: minmax(5em, max-content) minmax(9em, 1fr) max-content; gap: 0 .8em; align-items: center; font-size: .9rem; break-inside: avoid; }
.plot > span { line-height: 1.2; font-variant-numeric: tabular-nums; }
.plot svg { width: 100%; height: 1.7em; display: block; overflow: visible; }
.plot text { font-size: 11px; fill: var(--faint); text-anchor: middle; }
.bracket { display: flex; gap: 1rem; overflow-x: auto; font-size: .9rem; break-inside: avoid; }
.bracket > div { display: flex; flex-direction: column; flex: 1 0 8.5rem; }
.bracket h3 { margin: 0 0 .4rem; font-size: 1em; color: var(--faint); }
.ties { display: flex; flex-direction: column; justify-content: space-around; flex: 1; gap: .5rem; }
.tie { border: 1px solid #8886; border-radius: 6px; overflow: hidden; }
.tie p { display: flex; justify-content: space-between; gap: .5em; margin: 0; padding: .1em .6em; color: var(--faint); }
.tie p.won { color: var(--ink); font-weight: 700; background: #e9b94b44; }
figure { max-width: 22rem; }
figcaption code { display: block; margin-top: .3em; font-size: .72rem; }
@media print { .bracket > div { flex-basis: 0; } figure { flex-basis: 5.5cm; } }
)";

// Each row is its own small SVG in percents, so that the text keeps its size on a phone.
std::string RatingPlot(const Standings& standings, Language language) {
  constexpr std::size_t kMostPlotted = 100;
  std::vector<std::pair<Rating, std::string_view>> rated;
  for (const Standing& row : standings.rows) {
    if (row.rating) rated.emplace_back(*row.rating, standings.entrant(row).name);
  }
  if (!HasMeaningfulRatings(standings)) return "";
  std::ranges::stable_sort(rated, std::greater(),
                           [](const auto& it) { return std::lround(it.first.elo); });
  rated.resize(std::min(rated.size(), kMostPlotted));
  double low = HUGE_VAL;
  double high = -HUGE_VAL;
  for (const auto& [rating, name] : rated) {
    low = std::min(low, rating.elo - rating.margin);
    high = std::max(high, rating.elo + rating.margin);
  }
  const auto x = [&](double elo) {
    return fmt::format("{:.2f}%", 100 * (elo - low) / (high - low));
  };
  int step = 25;
  while (high - low > 5 * step) step *= 2;
  std::string grid;
  std::string axis;
  for (int tick = step * static_cast<int>(std::ceil(low / step)); tick <= high; tick += step) {
    grid += fmt::format(R"(<line x1="{0}" x2="{0}" y2="100%" stroke="#8884"/>)", x(tick));
    axis += fmt::format(R"(<text x="{}" y="65%">{}</text>)", x(tick), tick);
  }
  std::string html = "<div class=\"plot\">\n";
  for (const auto& [rating, name] : rated) {
    html += fmt::format(
        R"(<span>{}</span><svg>{}<line x1="{}" x2="{}" y1="50%" y2="50%" stroke="#7aa7e0" stroke-width="5" stroke-linecap="round"/>)"
        R"(<circle cx="{}" cy="50%" r="5" fill="#1554c0"/></svg><span class="n">{:.0f} ±{:.0f}</span>)"
        "\n",
        EscapeXml(name), grid, x(rating.elo - rating.margin), x(rating.elo + rating.margin),
        x(rating.elo), rating.elo, rating.margin);
  }
  html += "<span></span><svg>" + axis + "</svg>\n</div>\n";
  return HtmlSection({.title = Say("Ratings", "레이팅").In(language),
                      .notes = {Say("Each bar is a 95% interval. The mean is 1600.",
                                    "막대는 95% 신뢰 구간이고, 평균은 1600입니다.")
                                    .In(language)}},
                     html);
}

std::string HtmlTies(const Tournament& tournament, const BracketRound& round, Language language) {
  std::string html = "<h3>" + EscapeXml(round.label.In(language)) + "</h3><div class=\"ties\">\n";
  for (const Tie& tie : round.ties) {
    html += "<div class=\"tie\">";
    for (const Side side : {Side::kBlack, Side::kWhite}) {
      const PlayerIndex player = tie.players[side];
      html += fmt::format("<p{}><span>{}</span><span>{}</span></p>",
                          player != kNobody && player == tie.winner() ? " class=\"won\"" : "",
                          EscapeXml(player == kNobody ? Say("(bye)", "(부전승)").In(language)
                                                      : tournament.entrants[player].name),
                          FigureOf(tie, side, language));
    }
    html += "</div>\n";
  }
  return html + "</div>";
}

std::string HtmlBracket(const Tournament& tournament, const Bracket& bracket, Language language) {
  std::string html = "<div class=\"bracket\">\n";
  for (const bool is_third_place : {false, true}) {
    for (const BracketRound& round : bracket.rounds) {
      if (round.is_third_place == is_third_place)
        html += "<div>" + HtmlTies(tournament, round, language) + "</div>\n";
    }
  }
  return html + "</div>\n";
}

// A shot that was only counted has no picture, and keeps its row in a table.
std::string HtmlBestShots(const Tournament& tournament, Table table, Language language) {
  std::string figures;
  std::vector<std::vector<std::string>> undrawn;
  for (std::size_t i = 0; i < tournament.best_shots.size(); ++i) {
    const BestShot& best = tournament.best_shots[i];
    const Figure figure = MakeFigure(
        *best.record, {.step = best.shot.step, .language = language, .coordinates = false});
    if (figure.stones.empty()) {
      undrawn.push_back(std::move(table.rows[i]));
      continue;
    }
    const std::string svg = Draw({&figure, 1}, PictureFormat::kSvg, {.width = 520}).bytes;
    figures +=
        fmt::format("<figure>{}<figcaption><b>{}</b> {}<code>{}</code></figcaption></figure>\n",
                    svg.substr(svg.find("<svg")), EscapeXml(best.player),
                    EscapeXml(Say("against {}", "(상대: {})", best.opponent).In(language)),
                    EscapeXml(best.how_to_draw));
  }
  table.rows = std::move(undrawn);
  return (figures.empty() ? "" : "<div class=\"figures\">\n" + figures + "</div>\n") +
         HtmlTable(table, "");
}

std::string HtmlStandings(const Standings& standings, Language language) {
  std::string html = "<h1>" + EscapeXml(TitleOf(standings, language)) + "</h1>\n";
  std::string plot = RatingPlot(standings, language);
  for (const Section& section : SectionsOf(standings, language)) {
    using enum Section::Kind;
    if (section.kind == kOther || section.kind == kBestShots || section.kind == kStatistics)
      html += std::exchange(plot, {});
    if (section.kind == kBracket && standings.bracket) {
      html += HtmlSection(section, HtmlBracket(standings.tournament, *standings.bracket, language));
    } else if (section.kind == kBestShots) {
      html += HtmlSection(section, HtmlBestShots(standings.tournament, section.table, language));
    } else {
      html += HtmlSection(
          section,
          HtmlTable(section.table, section.table.columns.front().numeric ? "players" : ""));
    }
  }
  return html + plot;
}

std::string ScoreReport(std::span<const Standings> tables, const Audit& audit, Language language) {
  std::string body;
  for (const Standings& standings : tables) body += HtmlStandings(standings, language);
  const Section findings = AuditSection(audit, language);
  body += HtmlSection(findings, HtmlTable(findings.table, "prose"));
  return HtmlPage(
      tables.size() == 1 ? TitleOf(tables[0], language) : Say("Results", "대회 결과").In(language),
      body, language, Theme::kScreen, fmt::format("{}{}", TableStyle(), kReportStyle));
}

}  // namespace
}  // namespace pages

std::string ScoresAsHtml(const Scores& scores, Language language) {
  return pages::ScoreReport(StandingsOf(scores), scores.audit, language);
}

}  // namespace bokgi
