#include "record/alkkagi_settings.h"

#include <algorithm>

#include "base/numbers.h"
#include "games/alkkagi/launch.h"
#include "record/board_setup.h"

namespace bokgi {
namespace {

MaybeProblem ReadSurface(const Record& record, alkkagi::Surface& surface) {
  if (record.physics_version() > alkkagi::kPhysicsVersion) {
    return GameProblem{Code::kUnsupported,
                       Say("this game uses version {} of the physics, which needs a newer bokgi",
                           "물리 모형 {}판을 쓰는 대국입니다. 더 새로운 bokgi가 필요합니다",
                           record.physics_version()),
                       "physics-version"};
  }
  if (record.has_friction()) surface.friction = alkkagi::ToUnits(record.friction());
  if (surface.friction < 0.5 || surface.friction > 50) {
    return BadSetup(Say("friction is from 0.5 to 50, not {}",
                        "마찰은 0.5에서 50 사이여야 합니다(지금은 {})", surface.friction),
                    "friction");
  }
  if (record.has_restitution()) surface.restitution = alkkagi::ToUnits(record.restitution());
  if (surface.restitution < 0.1 || surface.restitution > 1) {
    return BadSetup(Say("restitution is from 0.1 to 1, not {}",
                        "반발 계수는 0.1에서 1 사이여야 합니다(지금은 {})", surface.restitution),
                    "restitution");
  }
  return std::nullopt;
}

MaybeProblem ReadSetup(const v1::Setup& setup, alkkagi::Layout& layout) {
  BySide<int> count;
  for (const v1::Piece& piece : setup.pieces()) {
    const Side side = OwnerOf(piece);
    layout.push_back({{side, ++count[side]}, {piece.x(), piece.y()}});
    if (!alkkagi::OnBoard(layout.back().at)) {
      return BadSetup(Say("{} at {} is off the board, which runs from 0 to 19.6",
                          "{}의 자리({})가 판 밖입니다. 판은 0부터 19.6까지입니다",
                          layout.back().id, ToText(layout.back().at)));
    }
  }
  for (const Side side : {Side::kBlack, Side::kWhite}) {
    if (count[side] >= 1 && count[side] <= alkkagi::kMaxStonesASide) continue;
    return BadSetup(Say("a setup has 1 to {0} stones a side, and {1} has {2}",
                        "배치는 한 편에 1개에서 {0}개까지인데 {1}은 {2}개입니다",
                        alkkagi::kMaxStonesASide, side, count[side]));
  }
  // Resting places are rounded, so a position taken from a replay can overlap by this much.
  constexpr std::int64_t kRoundingOverlap = 2;
  if (const auto pair = alkkagi::FindOverlap(layout, kRoundingOverlap)) {
    return BadSetup(Say("{} and {} overlap; centres must be at least 0.92 apart",
                        "{}, {} 두 알이 겹칩니다. 중심 사이가 0.92 이상이어야 합니다", pair->first,
                        pair->second));
  }
  return std::nullopt;
}

alkkagi::Mode ModeOf(const Record& record) {
  if (record.mode() == v1::MODE_STREAK) return alkkagi::Mode::kStreak;
  return record.mode() == v1::MODE_UNTIL_KKWAEK ? alkkagi::Mode::kUntilKkwaek
                                                : alkkagi::Mode::kAlternate;
}

}  // namespace

std::string ToText(alkkagi::Fixed fixed) {
  return FormatMillionths(fixed.x) + "," + FormatMillionths(fixed.y);
}

alkkagi::Duration ToDuration(std::uint64_t microseconds) {
  return alkkagi::Duration(std::min(microseconds, std::uint64_t{1} << 60U));
}

MaybeProblem ReadSettings(const Record& record, AlkkagiSettings& settings) {
  const std::uint32_t best_of = record.has_best_of() ? record.best_of() : 1;
  if (best_of != 1 && best_of != 3) {
    return BadSetup(Say("a match is the best of 1 or of 3, not of {}",
                        "경기는 단판(1)이나 삼판양승(3)입니다. {}판은 안 됩니다", best_of),
                    "best-of");
  }
  const std::uint32_t stones = record.has_stones() ? record.stones() : 7;
  if (stones != 5 && stones != 7 && stones != 10 && !record.has_setup()) {
    return BadSetup(
        Say("the formations have 5, 7 or 10 stones a side; for {}, give a \"setup\"",
            "기본 배치는 한 편에 5, 7, 10개입니다. {}개로 하려면 \"배치\"를 적어 주세요", stones),
        "stones");
  }
  settings.rules = {ModeOf(record), static_cast<int>(best_of), FirstSide(record),
                    ToDuration(record.clock_us())};
  settings.watched = record.physics() == v1::PHYSICS_OBSERVED;
  if (MaybeProblem problem = ReadSurface(record, settings.surface)) return problem;
  if (record.has_setup()) return ReadSetup(record.setup(), settings.opening);
  settings.opening = alkkagi::Formation(static_cast<int>(stones));
  return std::nullopt;
}

std::optional<alkkagi::Fixed> VelocityOf(const v1::Shot& shot) {
  const alkkagi::Fixed given{shot.x(), shot.y()};
  if (shot.launch() == v1::LAUNCH_PULL) return alkkagi::VelocityOf(given);
  if (shot.launch() == v1::LAUNCH_VELOCITY) return given;
  return std::nullopt;
}

}  // namespace bokgi
