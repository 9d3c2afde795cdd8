#include "bokgi/score.h"

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <sstream>
#include <utility>

#include "bokgi/pages.h"
#include "bokgi/text.h"
#include "cli/command.h"
#include "cli/hints.h"
#include "cli/say.h"
#include "cli/shared_options.h"

namespace bokgi::cli {
namespace {

enum class Report : std::uint8_t { kText, kMarkdown, kCsv, kJson, kHtml };

Report ReportNamed(std::string name) {
  std::ranges::transform(name, name.begin(), [](unsigned char c) { return std::tolower(c); });
  if (name == "text" || name == "txt") return Report::kText;
  if (name == "markdown" || name == "md") return Report::kMarkdown;
  if (name == "csv") return Report::kCsv;
  if (name == "json") return Report::kJson;
  if (name == "html" || name == "htm") return Report::kHtml;
  throw Error(Say("a report is text, markdown (md), csv, json or html, not {}",
                  "보고서 형식은 text, markdown(md), csv, json, html입니다: {}", Quoted(name)));
}

std::vector<Tiebreak> TiebreaksIn(const std::string& list) {
  std::vector<Tiebreak> tiebreaks;
  std::istringstream names(list);
  for (std::string name; std::getline(names, name, ',');) {
    if (!name.empty() && name != "none") tiebreaks.push_back(TiebreakNamed(name));
  }
  return tiebreaks;
}

// So that it is not missed by someone who only posts the table.
void NoteAudit(const Audit& audit, Console& console) {
  constexpr std::size_t kMostNoted = 20;
  for (const AuditItem& item :
       std::span(audit.items).first(std::min(kMostNoted, audit.items.size()))) {
    const std::string_view gap =
        !item.place.file.empty() && !item.subject.english.empty() ? ": " : "";
    console.Note(Say("audit: {}{}{}: {}; {}", "검증: {}{}{}: {}; {}", item.place.file, gap,
                     item.subject, item.finding, item.action));
  }
  const std::int64_t more =
      std::ssize(audit.items) + audit.unlisted - static_cast<std::int64_t>(kMostNoted);
  if (more > 0) console.Note(Say("audit: and {} more", "검증: 그 밖에 {}건", WithCommas(more)));
}

class Scoring final : public Command {
 public:
  void AddOptions(Options& options) override {
    AddJson(options, as_json_);
    options.List("-o,--output",
                 {"A report: .html, .md, .csv, .json or .txt; may be repeated",
                  "만들 보고서(.html, .md, .csv, .json, .txt). 여러 번 쓸 수 있습니다"},
                 paths_);
    options.Parsed("--to",
                   {"The report's format; by default the extension's",
                    "보고서의 형식. 적지 않으면 확장자를 따릅니다"},
                   [this](const std::string& name) { format_ = ReportNamed(name); });
    options.Text("--games-csv",
                 {"Write a row for each game, which score reads back",
                  "대국마다 한 행인 표를 만듭니다. 이 표로 다시 집계할 수 있습니다"},
                 games_csv_);
    options.Text("--shots-csv",
                 {"Write a row for each Alkkagi shot", "알까기의 한 수마다 한 행인 표를 만듭니다"},
                 shots_csv_);
    AddCounting(options);
    AddRanking(options);
    options.Text("--explain",
                 {"Show each term of this player's tie-breaks",
                  "이 선수의 동점 처리 점수가 어떻게 나왔는지 보여 줍니다"},
                 explained_);
    input_.AddTo(options);
  }

  void Run(Console& console) override {
    Inputs inputs = input_.For(console);
    OutputFiles outputs;
    outputs.Guard(inputs);
    if (!aliases_.empty()) {
      score_.aliases = ReadAliases(aliases_, inputs.read.encoding);
      outputs.Protect(aliases_);
    }
    const std::vector<std::pair<Report, Sink*>> reports = Open(outputs);
    score_.how_to_draw = RenderCommandFor;
    Scores scores = Score(inputs, score_);
    console.NoteSkipped(scores.read);
    for (AuditItem& item : scores.audit.items) item.action = WithHint(item.action, item.remedy);
    // An older report is worth more than one of nothing.
    if (!paths_.empty() && scores.tables.empty() && scores.read.errors > 0) {
      console.Note({"no game could be scored, so no report is written",
                    "집계할 대국이 없어 보고서를 만들지 않았습니다"});
      return;
    }
    for (const auto& [report, sink] : reports)
      sink->Write(TextOf(report, scores, console.language()));
    outputs.Commit();
    for (const std::string& path : paths_) console.NoteWritten(path);
    console.NoteWritten(games_csv_);
    console.NoteWritten(shots_csv_);
    if (!paths_.empty() || reports.empty() || reports[0].first != Report::kText)
      NoteAudit(scores.audit, console);
  }

