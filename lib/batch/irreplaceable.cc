#include "batch/irreplaceable.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "batch/batch.h"
#include "batch/finder.h"
#include "core/base/limits.h"
#include "core/base/message.h"
#include "core/base/near_names.h"
#include "core/base/strings.h"
#include "core/io/input.h"
#include "core/system/folders.h"
#include "formats/entries/files.h"
#include "formats/format.h"
#include "formats/table/reports.h"
#include "records/log/chunk.h"
#include "records/record/codes.h"
#include "records/record/conventions.h"

namespace bokgi {
namespace irreplaceable {
namespace {

// Only a live game has chunks that continue one another. Damage may stand between them.
bool HasLiveGame(Input& log) {
  while (!log.Peek(1).empty()) {
    const std::optional<chunk::Header> header = chunk::ReadHeader(log.Peek(chunk::kMaxHeaderSize));
    if (header && header->games == 0) return true;
    const std::size_t size = header ? header->size + header->body_size : 1;
    log.Skip(std::min(size, log.Peek(std::min(size, limits::kChunkBytes)).size()));
  }
  return false;
}

// The round, the players, and one thing that their row says. Or what is wrong with a row.
using TypedResult = std::array<std::string, 4>;

// A bye is filled in by the pairing, and a row without a result is yet to be.
bool WasFilledIn(const Record& record) {
  if (record.reason() == kByeReason) return false;
  return record.winner() != v1::WINNER_UNSPECIFIED || !record.reason().empty() ||
         !record.moves().empty();
}

struct TypedResults {
  std::multiset<TypedResult> results{};
  bool were_typed = false;  // rather than converted from records
};

void AddRow(const Entry& entry, std::multiset<TypedResult>& results) {
  const Record& record = entry.record;
  const auto add = [&](const std::string& fact) {
    results.insert(
        {Blurred(record.round()), Blurred(record.black()), Blurred(record.white()), fact});
  };
  if (!WasFilledIn(record)) return;
  add(fmt::format("winner {}", static_cast<int>(record.winner())));
  if (const auto score = DeclaredScore(record))
    add(fmt::format("score {}-{}", score->black, score->white));
  if (!record.moves().empty()) add(fmt::format("moves {}", fmt::join(record.moves(), " ")));
  for (const v1::Tag& tag : record.tags()) add("cell " + tag.value());
}

TypedResults ResultsIn(Batch batch) {
  TypedResults found;
  batch.jobs = 1;
  batch.referees = false;
  batch.may_be_empty = true;
  batch.on_lost = [&](const Problem& problem) {
    if (problem.game > 0) found.results.insert({problem.message.english});
  };
  const auto take = [&](const Entry& entry, const Verdict& /*verdict*/) {
    found.were_typed |= entry.is_typed_row;
    AddRow(entry, found.results);
  };
  ForEachEntry(batch, take);
  return found;
}

// Each player of its list with any absence, if `with_list`, and each cell of its further sheets.
std::set<std::string> TypedBesideGames(const std::filesystem::path& path, bool with_list) {
  const auto book = entries::ReadEventWorkbook(entries::BytesOfList(path), path.string(),
                                               entries::Wanted::kListWithSettings);
  std::set<std::string> typed;
  if (!book) return typed;
  for (const OtherSheet& sheet : book->other_sheets) {
    for (const auto& [number, row] : sheet.rows) typed.insert(row.begin(), row.end());
  }
  typed.erase("");
  if (!with_list || !book->list) return typed;
  for (const ListedPlayer& it : book->list->players) {
    typed.insert(it.name);
    if (it.last_round) typed.insert(it.name + " withdraws");
    for (const int round : it.missed_rounds)
      typed.insert(fmt::format("{} misses {}", it.name, round));
  }
  return typed;
}

// Before the first result, a list is still being made elsewhere.
std::optional<Message> SheetsLost(OutputFile& output, bool has_begun) {
  if (FormatOfFile(output.target()) != &kXlsxFormat) return std::nullopt;
  Message why = Say("its list or its further sheets hold something that the new file lacks",
                    "새 파일에는 없는 내용이 명단이나 다른 시트에 들어 있습니다");
  try {
    const std::set<std::string> old = TypedBesideGames(output.target(), has_begun);
    if (std::ranges::includes(TypedBesideGames(output.Draft(), has_begun), old))
      return std::nullopt;
  } catch (const Error&) {
    return why;  // a list that cannot be read has been edited
  }
  return why;
}

std::optional<Message> ResultsLost(OutputFile& output) {
  // Its first games tell a converted table, which may have millions.
  if (!ResultsIn({.paths = {output.target()}, .index = {1, 100}}).were_typed) return std::nullopt;
  const TypedResults old = ResultsIn({.paths = {output.target()}});
  const TypedResults kept = ResultsIn({.paths = {output.Draft()}});
  std::vector<TypedResult> lost;
  std::ranges::set_difference(old.results, kept.results, std::back_inserter(lost));
  if (lost.empty()) return SheetsLost(output, !old.results.empty());
  const auto are_of_one_row = [](const TypedResult& a, const TypedResult& b) {
    return std::equal(a.begin(), a.end() - 1, b.begin());
  };
  lost.erase(std::ranges::unique(lost, are_of_one_row).begin(), lost.end());
  return Say("it holds {} that the new file lacks", "새 파일에는 없는 경기 결과가 {} 들어 있습니다",
             Counted(std::ssize(lost), "result", "개"));
}

bool HasFigureBlock(std::string_view text) {
  return Contains(text, "```bokgi") || Contains(text, "~~~bokgi");
}

std::optional<Message> GuideLost(OutputFile& output) {
  const std::string extension = output.target().extension().string();
  if (!IsOneOf(extension, ".md|.markdown|.txt|")) return std::nullopt;
  Input input = Input::OfFile(output.target());
  const std::string_view old = input.Peek(limits::kGuideBytes);
  if (Trim(old).empty() || output.size() > 2 * limits::kGuideBytes) return std::nullopt;
  const std::string replacement = ReadWholeFile(output.Draft());
  if (replacement == old) return std::nullopt;
  const bool is_prose =
      IsOneOf(extension, ".md|.markdown") && !table::IsReportMarkdown(old) && !IsSealed(old);
  const bool is_either_a_guide =
      HasFigureBlock(old) ? !IsSealed(old) : HasFigureBlock(replacement) && !IsSealed(replacement);
  if (!is_prose && !is_either_a_guide) return std::nullopt;
  return Say("its text differs from what would be written, and may have been edited",
             "새로 쓸 내용과 다른 글이 들어 있어, 직접 고친 글일 수 있습니다");
}

}  // namespace
}  // namespace irreplaceable

std::optional<Message> RecordedGamesUnder(const OutputFile& output) {
  if (!IsPlainFile(output.target())) return std::nullopt;
  Input log = Input::OfFile(output.target());
  const bool is_log = log.Peek(4).starts_with(chunk::kFrameMagic) ||
                      Contains(log.Peek(chunk::kMaxHeaderSize), chunk::kMagicWord);
  if (!is_log || !irreplaceable::HasLiveGame(log)) return std::nullopt;
  return Say("it holds games that were recorded as they were played",
             "두면서 기록한 대국이 들어 있습니다");
}

std::optional<Message> WrittenWorkUnder(OutputFile& output) {
  if (!IsPlainFile(output.target())) return std::nullopt;
  if (std::optional<Message> guide = irreplaceable::GuideLost(output)) return guide;
  const Format* format = FormatOfFile(output.target());
  const bool is_table = format == &kXlsxFormat || format == &kCsvFormat || format == &kTsvFormat;
  return is_table ? irreplaceable::ResultsLost(output) : std::nullopt;
}

namespace {

// The definition of a link that nothing refers to.
constexpr std::string_view kSealStart = "\n[//]: # (made by bokgi ";

}  // namespace

std::string Sealed(const std::string& markdown) {
  return fmt::format("{}{}{:08x})\n", markdown, kSealStart, chunk::Crc32(markdown));
}

bool IsSealed(std::string_view markdown) {
  std::string text(markdown);
  std::erase(text, '\r');
  return Sealed(text.substr(0, text.rfind(kSealStart))) == text;
}

}  // namespace bokgi
