#include "batch/selection.h"

#include <algorithm>
#include <cstddef>
#include <span>
#include <variant>

#include "alkkagi/calls.h"
#include "formats/ending.h"
#include "record/alkkagi_referee.h"
#include "record/fault.h"
#include "record/line.h"
#include "record/steps.h"
#include "record/symmetry.h"
#include "record/walk.h"
#include "text/dates.h"
#include "text/message.h"
#include "text/strings.h"
#include "text/unicode.h"

namespace bokgi {
namespace {

// A game of "2021" may be of any day in it, so it is within a range that has part of that year.
bool IsInPeriod(std::string date, const Selection& selection) {
  if (selection.since.empty() && selection.until.empty()) return true;
  if (IsAmbiguousDate(date)) date = date.substr(date.find_last_of("0123456789") - 3, 4);
  const auto order = [&](const std::string& bound) {
    const std::size_t common = std::min(date.size(), bound.size());
    return date.compare(0, common, bound, 0, common);
  };
  return IsoDate(date) == date && order(selection.since) >= 0 && order(selection.until) <= 0;
}

bool HasCall(const Record& record, std::span<const Call> calls) {
  bool found = false;
  ForEachStep(record, 0, Detail::kCalls, [&](const Referee& referee, auto /*notes*/) {
    const Step step = referee.Describe();
    const auto* shot =
        step.action == Action::kShot ? std::get_if<AlkkagiStep>(&step.board) : nullptr;
    found = shot != nullptr &&
            std::ranges::any_of(calls, [&](Call call) { return alkkagi::CountsAs(*shot, call); });
    return !found;
  });
  return found;
}

int CountStones(const Referee& referee) {
  return referee.Visit([](const auto& game) {
    if constexpr (requires { game.board(); }) {
      return game.board().stones();
    } else {
      return game.tally().black + game.tally().white;
    }
  });
}

}  // namespace

bool Mentions(const std::string& name, const std::string& part) {
  return part.empty() || Contains(CaseFolded(Composed(name)), CaseFolded(Composed(Trim(part))));
}

WantedPosition::Stones WantedPosition::StonesOf(const Referee& referee) {
  Stones stones;
  std::visit(
      [&](const auto& board) {
        if constexpr (requires { board.pieces; }) {
          for (const Piece& piece : board.pieces) stones.emplace_back(piece.at, piece.side);
        }
      },
      referee.Describe().board);
  std::ranges::sort(stones);
  return stones;
}

WantedPosition::WantedPosition(const Record& record)
    : game_(record.game()), size_(BoardSizeOf(record)) {
  for (const Finding& finding : Judge(record).findings) {
    if (IsError(finding.fault.code))
      throw Error(Say("--position: {}", "--position: {}", finding.fault.message));
  }
  if (game_ == v1::GAME_ALKKAGI)
    throw Error(Say("--position is for Othello and Omok", "--position은 오델로와 오목에만 씁니다"));
  Referee last;
  ForEachStep(record, 0, Detail::kVerdict, [&](const Referee& referee, auto /*notes*/) {
    last = referee;
    return true;
  });
  for (const Symmetry symmetry : kSymmetries) {
    Stones& image = images_.emplace_back(StonesOf(last));
    for (auto& [point, side] : image) point = symmetry(point, size_);
    std::ranges::sort(image);
  }
}

bool WantedPosition::IsReachedIn(const Record& record) const {
  Referee start;
  if (record.game() != game_ || BoardSizeOf(record) != size_ ||
      start.SetUp(record, Detail::kVerdict))
    return false;
  const auto wanted = static_cast<int>(images_.front().size());
  const auto is_it = [&](const Referee& referee) {
    return CountStones(referee) == wanted && std::ranges::count(images_, StonesOf(referee)) > 0;
  };
  bool found = is_it(start);
  WalkLines(record, std::move(start), [&](Referee& referee, const Event& event, Spot /*spot*/) {
    if (found || (CountStones(referee) >= wanted && record.undos() == 0)) return false;
    const MaybeFault fault = referee.Play(event);
    if (fault && fault->code != Code::kUnclaimedFoul) return false;
    found = is_it(referee);
    return true;
  });
  return found;
}

bool IsSelected(const Selection& selection, const Entry& entry, const Verdict& verdict) {
  const Record& record = entry.record;
  const auto plays = [&](const std::string& name) {
    return Mentions(record.black(), name) || Mentions(record.white(), name) ||
           record.black_id() == name || record.white_id() == name;
  };
  return (selection.players.empty() || std::ranges::any_of(selection.players, plays)) &&
         Mentions(record.black(), selection.black) && Mentions(record.white(), selection.white) &&
         Mentions(record.event(), selection.event) && IsInPeriod(record.date(), selection) &&
         (selection.results.empty() ||
          std::ranges::count(selection.results, EndingOf(record, verdict).winner) > 0) &&
         verdict.moves >= selection.length.first && verdict.moves <= selection.length.last &&
         (!selection.is_valid || selection.is_valid != IsInvalid(entry, verdict)) &&
         (selection.calls.empty() ||
          (record.game() == v1::GAME_ALKKAGI && HasCall(record, selection.calls))) &&
         (!selection.position || selection.position->IsReachedIn(record));
}

}  // namespace bokgi