 private:
  void AddCounting(Options& options) {
    options.Choice("--trust",
                   {"Which result counts where the two differ",
                    "적힌 결과(declared)와 복기한 결과(replay)가 다를 때 따를 쪽"},
                   {"declared", "replay"},
                   [this](const std::string& it) { score_.trusts_replay = it == "replay"; });
    options.Text("--aliases",
                 {"A file with a line for each player: the name, then other spellings",
                  "한 줄에 한 선수씩 이름과 다른 표기를 적은 파일"},
                 aliases_);
    options.Choice("--by", {"A table for each event", "대회마다 따로 집계합니다"}, {"event"},
                   [this](const std::string& /*event*/) { score_.by_event = true; });
    options.Flag(
        "--unique",
        {"Count a game once if it was supplied twice", "두 번 들어온 대국을 한 번만 셉니다"},
        score_.drops_repeats);
  }

  void AddRanking(Options& options) {
    RankingOptions& ranking = score_.ranking;
    options.Flag("--knockout",
                 {"Rank by the round reached, and show the bracket",
                  "토너먼트로 보고, 올라간 라운드로 순위를 매겨 대진표를 보여 줍니다"},
                 ranking.is_knockout);
    options.Parsed(
        "--tiebreak",
        {"A list of direct, wins, buchholz, buchholz-cut1, berger, brightwell, discs, stones",
         "동점 처리 방식을 쉼표로 나열합니다: 승자승, 승수, 부흐홀츠, 부흐홀츠-1, 베르거, "
         "브라이트웰, 돌 수, 알 득실"},
        [&ranking](const std::string& list) { ranking.tiebreaks = TiebreaksIn(list); });
    options.Parsed("--brightwell",
                   {"Its constant: 6 by default, or auto for 64 / rounds",
                    "브라이트웰 상수. 기본은 6이고, auto는 64를 라운드 수로 나눈 값"},
                   [&ranking](const std::string& it) {
                     ranking.rules.brightwell =
                         it == "auto" ? std::nullopt : std::optional(RealIn(it, 1000));
                   });
    options.Choice("--unplayed",
                   {"The rule for byes, forfeits and absences; the first by default",
                    "부전승과 기권, 불참을 다루는 규정. 기본은 앞의 것"},
                   {"fide-2023", "fide-2026"}, [&ranking](const std::string& it) {
                     if (it == "fide-2026") ranking.rules.unplayed = UnplayedRule::kFide2026;
                   });
    options.Choice(
        "--rating",
        {"How ratings are fitted; the first by default", "레이팅을 구하는 방법. 기본은 앞의 것"},
        {"ml", "gomocup"}, [&ranking](const std::string& it) {
          if (it == "gomocup") ranking.rating = RatingMethod::kGomocup;
        });
  }

  Report ReportFor(const std::filesystem::path& path) const {
    if (format_) return *format_;
    if (path == "-") return as_json_ ? Report::kJson : Report::kText;
    return ReportNamed(path.extension().string().substr(path.has_extension() ? 1 : 0));
  }

  std::vector<std::pair<Report, Sink*>> Open(OutputFiles& outputs) {
    std::vector<std::pair<Report, Sink*>> reports;
    reports.reserve(paths_.size());
    for (const std::string& path : paths_)
      reports.emplace_back(ReportFor(path), &outputs.Open(path));
    if (paths_.empty() && games_csv_ != "-" && shots_csv_ != "-")
      reports.emplace_back(ReportFor("-"), &outputs.Open("-"));
    if (!games_csv_.empty()) score_.game_rows = &outputs.Open(games_csv_);
    if (!shots_csv_.empty()) score_.shot_rows = &outputs.Open(shots_csv_);
    return reports;
  }

  std::string TextOf(Report report, const Scores& scores, Language language) const {
    if (report == Report::kText || report == Report::kMarkdown) {
      const std::vector<Section> sections = explained_.empty()
                                                ? ScoreSections(scores, language)
                                                : ExplainTiebreaks(scores, explained_, language);
      return report == Report::kText ? SectionsAsText(sections) : SectionsAsMarkdown(sections);
    }
    if (!explained_.empty())
      throw Error({"--explain is written as text or markdown",
                   "--explain은 text나 markdown으로만 쓸 수 있습니다"});
    if (report == Report::kCsv) return ScoresAsCsv(scores);
    return report == Report::kJson ? ScoresAsJson(scores, language)
                                   : ScoresAsHtml(scores, language);
  }

  InputOptions input_;
  ScoreOptions score_;
  std::vector<std::string> paths_;
  std::optional<Report> format_;
  std::string games_csv_;
  std::string shots_csv_;
  std::string aliases_;
  std::string explained_;
  bool as_json_ = false;
};

}  // namespace

CommandInfo ScoreCommand() {
  return {"score",
          {"Standings, tie-breaks and ratings from records and results",
           "기보와 결과표로 순위, 동점 처리 점수, 레이팅을 냅니다"},
          "  bokgi score samples/records/tournament.txt -o report.html\n"
          "  bokgi score samples/results/school.csv --knockout --lang ko\n"
          "  bokgi score games.bokgi --tiebreak buchholz-cut1,berger --explain \"Sample A\"",
          std::make_unique<Scoring>()};
}

}  // namespace bokgi::cli
