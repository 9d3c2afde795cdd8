#include "render/pages/review_report.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdlib>
#include <variant>
#include <vector>

#include "alkkagi/search.h"
#include "analysis/reports.h"
#include "bokgi/render.h"
#include "record/codes.h"
#include "record/steps.h"
#include "render/figure/figure.h"
#include "render/pages/html.h"
#include "render/pages/markdown.h"
#include "render/pages/shot_map.h"
#include "text/markup.h"
#include "text/message.h"
#include "text/strings.h"

namespace bokgi::pages {
namespace {

constexpr std::string_view kReviewStyle = R"(
.graph { width: 100%; height: 13rem; overflow: visible; font-size: 12px; }
.graph text { fill: var(--faint); }
.plot { padding: .6rem .8rem 1.4rem 2.4rem; }
.note { color: var(--faint); font-size: .85rem; }
.figures { align-items: last baseline; }
figure { max-width: 24rem; }
details { margin: 1rem 0; } summary { cursor: pointer; }
td:first-child { white-space: nowrap; }
)";

Message GraphNote(const Record& record) {
  if (record.game() == v1::GAME_OTHELLO)
    return Say(
        "Black's lead in discs at the end: dashed where it is an estimate, solid where it is "
        "proven.",
        "끝났을 때 흑이 앞서는 돌 수입니다. 점선은 추정, 실선은 증명된 값입니다.");
  if (record.game() == v1::GAME_OMOK)
    return Say("Up where Black has a proven win by continuous fours, and down where White has.",
               "흑이 연속 사로 이기는 국면은 위, 백이 이기는 국면은 아래입니다.");
  return Say("Black's lead in stones on the board.", "판 위에 흑이 더 가진 알의 수입니다.");
}

// In percents, so that the text keeps its size on a phone.
std::string Graph(const Review& review, const Record& record, Language language) {
  double reach = 1;
  for (const Turn& turn : review.turns) reach = std::max(reach, std::ceil(std::abs(turn.lead)));
  const int last = std::max(1, review.turns.back().step);
  const auto x = [&](int step) { return fmt::format("{:.2f}%", 100.0 * step / last); };
  const auto y = [&](double lead) { return fmt::format("{:.2f}%", 50 - 50 * lead / reach); };
  std::string svg =
      R"(<div class="plot"><svg class="graph" role="img"><rect width="100%" height="50%" fill="#8882"/><rect width="100%" height="100%" fill="none" stroke="#8884"/>)";
  for (const double lead : {reach, 0.0, -reach})
    svg += fmt::format(R"(<text x="-6" y="{}" dy="4" text-anchor="end">{}</text>)", y(lead),
                       lead == 0 ? "0" : fmt::format("{:+}", lead));
  for (int step = 0; step <= last; step += last > 100 ? 25 : 5 + 5 * static_cast<int>(last > 30))
    svg += fmt::format(R"(<text x="{}" y="100%" dy="16" text-anchor="middle">{}</text>)", x(step),
                       step);
  for (std::size_t i = 1; i < review.turns.size(); ++i) {
    const Turn& from = review.turns[i - 1];
    const bool is_estimate = !from.is_proof && record.game() != v1::GAME_ALKKAGI;
    svg += fmt::format(
        R"(<line x1="{}" y1="{}" x2="{}" y2="{}" stroke="#1554c0" stroke-width="2.2" {}/>)",
        x(from.step), y(from.lead), x(review.turns[i].step), y(review.turns[i].lead),
        is_estimate ? R"(stroke-dasharray="3 2.5")" : R"(stroke-linecap="round")");
  }
  for (const Turn* turn : TurningPoints(review))
    svg += fmt::format(R"(<circle cx="{}" cy="{}" r="5" fill="#d62828" stroke="#fff"/>)",
                       x(turn[1].step), y(turn[1].lead));
  return svg + "</svg></div>\n<p class=\"note\">" + EscapeXml(GraphNote(record).In(language)) +
         "</p>\n";
}

std::string Diagram(const Record& record, FigureOptions options, const Message& caption) {
  if (record.game() == v1::GAME_OMOK) options.crop = "auto";
  options.coordinates = record.game() != v1::GAME_ALKKAGI;
  const std::string svg =
      Draw(std::vector{MakeFigure(record, options)}, PictureFormat::kSvg, {.width = 520}).bytes;
  return fmt::format("<figure>{}<figcaption>{}</figcaption></figure>\n",
                     svg.substr(svg.find("<svg")), EscapeXml(caption.In(options.language)));
}

// The opponent's win by fours, if the move allows one.
std::string AllowedWin(const Turn& turn, const Record& record, Language language) {
  const auto* findings = std::get_if<OmokFindings>(&turn.findings);
  if (findings == nullptr || !findings->allows) return "";
  Record line = LineOf(record, 0, turn.step + 1);
  for (const Point move : findings->allowed_line) line.add_moves(CodeOf(move, line.game()));
  return Diagram(line, {.language = language, .numbers = true, .numbers_from = turn.step + 2},
                 Say("The win that it allows", "상대가 이기는 수순"));
}

// What was played, beside what was better.
std::string TurningPoint(const Turn& turn, const Record& record, Language language) {
  const auto* shots = std::get_if<AlkkagiFindings>(&turn.findings);
  std::string html =
      fmt::format("<h3>{}</h3>\n<p>{}</p>\n<div class=\"figures\">\n",
                  EscapeXml(NameOf(turn, language)), EscapeXml(turn.remark.In(language)));
  const bool previews = record.game() == v1::GAME_OTHELLO && !turn.move.empty();
  html += Diagram(
      record,
      {.step = turn.step + (previews || turn.move.empty() ? 0 : 1),
       .language = language,
       .preview = previews ? turn.move : ""},
      turn.move.empty() ? Say("The position", "국면") : Say("Played: {}", "실전: {}", turn.move));
  if (!turn.better.empty()) {
    Record bare = record;
    bare.clear_variations();
    const Record with_line = Annotated(bare, {.turns = {turn}}, language);
    html += Diagram(
        with_line,
        previews ? FigureOptions{.step = turn.step, .language = language, .preview = turn.better[0]}
                 : FigureOptions{.variation = 1,
                                 .language = language,
                                 .numbers = shots == nullptr,
                                 .numbers_from = turn.step + 1},
        Say("Better: {}", "더 나은 수: {}", Words(turn.better[0]).front()));
  }
  html += AllowedWin(turn, record, language) + "</div>\n";
  if (shots == nullptr || !shots->search) return html;
  html += "<div class=\"figures\">\n";
  for (const alkkagi::ShotMap& map : shots->search->maps) {
    html += fmt::format("<figure>{}<figcaption>{}</figcaption></figure>\n",
                        ShotMapSvg(map, *shots, language),
                        Say("Every shot of {}: farther out is harder",
                            "{} 알을 치는 모든 방법: 바깥일수록 세게", map.stone)
                            .In(language));
  }
  return html + "</div>\n";
}

}  // namespace

