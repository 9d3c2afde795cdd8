#include "tournament/ledger.h"

#include <algorithm>
#include <set>
#include <tuple>

#include "base/message.h"
#include "games/othello/board.h"
#include "record/codes.h"
#include "record/conventions.h"

namespace bokgi {
namespace {

GamePlace PlaceOf(const ScoredGame& game) {
  return {game.file != nullptr ? *game.file : "", game.index};
}

std::int16_t Narrow(int value) {
  return static_cast<std::int16_t>(std::clamp(value, -30'000, 30'000));
}

Message Counting(v1::Winner winner) {
  if (const std::optional<Side> side = SideOf(winner))
    return Say("counted as a win for {}", "{} 승으로 집계", *side);
  return winner == v1::WINNER_DRAW ? Say("counted as a draw", "무승부로 집계")
                                   : Say("left out", "집계에서 제외");
}

Message LineOf(const Problem& problem) {
  return problem.line > 0 ? Say("line {}", "{}번째 줄", problem.line) : Message{};
}

bool IsNameless(const ScoredGame& game, Side side) {
  return game.names[side].empty() && game.ids[side].empty();
}

bool IsUnknownPlayer(const ScoredGame& game, Side side) {
  return game.names[side].empty() && game.length == 0 && IsUnknownId(game.ids[side]);
}

// What no replay can catch in a bare result.
std::optional<Message> OddityOf(const ScoredGame& game, bool is_one_player) {
  if (game.length > 0) return std::nullopt;
  if (is_one_player) return Say("one player has both sides", "흑과 백이 같은 선수입니다");
  if (TraitsOf(game.game).is_scored_in_discs && game.score &&
      game.score->black + game.score->white > othello::kSquares)
    return Say("there are more than 64 discs", "돌이 64개보다 많습니다");
  if (game.stone_margin != 0 && !game.score && game.winner == WinnerByMargin(-game.stone_margin))
    return Say("the winner has fewer stones left", "이긴 쪽의 남은 알이 더 적습니다");
  return std::nullopt;
}

}  // namespace

void Ledger::KeepBest(std::vector<BestShot>& shots) {
  std::ranges::sort(shots, [](const BestShot& a, const BestShot& b) {
    return std::tuple(b.shot.merit(), a.player, a.opponent, a.round, a.place, a.shot.step) <
           std::tuple(a.shot.merit(), b.player, b.opponent, b.round, b.place, b.shot.step);
  });
  shots.resize(std::min(shots.size(), kBestShots));
}

void Ledger::Note(AuditItem item) {
  constexpr std::size_t kMostListed = 20'000;
  if (audit_.items.size() < kMostListed) {
    audit_.items.push_back(std::move(item));
  } else {
    ++audit_.unlisted;
  }
}

void Ledger::Note(std::string_view kind, const ScoredGame& game, Message finding, Message action,
                  Remedy remedy) {
  const auto name = [&](Side side) {
    return game.names[side].empty() ? "#" + game.ids[side] : game.names[side];
  };
  std::string pairing;
  for (const Side side : {Side::kBlack, Side::kWhite}) {
    if (!IsNameless(game, side)) pairing += (pairing.empty() ? "" : " - ") + name(side);
  }
  const std::string round = game.round.empty() ? "" : " (" + game.round + ")";
  Note({kind, PlaceOf(game), Say("{}{}", "{}{}", pairing, round), std::move(finding),
        std::move(action), remedy});
}

void Ledger::AddUnreadable(const Problem& problem) {
  Note({"unreadable",
        {problem.file},
        LineOf(problem),
        problem.message,
        Counting(v1::WINNER_UNSPECIFIED),
        problem.remedy});
}

void Ledger::AddWarning(const Problem& problem) {
  const bool is_left_out = problem.code == Code::kDropped;
  if (!is_left_out && problem.code != Code::kAmbiguous && problem.code != Code::kContradiction)
    return;
  Note({ToString(problem.code),
        {problem.file},
        LineOf(problem),
        problem.message,
        is_left_out ? Counting(v1::WINNER_UNSPECIFIED) : Say("counted as read", "읽은 대로 집계"),
        problem.remedy});
}

std::uint32_t Ledger::StageOf(const ScoredGame& game) {
  if (!stages_.empty()) {
    const Stage& last = stages_[last_stage_];
    if (last.game == game.game && last.event == game.event && last.round == game.round)
      return last_stage_;
  }
  return last_stage_ = StageOf(Stage{game.game, game.event, game.round});
}

std::uint32_t Ledger::StageOf(const Stage& stage) {
  const auto [entry, is_new] = stage_numbers_.try_emplace(stage, stages_.size());
  if (is_new) {
    stages_.push_back(stage);
    totals_of_stage_.push_back(&totals_[{stage.game, options_.by_event ? stage.event : ""}]);
  }
  return entry->second;
}

void Ledger::AddOccasion(const ScoredGame& game, const Occasion& occasion) {
  Totals& totals = totals_[{game.game, options_.by_event ? game.event : ""}];
  if (!occasion.title.empty()) totals.titles.insert(occasion.title);
  for (const auto& [name, id] : occasion.without_games)
    totals.without_games.insert(roster_.Enter(name, id, Side::kBlack));
}

BySide<std::uint32_t> Ledger::Enter(const ScoredGame& game) {
  const auto enter = [&](Side side) {
    const bool is_nobody = game.play == Play::kBye && IsNameless(game, side);
    return is_nobody || IsUnknownPlayer(game, side)
               ? kNobody
               : roster_.Enter(game.names[side], game.ids[side], side);
  };
  return {enter(Side::kBlack), enter(Side::kWhite)};
}

void Ledger::AddRow(const ScoredGame& game, BySide<std::uint32_t> players, Play play) {
  if (game.file != nullptr && *game.file != last_file_) {
    last_file_ = *game.file;
    ++files_;
  }
  const BySide<int> score = game.score.value_or(BySide<int>{-1, -1});
  rows_.push_back({players,
                   StageOf(game),
                   static_cast<std::uint32_t>(records_.size()),
                   {Narrow(score.black), Narrow(score.white)},
                   Narrow(play == Play::kUnfinished ? 0 : game.stone_margin),
                   files_,
                   static_cast<std::uint8_t>(game.winner),
                   play,
                   game.length > 0});
  if (options_.keeps_fixtures) records_.push_back(game.details->record);
}

// It counts for nothing, but shows that its players were there.
void Ledger::AddUnfinished(const ScoredGame& game) {
  const int named =
      (IsNameless(game, Side::kBlack) ? 0 : 1) + (IsNameless(game, Side::kWhite) ? 0 : 1);
  if (named < (game.play == Play::kBye ? 1 : 2)) return;
  const BySide<std::uint32_t> players = Enter(game);
  if (players.black == players.white) return;
  if (game.audit_kind == AuditKind::kNoResult && game.length == 0 && audit_.unlisted == 0)
    audit_of_row_[rows_.size()] = audit_.items.size() - 1;
  AddRow(game, players, Play::kUnfinished);
}

void Ledger::Add(const ScoredGame& game) {
  if (game.occasion && game.occasion != last_occasion_) {
    last_occasion_ = game.occasion;
    AddOccasion(game, *game.occasion);
  }
  if (game.audit_kind != AuditKind::kNone) {
    Note(ToString(game.audit_kind), game,
         game.audit_kind == AuditKind::kNoResult ? Say("no result", "결과 없음")
                                                 : game.details->finding,
         Counting(game.winner));
  }
  if (game.play == Play::kPlayOff)
    return Note(kPlayOffStage, game, Say("a play-off", "플레이오프"),
                Counting(v1::WINNER_UNSPECIFIED));
  if (game.winner == v1::WINNER_UNSPECIFIED && game.play != Play::kForfeit)
    return AddUnfinished(game);
  const BySide<std::uint32_t> players = Enter(game);
  const bool has_unknown =
      IsUnknownPlayer(game, Side::kBlack) || IsUnknownPlayer(game, Side::kWhite);
  if (has_unknown) {
    Note("unknown-player", game,
         Say("an id of question marks may stand for several players",
             "물음표 번호는 여러 선수일 수 있습니다"),
         Say("counted for a known opponent only", "누구인지 아는 쪽에만 집계"));
    if (players.black == players.white) return;
  }
  const std::uint64_t pairing =
      (std::uint64_t{players.black} << 32U | players.white) * 0x9e3779b97f4a7c16;
  if (game.fingerprint != 0 && !has_unknown &&
      !fingerprints_.insert(game.fingerprint ^ pairing).second) {
    Note("duplicate", game,
         Say("the same game was supplied twice", "같은 대국이 두 번 들어왔습니다"),
         options_.drops_repeats ? Say("counted once", "한 번만 집계")
                                : Say("counted again", "중복 집계"),
         options_.drops_repeats ? Remedy::kNone : Remedy::kDropRepeats);
    if (options_.drops_repeats) return;
  }
  if (std::optional<Message> oddity = OddityOf(game, players.black == players.white))
    Note("odd-result", game, std::move(*oddity), Counting(game.winner));
  AddRow(game, players, game.play);
  if (game.play == Play::kPlayed) AddTotals(game, rows_.back());
}

void Ledger::AddTotals(const ScoredGame& game, const Row& row) {
  Totals& totals = *totals_of_stage_[row.stage];
  ++totals.statistics.by_winner.at(v1::Winner_IsValid(game.winner) ? game.winner : 0);
  if (game.length > 0) {
    ++totals.statistics.by_length[game.length];
    ++totals.statistics.by_ending[game.ending];
  }
  if (!TraitsOf(game.game).has_shots || !game.details) return;
  for (const Side side : {Side::kBlack, Side::kWhite}) {
    if (row.players[side] != kNobody)
      totals.shots[row.players[side]] += game.details->match.sides[side];
  }
  for (const NotableShot& shot : game.details->match.notable) {
    if (totals.best_shots.size() == kBestShots &&
        shot.merit() < totals.best_shots.back().shot.merit())
      continue;
    totals.best_shots.push_back({shot, game.names[shot.side], game.names[Opponent(shot.side)],
                                 game.round, PlaceOf(game), game.details->record});
    KeepBest(totals.best_shots);
  }
}

}  // namespace bokgi
