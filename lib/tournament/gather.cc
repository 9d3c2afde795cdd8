#include "tournament/gather.h"

#include <cstddef>
#include <memory>
#include <string>
#include <utility>

#include "base/message.h"
#include "base/strings.h"
#include "batch/batch.h"
#include "tournament/data_rows.h"

namespace bokgi {
namespace {

struct ScoredPart {
  std::vector<ScoredGame> games;
  std::string game_rows;
  std::string shot_rows;
};

void WriteIfWanted(Sink* sink, std::string_view text) {
  if (sink != nullptr) sink->Write(text);
}

void Take(const Entry& entry, const Verdict& verdict, const Gathering& gathering,
          ScoredPart& part) {
  std::function<void(const Step&)> on_shot;
  if (gathering.shot_rows != nullptr)
    on_shot = [&](const Step& step) { AppendShotRow(entry, step, part.shot_rows); };
  ScoredGame& game = part.games.emplace_back(entry, verdict, gathering.trusts_replay, on_shot);
  if (gathering.ledger.keeps_fixtures) game.Keep(entry.record);
  if (gathering.prepare) game.date = entry.record.date();
  if (gathering.game_rows != nullptr) AppendGameRow(game, entry.record.date(), part.game_rows);
}

Totals FillLedger(const Inputs& inputs, const Gathering& gathering, Ledger& ledger) {
  Batch batch = BatchOf(inputs);
  batch.needs_times = false;
  batch.may_be_empty = gathering.may_be_empty;
  batch.on_problem = [&](const Problem& problem) {
    if (inputs.on_problem) inputs.on_problem(problem);
    ledger.AddWarning(problem);
  };
  batch.on_lost = [&](const Problem& problem) { ledger.AddUnreadable(problem); };
  const auto take = [&](const Entry& entry, const Verdict& verdict, ScoredPart& part) {
    part.games.reserve(static_cast<std::size_t>(batch.games_per_task));
    Take(entry, verdict, gathering, part);
  };
  const auto deliver = [&](ScoredPart& part) {
    for (ScoredGame& game : part.games) {
      if (gathering.prepare) gathering.prepare(game);
      ledger.Add(game);
    }
    WriteIfWanted(gathering.game_rows, part.game_rows);
    WriteIfWanted(gathering.shot_rows, part.shot_rows);
  };
  WriteIfWanted(gathering.game_rows, GameRowsHeading());
  WriteIfWanted(gathering.shot_rows, ShotRowsHeading());
  return RequireGames(batch, RunBatch<ScoredPart>(batch, take, deliver));
}

std::vector<EntryList> TakeListsFrom(Inputs& inputs, entries::Wanted wanted) {
  std::vector<EntryList> lists;
  const auto is_only_list = [&](std::string_view bytes, const std::string& name) {
    std::optional<entries::EventWorkbook> book = entries::ReadEventWorkbook(bytes, name, wanted);
    if (book && book->list) lists.push_back(std::move(*book->list));
    return book && !book->has_other_sheets;
  };
  std::erase_if(inputs.contents,
                [&](const Content& it) { return is_only_list(it.bytes, it.name); });
  std::erase_if(inputs.paths, [&](const std::filesystem::path& path) {
    return EndsWithIgnoringCase(path.string(), ".xlsx") &&
           is_only_list(entries::BytesOfList(path), path.string());
  });
  return lists;
}

}  // namespace

Gathered Gather(const Inputs& inputs, const Gathering& gathering) {
  Ledger ledger(gathering.ledger);
  Totals read = FillLedger(inputs, gathering, ledger);
  auto [tournaments, audit] = std::move(ledger).Close();
  return {std::move(tournaments), std::move(audit), std::move(read)};
}

std::optional<EntryList> SettleEntryList(std::optional<EntryList> given, entries::Wanted wanted,
                                         Inputs& inputs) {
  std::vector<EntryList> found = TakeListsFrom(inputs, wanted);
  if (found.size() > 1 && inputs.on_problem) {
    inputs.on_problem(
        {Code::kAssumed,
         Say("several workbooks have a list of players, and the last one's settings count",
             "명단이 든 엑셀 파일이 여럿이라, 마지막 파일의 설정을 따릅니다")});
  }
  // They may be of different events, each with its own players.
  if (found.size() > 1 && wanted == entries::Wanted::kListWithSettings)
    found.back().players.clear();
  if (!found.empty()) {
    if (given && !given->system) given->system = found.back().system;
    if (given && !given->points) given->points = found.back().points;
    if (!given) given = std::move(found.back());
  }
  if (given && inputs.on_problem) std::ranges::for_each(given->warnings, inputs.on_problem);
  return given;
}

}  // namespace bokgi
