#include "bokgi/score.h"

#include <algorithm>
#include <sstream>

#include "bokgi/pages.h"
#include "cli/command.h"
#include "cli/hints.h"
#include "cli/reports.h"
#include "cli/shared_options.h"

namespace bokgi::cli {
namespace {

std::vector<Tiebreak> TiebreaksIn(const std::string& list) {
  std::vector<Tiebreak> tiebreaks;
  std::istringstream names(list);
  for (std::string name; std::getline(names, name, ',');) {
    if (!name.empty() && name != "none") tiebreaks.push_back(TiebreakNamed(name));
  }
  return tiebreaks;
}

bool HasNoGames(const Scores& scores) {
  const auto has_game = [](const Placing& row) { return row.wins + row.draws + row.losses > 0; };
  return std::ranges::none_of(
      scores.tables, [&](const ScoreTable& it) { return std::ranges::any_of(it.rows, has_game); });
}

class Scoring final : public Command {
 public:
  void AddOptions(Options& options) override {
    reports_.AddTo(
        options,
        {"A report: .html, .pdf, .xlsx, .md, .csv, .json or .txt; may be repeated",
         "만들 보고서(.html, .pdf, .xlsx, .md, .csv, .json, .txt). 여러 번 쓸 수 있습니다"});
    options.Text("--players",
                 {"The entry list, to show everyone and to catch mistyped names",
                  "명단 파일. 모든 선수를 보여 주고, 잘못 적은 이름을 찾아 줍니다"},
                 players_);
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
    AddCertificates(options);
    input_.AddTo(options, {"--date", "--unique"});
  }

  void Run(Console& console) override {
    Inputs inputs = input_.For(console);
    OutputFiles outputs(reports_.force());
    outputs.Guard(inputs);
    counting_.Apply(inputs, outputs, score_);
    score_.entries = ListAt(players_, inputs, outputs);
    if (!wording_.empty()) {
      outputs.Protect(wording_);
      certificate_.wording = ReadWording(wording_, inputs.read.encoding);
    }
    reports_.Open(outputs, games_csv_ != "-" && shots_csv_ != "-" && certificates_ != "-");
    if (!games_csv_.empty()) score_.game_rows = &outputs.Open(games_csv_);
    if (!shots_csv_.empty()) score_.shot_rows = &outputs.Open(shots_csv_);
    Sink* certificates = certificates_.empty() ? nullptr : &outputs.Open(certificates_);
    score_.how_to_draw = RenderCommandFor;
    Scores scores = Score(inputs, score_);
    console.NoteSkipped(scores.read);
    AddHints(scores.audit);
    // An older report is worth more than one of nothing.
    if (reports_.has_paths() && HasNoGames(scores) && scores.read.errors > 0) {
      console.Note({"no game could be scored, so no report is written",
                    "집계할 대국이 없어 보고서를 만들지 않았습니다"});
      return;
    }
    reports_.Write(FormsOf(scores, console.language()), console);
    if (certificates != nullptr)
      certificates->Write(
          BytesOf(CertificatesAsPdf(scores, certificate_, console.language()), console));
    outputs.Commit();
    for (const std::string& path : {games_csv_, shots_csv_, certificates_})
      console.NoteWritten(path);
    reports_.NoteWritten(scores.audit, console);
  }

 private:
  void AddCounting(Options& options) {
    options.Choice("--trust",
                   {"Which result counts where the two differ",
                    "적힌 결과(declared)와 복기한 결과(replay)가 다를 때 따를 쪽"},
                   {"declared", "replay"},
                   [this](const std::string& it) { score_.trusts_replay = it == "replay"; });
    counting_.AddTo(options);
    AddPhysicsCheck(options, score_.checks_physics);
    options.Choice("--by", {"A table for each event", "대회마다 따로 집계합니다"}, {"event"},
                   [this](const std::string& /*event*/) { score_.by_event = true; });
  }

  void AddRanking(Options& options) {
    RankingOptions& ranking = score_.ranking;
    AddPoints(options, ranking.points);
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

  void AddCertificates(Options& options) {
    options.Group({"Certificates", "상장"});
    options.Text("--certificates", {"The PDF to write them to", "상장을 담을 PDF 파일"},
                 certificates_);
    options.Integer("--places",
                    {"How many places get one: 3 by default", "몇 위까지 줄지. 기본은 3"}, 1,
                    10'000, [this](int places) { certificate_.places = places; });
    options.Text("--signed-by", {"Who awards them", "상을 주는 사람이나 단체"},
                 certificate_.signer);
    options.Text("--date", {"By default today's", "상장의 날짜. 적지 않으면 오늘"},
                 certificate_.date);
    options.Text("--wording",
                 {"A text file, with # or ## before large lines, and {name}, {club}, {place}, "
                  "{points}, {title}, {date} or {signer} to fill in",
                  "문구를 적은 텍스트 파일. 큰 글씨는 줄 앞에 #이나 ##, 채울 곳은 {이름}, {소속}, "
                  "{순위}, {승점}, {대회}, {날짜}, {수여자}"},
                 wording_);
  }

  ReportForms FormsOf(const Scores& scores, Language language) const {
    if (!explained_.empty())
      return {[&, language] { return ExplainTiebreaks(scores, explained_, language); }};
    return {[&, language] { return ScoreSections(scores, language); },
            [&] { return ScoresAsCsv(scores); },
            [&, language] { return ScoresAsJson(scores, language); },
            [&, language] { return ScoresAsHtml(scores, language); },
            [&, language] { return ScoresAsWorkbook(scores, language); },
            [&, language] { return ScoresAsPdf(scores, language); }};
  }

  InputOptions input_;
  ReportOptions reports_;
  CountingOptions counting_;
  ScoreOptions score_;
  CertificateOptions certificate_;
  std::string players_;
  std::string games_csv_;
  std::string shots_csv_;
  std::string certificates_;
  std::string wording_;
  std::string explained_;
};

}  // namespace

CommandInfo ScoreCommand() {
  return {"score",
          {"Standings, tie-breaks and ratings from records and results",
           "기보와 결과표로 순위, 동점 처리 점수, 레이팅을 냅니다"},
          "  bokgi score samples/records/tournament.txt -o report.html\n"
          "  bokgi score samples/results/school.csv --knockout --lang ko\n"
          "  bokgi score samples/records/tournament.txt --tiebreak buchholz-cut1,berger --explain "
          "\"샘플 나래\"",
          std::make_unique<Scoring>()};
}

}  // namespace bokgi::cli
