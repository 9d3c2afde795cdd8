#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "batch/batch.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/inputs.h"
#include "cli/options.h"
#include "cli/outputs.h"
#include "io/output_file.h"
#include "record/entry.h"
#include "record/verdict.h"
#include "render/pages/score_report.h"
#include "text/markup.h"
#include "text/message.h"
#include "text/numbers.h"
#include "text/strings.h"
#include "text/table.h"
#include "text/unicode.h"
#include "tournament/data_rows.h"
#include "tournament/exports.h"
#include "tournament/ledger.h"
#include "tournament/ratings.h"
#include "tournament/roster.h"
#include "tournament/scored_game.h"
#include "tournament/sections.h"
#include "tournament/standings.h"
#include "tournament/tiebreaks.h"
#include "tournament/tournament.h"

namespace bokgi::cli {
namespace {

enum class ReportKind : std::uint8_t { kText, kMarkdown, kCsv, kJson, kHtml };

ReportKind ReportKindNamed(std::string_view name) {
  constexpr std::array kNames = {"text|txt", "markdown|md", "csv", "json", "html|htm"};
  const auto* found =
      std::ranges::find_if(kNames, [&](const char* names) { return IsOneOf(name, names); });
  if (found != kNames.end()) return static_cast<ReportKind>(found - kNames.begin());
  throw Error(Say("a report is text, markdown (md), csv, json or html, not {}",
                  "보고서 형식은 text, markdown(md), csv, json, html입니다: {}", Quoted(name)));
}

RankingOptions RankingOptionsOf(const ScoreOptions& options) {
  RankingOptions ranking{.rating = options.rating == "gomocup" ? RatingMethod::kGomocup
                                                               : RatingMethod::kMaximumLikelihood,
                         .is_knockout = options.knockout};
  if (options.tiebreak) {
    std::vector<Tiebreak>& list = ranking.tiebreaks.emplace();
    for (const std::string_view name : Split(*options.tiebreak, ',')) {
      if (!Trim(name).empty() && name != "none") list.push_back(TiebreakNamed(Trim(name)));
    }
  }
  if (options.unplayed == "fide-2026") ranking.rules.unplayed = UnplayedRule::kFide2026;
  ranking.rules.brightwell = ParseDouble(options.brightwell);
  if (options.brightwell != "auto" &&
      !(ranking.rules.brightwell >= 0 && ranking.rules.brightwell <= 1000))
    throw Error(Say("--brightwell is a number or auto, not {}",
                    "--brightwell에는 숫자나 auto를 적습니다: {}", Quoted(options.brightwell)));
  return ranking;
}

std::string AsMarkdown(const Section& section, std::string_view level) {
  std::string text = fmt::format("{} {}\n\n", level, EscapeMarkdown(section.title));
  if (!section.table.rows.empty()) text += ToMarkdown(section.table) + '\n';
  for (const std::string& note : section.notes) text += EscapeMarkdown(note) + "\n\n";
  return text;
}

std::string AsText(const Section& section) {
  std::string text = Printable(section.title) + '\n';
  if (!section.table.rows.empty()) text += ToTerminal(section.table);
  for (const std::string& note : section.notes) text += Printable(note) + '\n';
  return text + '\n';
}

struct ScoredPart {
  std::vector<ScoredGame> games;
  std::string game_rows;
  std::string shot_rows;
};

class Scorer {
 public:
  Scorer(const InputOptions& input, const ScoreOptions& options, Console& console)
      : options_(options),
        console_(console),
        batch_(MakeBatch(input, console)),
        ranking_(RankingOptionsOf(options)),
        ledger_({options.aliases.empty() ? Aliases() : ReadAliases(options.aliases, input.encoding),
                 options.by == "event", options.unique}) {
    WriteTo(outputs_, batch_);
    outputs_.Protect(options.aliases);
    for (const std::string& path : options.outputs)
      reports_.emplace_back(KindOf(path), &outputs_.Open(path));
    const bool rows_are_output = options.games_csv == "-" || options.shots_csv == "-";
    if (reports_.empty() && !rows_are_output)
      reports_.emplace_back(KindOf("-"), &outputs_.Open("-"));
    games_csv_ = OpenRows(options.games_csv, GameRowsHeading());
    shots_csv_ = OpenRows(options.shots_csv, ShotRowsHeading());
  }

  void Run() {
    ReadGames();
    auto [tournaments, audit] = std::move(ledger_).Close();
    audit_ = std::move(audit);
    for (Tournament& tournament : tournaments)
      AuditRatings(tables_.emplace_back(Rank(std::move(tournament), ranking_)), audit_);
    for (const auto& [kind, file] : reports_) file->Write(Report(kind));
    outputs_.Commit();
    for (const std::string& path : options_.outputs) NoteWritten(path, console_);
    for (const std::string& path : {options_.games_csv, options_.shots_csv})
      NoteWritten(path, console_);
    if (!options_.outputs.empty() || reports_.empty() ||
        reports_.front().first != ReportKind::kText)
      NoteAudit();
  }

 private:
  ReportKind KindOf(const std::filesystem::path& path) const {
    if (!options_.to.empty()) return ReportKindNamed(options_.to);
    if (path != "-")
      return ReportKindNamed(path.extension().string().substr(path.has_extension() ? 1 : 0));
    return console_.options().json ? ReportKind::kJson : ReportKind::kText;
  }

