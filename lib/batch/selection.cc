#include "batch/selection.h"

#include <algorithm>
#include <cstddef>
#include <span>
#include <variant>

#include "base/dates.h"
#include "base/message.h"
#include "base/strings.h"
#include "base/unicode.h"
#include "formats/ending.h"
#include "games/alkkagi/calls.h"
#include "record/codes.h"
#include "record/game_problem.h"
#include "record/line.h"
#include "record/symmetry.h"
#include "record/walk.h"
#include "referee/alkkagi_referee.h"
#include "referee/steps.h"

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

std::string RequireDate(const std::string& text) {
  if (text.empty()) return "";
  if (const std::optional<std::string> date = IsoDate(text)) return *date;
  throw Error(Say("cannot read the date {}; write it as 2024, 2024-04 or 2024-04-25",
                  "읽을 수 없는 날짜입니다: {}. 2024, 2024-04, 2024-04-25처럼 적어 주세요",
                  Quoted(text)));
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
  for (const GameProblem& problem : Judge(record).problems) {
    if (IsError(problem.code))
      throw Error(Say("the position to look for: {}", "찾을 국면: {}", problem.message));
  }
  if (TraitsOf(game_).has_shots)
    throw Error(Say("only positions of Othello and Omok can be looked for",
                    "국면은 오델로와 오목에서만 찾을 수 있습니다"));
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
    const MaybeProblem problem = referee.Play(event);
    if (problem && problem->code != Code::kUnclaimedFoul) return false;
    found = is_it(referee);
    return true;
  });
  return found;
}

GameFilter::GameFilter(Selection selection) : selection_(std::move(selection)) {
  const std::string& since = selection_.since = RequireDate(selection_.since);
  const std::string& until = selection_.until = RequireDate(selection_.until);
  if (!until.empty() && since.substr(0, until.size()) > until)
    throw Error(Say("the period ends before it begins", "기간의 끝이 시작보다 앞섭니다"));
  if (selection_.position) position_.emplace(*selection_.position);
}

bool GameFilter::Accepts(const Entry& entry, const Verdict& verdict) const {
  const Selection& selection = selection_;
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
          (TraitsOf(record).has_shots && HasCall(record, selection.calls))) &&
         (!position_ || position_->IsReachedIn(record));
}

}  // namespace bokgi
