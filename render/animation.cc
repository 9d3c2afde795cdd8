// A game or a shot as a run of figures.
#include <algorithm>
#include <cstddef>
#include <iterator>
#include <utility>
#include <variant>
#include <vector>

#include "base/limits.h"
#include "bokgi/render.h"
#include "record/codes.h"
#include "referee/steps.h"
#include "render/figure/compose.h"
#include "render/output/encoders.h"

namespace bokgi {
namespace {

constexpr int kMotionCentiseconds = 4;
constexpr int kMoveCentiseconds = 70;
constexpr int kCallCentiseconds = 150;
constexpr int kEndCentiseconds = 300;

struct Still {
  Figure figure;
  int centiseconds;
};

// The shot as it stands at one instant. A stone that has fallen is gone.
AlkkagiStep Frozen(const AlkkagiStep& shot, double seconds) {
  AlkkagiStep frozen{
      .stones = shot.before, .set = shot.set, .sets = shot.sets, .radius = shot.radius};
  for (const Path& path : shot.paths) {
    const auto stone = std::ranges::find(frozen.stones, path.stone, &Stone::id);
    stone->at = alkkagi::PositionAt(path, {.friction = shot.friction, .drag = shot.drag}, seconds);
    if (seconds < path.waypoints.front().seconds) continue;
    const bool has_fallen = path.falls && seconds >= path.waypoints.back().seconds;
    Path& so_far = frozen.paths.emplace_back(Path{path.stone, path.waypoints, has_fallen});
    std::erase_if(so_far.waypoints, [&](const Waypoint& it) { return it.seconds > seconds; });
    so_far.waypoints.push_back({seconds, stone->at.value_or(Vector{})});
    if (has_fallen) frozen.stones.erase(stone);
  }
  std::ranges::copy_if(shot.contacts, std::back_inserter(frozen.contacts),
                       [&](const Contact& contact) { return contact.seconds <= seconds; });
  return frozen;
}

class Storyboard {
 public:
  Storyboard(const Record& record, const FigureOptions& options)
      : record_(record), options_(options), last_(figure::FindMoment(record, options)) {
    options_.preview.clear();
    options_.pull = false;
    options_.marks.clear();
    ForEachStep(record, options.variation, Detail::kPaths, [&](const Referee& referee, auto notes) {
      const bool is_one_shot = options.step && referee.alkkagi() != nullptr;
      if (!is_one_shot || referee.step() == last_.step.number)
        Add({DescribeStep(referee, notes), referee});
      return referee.step() < last_.step.number;
    });
    stills_.back() = {figure::Compose({record, last_, options}), kEndCentiseconds};
    KeepOneLayout();
  }

  const std::vector<Still>& stills() const { return stills_; }

 private:
  void Add(const figure::Moment& moment) {
    const auto* shot = std::get_if<AlkkagiStep>(&moment.step.board);
    if (shot != nullptr && !shot->paths.empty()) AddMotion(moment, *shot);
    Add(moment, options_,
        shot != nullptr && !shot->calls.empty() ? kCallCentiseconds : kMoveCentiseconds);
  }

  void AddMotion(figure::Moment moment, const AlkkagiStep& shot) {
    moment.step.next = moment.step.side;
    moment.step.result.reset();
    moment.step.marks.clear();
    moment.step.board = AlkkagiStep{.stones = shot.before,
                                    .before = shot.before,
                                    .stone = shot.stone,
                                    .velocity = shot.velocity,
                                    .radius = shot.radius};
    FigureOptions aiming = options_;
    aiming.pull = true;
    Add(moment, aiming, kMoveCentiseconds);
    for (int time = kMotionCentiseconds; time < 100 * shot.seconds; time += kMotionCentiseconds) {
      moment.step.board = Frozen(shot, time / 100.0);
      Add(moment, options_, kMotionCentiseconds);
    }
  }

  void Add(const figure::Moment& moment, const FigureOptions& options, int centiseconds) {
    if (stills_.size() == limits::kFrames) {
      throw Error(Say("an animation has at most {} frames [limit]",
                      "움직이는 그림은 {}장면까지입니다 [limit]", limits::kFrames),
                  Remedy::kOneStep);
    }
    stills_.push_back({figure::Compose({record_, moment, options}), centiseconds});
  }

  // Nothing may jump from one frame to the next.
  void KeepOneLayout() {
    const auto any = [&](auto has) { return std::ranges::any_of(stills_, has, &Still::figure); };
    const bool has_banner = any([](const Figure& it) { return it.banner.has_value(); });
    const bool has_status = any([](const Figure& it) { return it.status.has_value(); });
    const bool follows_one_shot = options_.step || !TraitsOf(record_).has_shots;
    FigureOptions framing = options_;
    if (!follows_one_shot && framing.crop == "auto") framing.crop.clear();
    const Figure frame = figure::Compose({record_, last_, framing});
    for (Still& still : stills_) {
      Figure& figure = still.figure;
      if (has_banner && !figure.banner) figure.banner = "";
      if (has_status && !figure.status) figure.status = Figure::Status{};
      figure.view = frame.view;
      figure.columns = frame.columns;
      figure.rows = frame.rows;
      for (Figure::Sign& sign : figure.signs) KeepInside(sign, frame.view);
    }
  }

  // A pull that reached beyond the board would widen its frame.
  static void KeepInside(Figure::Sign& sign, Figure::Box view) {
    if (sign.role != Figure::Role::kPull && sign.role != Figure::Role::kAim) return;
    for (int tries = 0; tries < 100 && !Contains(view, sign.to); ++tries)
      sign.to = sign.at + (sign.to - sign.at) * 0.95;
  }

  const Record& record_;
  FigureOptions options_;
  figure::Moment last_;
  std::vector<Still> stills_;
};

}  // namespace

Picture Animate(const Record& record, const FigureOptions& figure, const PictureOptions& options) {
  PictureOptions sized = options;
  if (sized.width == 0) sized.width = 560;
  if (sized.width > limits::kAnimationSide) {
    throw Error(Say("an animation is at most {} pixels wide [limit]",
                    "움직이는 그림의 너비는 {}픽셀까지입니다 [limit]", limits::kAnimationSide));
  }
  const Storyboard storyboard(record, figure);
  const std::vector<Still>& stills = storyboard.stills();
  paint::Typesetter typesetter;
  const auto frame_at = [&](std::size_t i) {
    return output::Frame{output::Rasterize(paint::Page({&stills[i].figure, 1}, sized, typesetter)),
                         stills[i].centiseconds};
  };
  // The last frame, and some of those that are held, have every colour that matters.
  std::vector<output::Raster> samples = {frame_at(stills.size() - 1).raster};
  for (std::size_t i = 0; i < stills.size() && samples.size() < 10; ++i) {
    if (i < 2 || stills[i].centiseconds == kCallCentiseconds) samples.push_back(frame_at(i).raster);
  }
  Picture picture{output::EncodeGif(samples, stills.size(), frame_at), samples[0].width,
                  samples[0].height};
  if (auto warning = typesetter.Warning()) picture.warnings.push_back(std::move(*warning));
  return picture;
}

}  // namespace bokgi
