// What scoring needs of one game, wherever it came from.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "bokgi/record.h"
#include "bokgi/score.h"
#include "bokgi/step.h"
#include "bokgi/types.h"
#include "record/conventions.h"
#include "record/entry.h"
#include "referee/verdict.h"
#include "tournament/shot_tally.h"

namespace bokgi {

enum class Play : std::uint8_t { kPlayed, kForfeit, kBye, kPlayOff, kUnfinished };

// Why a game is listed in the audit.
enum class AuditKind : std::uint8_t { kNone, kResultMismatch, kInvalid, kNoResult };
std::string_view ToString(AuditKind audit_kind);

// What few games have.
struct GameDetails {
  Message finding{};
  MatchTally match{};
  std::shared_ptr<const Record> record{};  // if it has a notable shot, or was asked to keep it
};

struct ScoredGame {
  // The declared result counts, and without one the replay's. `trusts_replay` turns that round.
  ScoredGame(const Entry& entry, const Verdict& verdict, bool trusts_replay,
             const std::function<void(const Step&)>& on_shot = nullptr);

  void Keep(const Record& record);

  std::optional<Game> game{};  // a table of results need not say
  std::string event{};
  std::string round{};
  std::string date{};  // only for those who ask
  BySide<std::string> names{};
  BySide<std::string> ids{};
  // The result that counts. A forfeit with none is lost by both.
  v1::Winner winner = v1::WINNER_UNSPECIFIED;
  std::optional<BySide<int>> score{};  // official discs, or sets
  int stone_margin = 0;                // White's stones that fell, less Black's
  Play play = Play::kPlayed;
  AuditKind audit_kind = AuditKind::kNone;
  int length = 0;
  std::optional<Reason> ending{};  // if the replay decides
  std::uint64_t fingerprint = 0;   // without the players; 0 where a repeat is like a return match
  const std::string* file = nullptr;
  std::int64_t index = 0;
  std::unique_ptr<GameDetails> details{};
  std::shared_ptr<const Occasion> occasion{};
};

}  // namespace bokgi
