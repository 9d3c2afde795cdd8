#include "app/service/catalogue.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <iterator>
#include <ranges>
#include <span>
#include <utility>

#include "app/service/scene.h"
#include "batch/batch.h"
#include "batch/names.h"
#include "bokgi/text.h"
#include "core/base/message.h"
#include "core/base/strings.h"
#include "formats/ending.h"
#include "records/record/codes.h"

namespace bokgi::service {
namespace {

using Card = Catalogue::Card;

constexpr std::size_t kCardsAPage = 50;
constexpr std::size_t kMostFindings = 200;

// The parameter that would answer it, or nothing.
std::string_view QuestionOf(Remedy remedy) {
  switch (remedy) {
    case Remedy::kEncoding:
      return "encoding";
    case Remedy::kReadAsOthello:
      return "othello";
    case Remedy::kReadAsOmok:
      return "omok";
    case Remedy::kRule:
      return "rule";
    case Remedy::kFirstFigure:
      return "first-figure";
    default:
      return "";
  }
}

// Nothing else would tell such games apart.
std::string EventOrFileOf(const Entry& entry) {
  const Record& record = entry.record;
  const bool is_nameless =
      record.black().empty() && record.white().empty() && record.event().empty();
  return is_nameless && entry.file != nullptr
             ? std::filesystem::path(*entry.file).filename().string()
             : record.event();
}

std::string SortKeyOf(const Card& card, std::string_view column) {
  if (column == "black") return Lower(card.players.black);
  if (column == "white") return Lower(card.players.white);
  if (column == "event") return Lower(card.event);
  if (column == "date") return card.date;
  if (column == "moves") return fmt::format("{:09}", card.moves);
  if (column == "result") return card.result.english;
  throw Error(Say("the games cannot be sorted by {}", "이 항목으로는 정렬할 수 없습니다: {}",
                  Quoted(column)));
}

// Games that do not say come last either way.
void Sort(std::vector<const Card*>& cards, std::string_view column, bool descends) {
  if (column.empty() || column == "number") {
    if (descends) std::ranges::reverse(cards);
    return;
  }
  std::vector<std::pair<std::string, const Card*>> keyed;
  keyed.reserve(cards.size());
  for (const Card* card : cards) keyed.emplace_back(SortKeyOf(*card, column), card);
  std::ranges::stable_sort(keyed, [descends](const auto& a, const auto& b) {
    if (a.first.empty() || b.first.empty()) return !a.first.empty() && b.first.empty();
    return descends ? b.first < a.first : a.first < b.first;
  });
  std::ranges::copy(keyed | std::views::values, cards.begin());
}

}  // namespace

Catalogue::Catalogue(const Parts& parts) {
  for (std::size_t part = 0; part < parts.size(); ++part) Read(parts[part], part);
}

void Catalogue::Read(const Inputs& inputs, std::size_t part) {
  Batch batch = BatchOf(inputs);
  batch.needs_times = false;
  batch.on_problem = [&](const Problem& problem) { Note(problem, part); };
  const auto take = [&](const Entry& entry, const Verdict& verdict, std::vector<Card>& cards) {
    const Record& record = entry.record;
    const Message declared = DescribeDeclared(record);
    cards.push_back(
        {{part, entry.number},
         GameOf(record),
         {record.black(), record.white()},
         EventOrFileOf(entry),
         record.date(),
         verdict.moves,
         EndingOf(record, verdict).winner,
         declared.english.empty() && verdict.result ? Describe(*verdict.result) : declared,
         IsInvalid(entry, verdict)});
  };
  const Totals read = RunBatch<std::vector<Card>>(batch, take, [&](std::vector<Card>& cards) {
    std::ranges::move(cards, std::back_inserter(cards_));
  });
  before_.push_back(before_.back() + read.games_met);
  totals_.games += read.games;
  totals_.invalid += read.invalid;
  totals_.errors += read.errors;
  totals_.warnings += read.warnings;
  totals_.survey.skipped += read.survey.skipped;
  for (const auto& [format, files] : read.survey.files_by_format)
    totals_.survey.files_by_format[format] += files;
}

void Catalogue::Note(const Problem& problem, std::size_t part) {
  std::vector<Finding>& findings = IsError(problem.code) ? errors_ : warnings_;
  if (findings.size() < kMostFindings) findings.push_back({part, problem});
  if (!QuestionOf(problem.remedy).empty()) questions_[problem.remedy].insert(problem.file);
}

std::vector<const Card*> Catalogue::Matching(const Request& request) const {
  const WantedGame search(request.Text("search"));
  const auto game =
      request.Has("kind") ? std::optional(GameNamed(request.Text("kind"))) : std::nullopt;
  const auto winner =
      request.Has("winner") ? std::optional(WinnerNamed(request.Text("winner"))) : std::nullopt;
  const std::string validity = request.Text("validity");
  std::vector<const Card*> cards;
  for (const Card& card : cards_) {
    if ((game && card.game != game) || (winner && card.winner != winner)) continue;
    if (!validity.empty() && card.is_invalid != (validity == "invalid")) continue;
    if (search.Is({card.players.black, card.players.white}, card.event, card.date))
      cards.push_back(&card);
  }
  return cards;
}

BoardReply Catalogue::List(const Request& request) const {
  std::vector<const Card*> cards = Matching(request);
  Sort(cards, request.Text("sort"), request.Has("descending"));
  const std::size_t last_page = cards.empty() ? 0 : (cards.size() - 1) / kCardsAPage * kCardsAPage;
  const auto from = std::min<std::size_t>(request.Number("from").value_or(0), last_page);
  return JsonReply([&](JsonWriter& json) {
    json.Field("matching", cards.size());
    json.Field("from", from);
    json.Field("page_size", kCardsAPage);
    json.Key("games").Array([&] {
      for (const Card* card : std::span(cards).subspan(from) | std::views::take(kCardsAPage))
        json.Object([&] { WriteCard(json, *card); });
    });
    WriteTotals(json);
    WriteFindings(json);
  });
}

void Catalogue::WriteCard(JsonWriter& json, const Card& card) const {
  json.Field("part", card.where.part);
  json.Field("number", card.where.number);
  json.Field("ordinal", NumberOf(card.where));
  json.Field("kind", card.game);
  json.Field("black", card.players.black);
  json.Field("white", card.players.white);
  json.Field("event", card.event);
  json.Field("date", card.date);
  json.Field("moves", card.moves);
  json.Field("result", card.result);
  json.Field("is_invalid", card.is_invalid);
}

void Catalogue::WriteTotals(JsonWriter& json) const {
  std::map<Game, std::int64_t> kinds;
  for (const Card& card : cards_) {
    if (card.game) ++kinds[*card.game];
  }
  json.Field("total", cards_.size());
  json.Field("invalid", totals_.invalid);
  json.Field("errors", totals_.errors);
  json.Field("warnings", totals_.warnings);
  json.Field("skipped_files", totals_.survey.skipped);
  json.Field("unselected", before_.back() - totals_.games);
  json.Key("kinds").Object([&] {
    for (const auto& [game, count] : kinds) json.Field(ToString(game), count);
  });
  json.Key("formats").Object([&] {
    for (const auto& [format, files] : totals_.survey.files_by_format) json.Field(format, files);
  });
}

void Catalogue::WriteFindings(JsonWriter& json) const {
  const auto write = [&](const Finding& finding) {
    Problem problem = finding.problem;
    const Whereabouts where{finding.part, problem.game};
    if (problem.game > 0) problem.game = NumberOf(where);
    json.Object([&] {
      WriteProblem(json, problem);
      json.Field("is_asked", !QuestionOf(problem.remedy).empty());
      json.Field("part", where.part);
      json.Field("number", where.number);
      json.Field("has_game", std::ranges::binary_search(cards_, where, {}, &Card::where));
    });
  };
  json.Key("problems").Array([&] {
    std::ranges::for_each(errors_, write);
    std::ranges::for_each(warnings_, write);
  });
  json.Key("questions").Object([&] {
    for (const auto& [remedy, files] : questions_)
      json.Field(QuestionOf(remedy), std::vector(files.begin(), files.end()));
  });
}

}  // namespace bokgi::service