std::string ReviewSection(const Review& review, const Record& record, std::int64_t number,
                          Language language) {
  std::string html = "<h2>" + EscapeXml(TitleOf(record, number, language)) + "</h2>\n";
  if (review.opening)
    html +=
        "<p>" + EscapeXml(Say("Opening: {}", "정석: {}", *review.opening).In(language)) + "</p>\n";
  if (review.obstacle)
    html += "<p class=\"note\">" + EscapeXml(review.obstacle->In(language)) + "</p>\n";
  if (review.turns.size() == 1) return html + TurningPoint(review.turns[0], record, language);
  if (!review.turns.empty()) html += Graph(review, record, language);
  for (const Turn* turn : TurningPoints(review)) html += TurningPoint(*turn, record, language);
  html += "<details><summary>" + Say("All remarks", "모든 평").In(language) + "</summary><table>\n";
  for (const Turn& turn : review.turns) {
    if (!turn.remark.english.empty())
      html += fmt::format("<tr><td>{}</td><td>{}</td></tr>\n", EscapeXml(NameOf(turn, language)),
                          EscapeXml(turn.remark.In(language)));
  }
  return html + "</table></details>\n";
}

std::string ReviewPage(std::string_view sections, Language language) {
  const std::string title = Say("Analysis", "복기").In(language);
  return HtmlPage(title, fmt::format("<h1>{}</h1>\n{}", title, sections), language, Theme::kScreen,
                  kReviewStyle);
}

}  // namespace bokgi::pages
