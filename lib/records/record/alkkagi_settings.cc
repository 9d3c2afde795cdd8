#include "records/record/alkkagi_settings.h"

#include <algorithm>
#include <utility>

#include "core/base/numbers.h"
#include "games/alkkagi/launch.h"
#include "records/record/board_setup.h"

namespace bokgi {
namespace {

struct Constant {
  std::string_view key;
  std::string_view korean;  // with its particle
  alkkagi::Range range;
};

MaybeProblem CheckRange(double value, const Constant& constant) {
  if (value >= constant.range.least && value <= constant.range.most) return std::nullopt;
  return BadSetup({fmt::format("{} is from {} to {}, not {}", constant.key, constant.range.least,
                               constant.range.most, value),
                   fmt::format("{} {}에서 {} 사이여야 합니다(지금은 {})", constant.korean,
                               constant.range.least, constant.range.most, value)},
                  std::string(constant.key));
}

MaybeProblem CheckConstants(const Record& record) {
  using alkkagi::ToUnits;
  MaybeProblem problem;
  const auto check = [&](bool is_stated, std::int64_t value, const Constant& constant) {
    if (is_stated && !problem) problem = CheckRange(ToUnits(value), constant);
  };
  check(record.has_friction(), record.friction(), {"friction", "마찰은", alkkagi::kFrictions});
  check(record.has_drag(), record.drag(), {"drag", "항력은", alkkagi::kDrags});
  check(record.has_restitution(), record.restitution(),
        {"restitution", "반발 계수는", alkkagi::kRestitutions});
  check(record.has_radius(), record.radius(), {"radius", "반지름은", {0.1, 2}});
  check(record.has_max_speed(), record.max_speed(), {"max-speed", "최고 속력은", {2, 500}});
  if (problem || !record.has_drag() || !record.has_friction()) return problem;
  return BadSetup(Say("stones slow by friction or by drag, so give only one of the two",
                      "알은 마찰이나 항력 가운데 하나로 느려집니다. 둘 중 하나만 적어 주세요"),
                  "drag");
}

MaybeProblem ReadSurface(const Record& record, alkkagi::Surface& surface) {
  if (record.physics_version() > alkkagi::kPhysicsVersion) {
    return GameProblem{Code::kUnsupported,
                       Say("this game uses version {} of the physics, which needs a newer bokgi",
                           "물리 모형 {}판을 쓰는 대국입니다. 더 새로운 bokgi가 필요합니다",
                           record.physics_version()),
                       "physics-version"};
  }
  if (MaybeProblem problem = CheckConstants(record)) return problem;
  if (record.has_friction()) surface.friction = alkkagi::ToUnits(record.friction());
  if (record.has_restitution()) surface.restitution = alkkagi::ToUnits(record.restitution());
  if (record.has_radius()) surface.diameter = 2 * record.radius();
  surface.drag = alkkagi::ToUnits(record.drag());
  surface.max_speed = MaxSpeedOf(record);
  return std::nullopt;
}

MaybeProblem ReadSetup(const v1::Setup& setup, alkkagi::Layout& layout) {
  BySide<int> last;
  for (const v1::Piece& piece : setup.pieces()) {
    const Side side = OwnerOf(piece);
    if (piece.number() > kHighestStoneNumber) {
      return BadSetup(Say("a stone's number is from 1 to 99, not {}",
                          "알 번호는 1에서 99 사이여야 합니다(지금은 {})", piece.number()));
    }
    last[side] = piece.number() != 0 ? static_cast<int>(piece.number()) : last[side] + 1;
    layout.push_back({{side, last[side]}, {piece.x(), piece.y()}});
  }
  return std::nullopt;
}

std::optional<Message> WhyNotOnBoard(const alkkagi::Layout& layout) {
  for (const alkkagi::RestingStone& stone : layout) {
    if (alkkagi::OnBoard(stone.at)) continue;
    return Say("{} at {} is off the board, which runs from 0 to 19.6",
               "{}의 자리({})가 판 밖입니다. 판은 0부터 19.6까지입니다", stone.id,
               ToText(stone.at));
  }
  return std::nullopt;
}

std::optional<Message> WhyNotCountable(const alkkagi::Layout& layout) {
  const BySide<int> count = alkkagi::Count(layout);
  for (const Side side : {Side::kBlack, Side::kWhite}) {
    if (count[side] >= 1 && count[side] <= alkkagi::kMaxStonesASide) continue;
    return Say("a setup has 1 to {0} stones a side, and {1} has {2}",
               "배치는 한 편에 1개에서 {0}개까지인데 {1}은 {2}개입니다", alkkagi::kMaxStonesASide,
               side, count[side]);
  }
  for (const alkkagi::RestingStone& stone : layout) {
    if (stone.id.number >= 1 && std::cmp_less_equal(stone.id.number, kHighestStoneNumber) &&
        std::ranges::count(layout, stone.id, &alkkagi::RestingStone::id) == 1)
      continue;
    return Say("{} needs a number of its own, from 1 to 99",
               "{} 알에는 1에서 99 사이의 겹치지 않는 번호가 있어야 합니다", stone.id);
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
  settings.has_own_launcher = settings.watched && record.has_max_speed();
  if (MaybeProblem problem = ReadSurface(record, settings.surface)) return problem;
  if (!record.has_setup()) settings.opening = alkkagi::Formation(static_cast<int>(stones));
  if (MaybeProblem problem = ReadSetup(record.setup(), settings.opening)) return problem;
  // The formations are known to be sound with the usual stones.
  if (!record.has_setup() && !record.has_radius()) return std::nullopt;
  std::optional<Message> wrong = WhyNotAStart(settings.opening, settings);
  return wrong ? MaybeProblem(BadSetup(std::move(*wrong))) : std::nullopt;
}

std::optional<Message> WhyOverlapping(const alkkagi::Layout& stones,
                                      const AlkkagiSettings& settings) {
  // Resting places are rounded, so a position taken from a replay can overlap a little. Other
  // programs, and people with rulers, are less exact still.
  constexpr std::int64_t kRoundingOverlap = 2;
  constexpr std::int64_t kWatchedOverlap = 50'000;
  const std::int64_t nearest = settings.surface.diameter - (settings.watched ? kWatchedOverlap : 0);
  const auto pair =
      alkkagi::FindOverlap(stones, nearest - (settings.watched ? 0 : kRoundingOverlap));
  if (!pair) return std::nullopt;
  return Say("{} and {} overlap; centres must be at least {} apart",
             "{}, {} 두 알이 겹칩니다. 중심 사이가 {} 이상이어야 합니다", pair->first, pair->second,
             FormatMillionths(nearest));
}

std::optional<Message> WhyNotAStart(const alkkagi::Layout& stones,
                                    const AlkkagiSettings& settings) {
  if (std::optional<Message> wrong = WhyNotOnBoard(stones)) return wrong;
  if (std::optional<Message> wrong = WhyNotCountable(stones)) return wrong;
  return WhyOverlapping(stones, settings);
}

double MaxSpeedOf(const Record& record) {
  return record.max_speed() > 0 ? alkkagi::ToUnits(record.max_speed()) : alkkagi::kMaxSpeed;
}

std::optional<alkkagi::Fixed> VelocityOf(const v1::Shot& shot, double max_speed) {
  const alkkagi::Fixed given{shot.x(), shot.y()};
  if (shot.launch() == v1::LAUNCH_PULL) return alkkagi::VelocityOf(given, max_speed);
  if (shot.launch() == v1::LAUNCH_VELOCITY) return given;
  return std::nullopt;
}

void SetLaunch(v1::Shot& shot, v1::Launch launch, alkkagi::Fixed value) {
  shot.set_launch(launch);
  shot.set_x(value.x);
  shot.set_y(value.y);
}

void StateOutcome(v1::Shot& shot, const alkkagi::Layout& before, const alkkagi::Layout& after) {
  shot.set_states_fell(true);
  shot.set_states_rest(true);
  for (const alkkagi::RestingStone& stone : before) {
    if (!alkkagi::IndexOf(after, stone.id)) shot.add_fell(CodeOf(stone.id));
  }
  for (const alkkagi::RestingStone& stone : after) {
    if (std::ranges::count(before, stone) == 0) AddPlace(*shot.mutable_rest(), stone);
  }
}

void AddPlace(Repeated<v1::Rest>& places, const alkkagi::RestingStone& stone) {
  v1::Rest& place = *places.Add();
  place.set_stone(CodeOf(stone.id));
  place.set_x(stone.at.x);
  place.set_y(stone.at.y);
}

}  // namespace bokgi
