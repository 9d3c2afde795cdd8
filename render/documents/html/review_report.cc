// Reviews as one self-contained page: for each game a graph, and diagrams of its turning points.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdlib>
#include <variant>
#include <vector>

#include "bokgi/pages.h"
#include "bokgi/render.h"
#include "core/base/limits.h"
#include "core/base/markup.h"
#include "core/base/message.h"
#include "core/base/strings.h"
#include "games/alkkagi/search.h"
#include "records/record/codes.h"
#include "records/referee/steps.h"
#include "render/documents/html/html.h"
#include "render/documents/html/shot_map.h"
#include "render/figure/figure.h"
#include "study/analysis/analysis.h"
#include "study/analysis/reports.h"
#include "study/analysis/words.h"

namespace bokgi {
namespace pages {
namespace {

constexpr std::string_view kReviewStyle = R"(
.graph { width: 100%; height: 13rem; overflow: visible; font-size: 12px; }
.graph text { fill: var(--faint); }
.plot { padding: .6rem .8rem 1.4rem 4.2rem; }
.verdict { font-size: 1.1rem; font-weight: 600; }
.note { color: var(--faint); font-size: .85rem; }
.figures { align-items: last baseline; }
figure { max-width: 24rem; }
details { margin: 1rem 0; } summary { cursor: pointer; }
td:first-child { white-space: nowrap; }
h3 + p { break-after: avoid; } tr { break-inside: avoid; }
)";

Message GraphNote(Game game) {
  switch (game) {
    case Game::kOthello:
      return Say(
          "Who would end ahead, and by how many discs: dashed where that is an estimate, solid "
          "where it is proven.",
          "끝났을 때 누가 몇 개 앞서는지입니다. 점선은 추정, 실선은 증명된 값입니다.");
    case Game::kOmok:
      return Say(
          "Who has a proven win by threes and fours: dashed where the search could not tell.",
          "삼과 사로 몰아 이기는 길이 증명된 쪽입니다. 점선은 탐색으로 가리지 못한 국면입니다.");
    case Game::kAlkkagi:
      return Say("Who has more stones on the board, and by how many.",
                 "판 위에 누가 알을 몇 개 더 가졌는지입니다.");
  }
  return {};
}

Message AxisLabel(double lead, const Record& record) {
  if (GameOf(record) != Game::kOmok) return LeadWords(lead);
  return lead == 0 ? Message{} : Say("{}", "{}", lead > 0 ? Side::kBlack : Side::kWhite);
}

// In percents, so that the text keeps its size on a phone.
std::string Graph(const GameAnalysis& review, const Record& record, Language language) {
  double reach = 1;
  for (const AnalysedMove& analysed : review.moves)
    reach = std::max(reach, std::ceil(std::abs(analysed.lead)));
  const int last = std::max(1, review.moves.back().step);
  const auto x = [&](int step) { return fmt::format("{:.2f}%", 100.0 * step / last); };
  const auto y = [&](double lead) { return fmt::format("{:.2f}%", 50 - 50 * lead / reach); };
  std::string svg =
      R"(<div class="plot"><svg class="graph" role="img"><rect width="100%" height="50%" fill="#8882"/><rect width="100%" height="100%" fill="none" stroke="#8884"/>)";
  for (const double lead : {reach, 0.0, -reach})
    svg += fmt::format(R"(<text x="-6" y="{}" dy="4" text-anchor="end">{}</text>)", y(lead),
                       AxisLabel(lead, record).In(language));
  for (int step = 0; step <= last; step += last > 100 ? 25 : 5 + 5 * static_cast<int>(last > 30))
    svg += fmt::format(R"(<text x="{}" y="100%" dy="16" text-anchor="middle">{}</text>)", x(step),
                       step);
  for (std::size_t i = 1; i < review.moves.size(); ++i) {
    const AnalysedMove& from = review.moves[i - 1];
    const bool is_estimate = !from.is_proof && GameOf(record) != Game::kAlkkagi;
    svg += fmt::format(
        R"(<line x1="{}" y1="{}" x2="{}" y2="{}" stroke="#1554c0" stroke-width="2.2" {}/>)",
        x(from.step), y(from.lead), x(review.moves[i].step), y(review.moves[i].lead),
        is_estimate ? R"(stroke-dasharray="3 2.5")" : R"(stroke-linecap="round")");
  }
  for (const AnalysedMove* analysed : TurningPoints(review))
    svg += fmt::format(R"(<circle cx="{}" cy="{}" r="5" fill="#d62828" stroke="#fff"/>)",
                       x(analysed[1].step), y(analysed[1].lead));
  return svg + "</svg></div>\n<p class=\"note\">" +
         EscapeXml(GraphNote(KnownGameOf(record)).In(language)) + "</p>\n";
}

std::string Diagram(const Record& record, FigureOptions options, const Message& caption) {
  if (GameOf(record) == Game::kOmok) options.crop = "auto";
  options.coordinates = GameOf(record) != Game::kAlkkagi;
  const std::string svg =
      Draw(std::vector{MakeFigure(record, options)}, PictureFormat::kSvg, {.width = 520}).bytes;
  return fmt::format("<figure>{}<figcaption>{}</figcaption></figure>\n",
                     svg.substr(svg.find("<svg")), EscapeXml(caption.In(options.language)));
}

// The position of a step, with a line of play numbered from there.
std::string LineDiagram(const Record& record, int step, const std::vector<std::string>& line,
                        const Message& caption, Language language) {
  Record bare = record;
  bare.clear_variations();
  const AnalysedMove branch{.step = step, .better = line};
  const Record with_line = Annotated(bare, {.moves = {branch}}, language);
  if (GameOf(record) == Game::kOthello && line.size() == 1)
    return Diagram(record, {.step = step, .language = language, .preview = line[0]}, caption);
  return Diagram(with_line,
                 {.variation = 1,
                  .language = language,
                  .numbers = GameOf(record) != Game::kAlkkagi,
                  .numbers_from = step + 1},
                 caption);
}

std::string BetterDiagrams(const AnalysedMove& analysed, const Record& record, Language language) {
  const bool is_last = analysed.move.empty();
  const std::vector<std::string>& line = is_last ? analysed.line : analysed.better;
  if (line.empty()) return "";
  const auto* shots = std::get_if<AlkkagiAnalysis>(&analysed.analysis);
  const std::string first(Words(line[0]).front());
  if (shots != nullptr && is_last && !shots->best_event.empty())
    return LineDiagram(record, analysed.step, {shots->best_event},
                       Say("Best: {}", "최선: {}", Words(shots->best_event).front()), language) +
           LineDiagram(record, analysed.step, line,
                       Say("Best by hand: {}", "손으로 칠 때 최선: {}", first), language);
  const Message caption =
      is_last ? Say("Best: {}", "최선: {}", first) : Say("Better: {}", "더 나은 수: {}", first);
  if (GameOf(record) != Game::kOthello || line.size() == 1)
    return LineDiagram(record, analysed.step, line, caption, language);
  const Message kind =
      std::get<OthelloAnalysis>(analysed.analysis).is_exact
          ? Say("Perfect play from there", "참고도: 쌍방 최선")
          : Say("One way on, perhaps not the best", "참고도: 한 가지 진행(최선이 아닐 수 있음)");
  return LineDiagram(record, analysed.step, {first}, caption, language) +
         LineDiagram(record, analysed.step, line, kind, language);
}

std::string AllowedWin(const AnalysedMove& analysed, const Record& record, Language language) {
  const auto* analysis = std::get_if<OmokAnalysis>(&analysed.analysis);
  if (analysis == nullptr || analysis->allowed_line.empty()) return "";
  return LineDiagram(record, analysed.step + 1, NamesOf(analysis->allowed_line),
                     Say("The win that it allows", "상대가 이기는 수순"), language);
}

std::string ShotMaps(const AnalysedMove& analysed, Language language) {
  const auto* shots = std::get_if<AlkkagiAnalysis>(&analysed.analysis);
  if (shots == nullptr || !shots->search) return "";
  std::string html = "<div class=\"figures\">\n";
  for (const alkkagi::ShotMap& map : shots->search->maps) {
    html += fmt::format(
        "<figure>{}<figcaption>{}</figcaption></figure>\n", ShotMapSvg(map, *shots, language),
        Say("Every shot of {}, by direction and power", "{} 알을 치는 모든 방향과 세기", map.stone)
            .In(language));
  }
  return html + "</div>\n";
}

// What was played, beside what was better.
std::string TurningPoint(const AnalysedMove& analysed, const Record& record, Language language) {
  const std::string heading =
      NameOf(analysed, language) +
      (analysed.is_decisive ? Say(": the decisive move", ": 패착").In(language) : "");
  std::string html = fmt::format("<h3>{}</h3>\n<p>{}</p>\n<div class=\"figures\">\n",
                                 EscapeXml(heading), EscapeXml(RemarksOn(analysed).In(language)));
  const bool is_played = !analysed.move.empty();
  const bool previews = GameOf(record) == Game::kOthello && is_played;
  html += Diagram(record,
                  {.step = analysed.step + (is_played && !previews ? 1 : 0),
                   .language = language,
                   .preview = previews ? analysed.move : "",
                   .paths = is_played,
                   .banner = is_played,
                   .inset = is_played},
                  analysed.move.empty() ? Say("The position", "국면")
                                        : Say("Played: {}", "실전: {}", analysed.move));
  return html + BetterDiagrams(analysed, record, language) +
         AllowedWin(analysed, record, language) + "</div>\n" + ShotMaps(analysed, language);
}

std::string ReviewSection(const GameAnalysis& review, const Record& record, std::int64_t number,
                          Language language) {
  std::string html = "<h2>" + EscapeXml(TitleOf(record, number, language)) + "</h2>\n";
  if (review.verdict)
    html += "<p class=\"verdict\">" + EscapeXml(review.verdict->In(language)) + "</p>\n";
  if (review.opening)
    html +=
        "<p>" + EscapeXml(Say("Opening: {}", "초반: {}", *review.opening).In(language)) + "</p>\n";
  for (const std::optional<Message>& note : {review.physics, review.obstacle}) {
    if (note) html += "<p class=\"note\">" + EscapeXml(note->In(language)) + "</p>\n";
  }
  if (review.moves.size() == 1) return html + TurningPoint(review.moves[0], record, language);
  if (!review.moves.empty()) html += Graph(review, record, language);
  std::vector<const AnalysedMove*> points = TurningPoints(review);
  std::ranges::stable_partition(points, &AnalysedMove::is_decisive);
  for (const AnalysedMove* analysed : points) html += TurningPoint(*analysed, record, language);
  html += "<details open><summary>" + Say("All remarks", "전체 해설").In(language) +
          "</summary><table>\n";
  for (const AnalysedMove& analysed : review.moves) {
    if (const Message remarks = RemarksOn(analysed); !remarks.english.empty())
      html += fmt::format("<tr><td>{}</td><td>{}</td></tr>\n",
                          EscapeXml(NameOf(analysed, language)), EscapeXml(remarks.In(language)));
  }
  return html + "</table></details>\n";
}

}  // namespace
}  // namespace pages

void ReviewPage::Add(const Review& review) {
  if (review.moves.empty()) return;
  sections_ += pages::ReviewSection(AnalysisOf(review), review.record, review.number, language_);
  if (sections_.size() > limits::kHeldBytes / 4)
    throw Error(
        Say("that is too many games for one page", "한 쪽에 담기에는 대국이 너무 많습니다"));
}

std::string ReviewPage::Html() const {
  const std::string title = Say("Analysis", "복기").In(language_);
  return pages::HtmlPage(title, fmt::format("<h1>{}</h1>\n{}", title, sections_), language_,
                         Theme::kScreen, pages::kReviewStyle);
}

}  // namespace bokgi