  OutputFile* OpenRows(const std::string& path, const std::string& heading) {
    if (path.empty()) return nullptr;
    OutputFile& file = outputs_.Open(path);
    file.Write(heading);
    return &file;
  }

  void ReadGames() {
    batch_.needs_times = false;
    batch_.on_problem = [this](const Problem& problem) {
      console_.Report(problem);
      ledger_.AddWarning(problem);
    };
    batch_.on_lost = [this](const Problem& problem) { ledger_.AddUnreadable(problem); };
    const bool trusts_replay = options_.trust == "replay";
    const auto take = [&](const Entry& entry, const Verdict& verdict, ScoredPart& part) {
      std::function<void(const Step&)> on_shot;
      if (shots_csv_ != nullptr)
        on_shot = [&](const Step& step) { AppendShotRow(entry, step, part.shot_rows); };
      part.games.reserve(static_cast<std::size_t>(batch_.games_per_task));
      part.games.emplace_back(entry, verdict, trusts_replay, on_shot);
      if (games_csv_ != nullptr)
        AppendGameRow(part.games.back(), entry.record.date(), part.game_rows);
    };
    const auto deliver = [&](const ScoredPart& part) {
      for (const ScoredGame& game : part.games) ledger_.Add(game);
      if (games_csv_ != nullptr) games_csv_->Write(part.game_rows);
      if (shots_csv_ != nullptr) shots_csv_->Write(part.shot_rows);
    };
    Conclude(batch_, RunBatch<ScoredPart>(batch_, take, deliver), console_);
  }

  std::vector<Section> Explanations(const Standings& table) const {
    std::vector<Section> sections;
    for (const Standing& row : table.rows) {
      if (table.entrant(row).name == Composed(Trim(options_.explain)))
        sections.push_back(Explain(table, row, console_.language()));
    }
    return sections;
  }

  std::string Document(bool is_markdown) const {
    std::string text;
    const auto add = [&](const Section& section, std::string_view level) {
      text += is_markdown ? AsMarkdown(section, level) : AsText(section);
    };
    for (const Standings& table : tables_) {
      const std::vector<Section> sections =
          options_.explain.empty() ? SectionsOf(table, console_.language()) : Explanations(table);
      if (!sections.empty()) add({.title = TitleOf(table, console_.language())}, "#");
      for (const Section& section : sections) add(section, "##");
    }
    if (options_.explain.empty()) add(AuditSection(audit_, console_.language()), "##");
    if (text.empty()) throw NoSuchPlayer();
    text.pop_back();
    return text;
  }

  Error NoSuchPlayer() const {
    constexpr std::size_t kMostNamed = 12;
    std::vector<std::string> names;
    for (const bool by_likeness : {true, false}) {
      if (!names.empty()) break;
      for (const Standings& table : tables_) {
        for (const Entrant& entrant : table.tournament.entrants) {
          if (names.size() < kMostNamed &&
              (!by_likeness || Contains(CaseFolded(entrant.name), CaseFolded(options_.explain))))
            names.push_back(entrant.name);
        }
      }
    }
    return Error(Say("there is no player {}; the names include {}",
                     "그런 선수는 없습니다: {}. 있는 이름: {}", Quoted(options_.explain), names));
  }

  std::string Report(ReportKind kind) const {
    const bool is_document = kind == ReportKind::kText || kind == ReportKind::kMarkdown;
    if (is_document) return Document(kind == ReportKind::kMarkdown);
    if (!options_.explain.empty())
      throw Error(Say("--explain is written as text or markdown",
                      "--explain은 text나 markdown으로만 쓸 수 있습니다"));
    if (kind == ReportKind::kCsv) return StandingsAsCsv(tables_);
    if (kind == ReportKind::kJson) return StandingsAsJson(tables_, audit_, console_.language());
    return pages::ScoreReport(tables_, audit_, console_.language());
  }

  // So that it is not missed by someone who only posts the table.
  void NoteAudit() {
    constexpr std::size_t kMostNoted = 20;
    for (const AuditItem& item :
         std::span(audit_.items).first(std::min(kMostNoted, audit_.items.size()))) {
      const bool has_both = !item.place.file.empty() && !item.subject.english.empty();
      console_.Note(Say("audit: {}{}{}: {}; {}", "검증: {}{}{}: {}; {}", item.place.file,
                        has_both ? ": " : "", item.subject, item.finding, item.action));
    }
    const std::int64_t more =
        std::ssize(audit_.items) + audit_.unlisted - static_cast<std::int64_t>(kMostNoted);
    if (more > 0) console_.Note(Say("audit: and {} more", "검증: 그 밖에 {}건", WithCommas(more)));
  }

  const ScoreOptions& options_;
  Console& console_;
  OutputSet outputs_;
  Batch batch_;
  RankingOptions ranking_;
  Ledger ledger_;
  std::vector<std::pair<ReportKind, OutputFile*>> reports_;
  OutputFile* games_csv_ = nullptr;
  OutputFile* shots_csv_ = nullptr;
  std::vector<Standings> tables_;
  Audit audit_;
};

}  // namespace

void RunScore(const InputOptions& input, const ScoreOptions& options, Console& console) {
  Scorer(input, options, console).Run();
}

}  // namespace bokgi::cli
