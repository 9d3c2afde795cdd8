#include "bokgi/calibrate.h"

#include <cmath>
#include <utility>
#include <vector>

#include "batch/batch.h"
#include "core/base/json.h"
#include "core/base/message.h"
#include "study/calibration/observed_shots.h"

namespace bokgi {

namespace {

Message CautionOn(const Calibration& calibration) {
  if (calibration.is_good) return {};
  if (calibration.is_at_limit) {
    return Say(
        "# The first value is at the limit of what bokgi allows, so the true one may lie beyond.\n"
        "# Are velocities per second?\n",
        "# 첫 값이 bokgi가 허용하는 한계에 닿았습니다. 실제 값은 그 너머일 수 있습니다.\n"
        "# 속도가 초당 값인지 확인해 주세요.\n");
  }
  return Say("# That is a poor fit. Are the shots all of one engine, and velocities per second?\n",
             "# 잘 맞지 않습니다. 모두 한 엔진의 수인지, 속도가 초당 값인지 확인해 주세요.\n");
}

}  // namespace

Calibration Calibrate(const Inputs& inputs) {
  using Games = std::vector<std::vector<ShotInPlay>>;
  const Batch batch = BatchOf(inputs);
  ShotSample sample;
  const auto take = [](const Entry& entry, const Verdict& /*verdict*/, Games& games) {
    games.push_back(ObservedShotsOf(entry.record));
  };
  const auto deliver = [&](const Games& games) {
    for (const std::vector<ShotInPlay>& shots : games) sample.Add(shots);
  };
  Totals read = RequireGames(batch, RunBatch<Games>(batch, take, deliver));
  const std::optional<alkkagi::Fit> fit = sample.Fit();
  if (!fit) throw Error(Say("too few shots: {}", "수가 너무 적습니다. {}", sample.WhatIsNeeded()));
  Calibration calibration = {.restitution = fit->surface.restitution,
                             .shots = std::ssize(sample.shots()),
                             .median_error = fit->median_error,
                             .same_falls = fit->same_falls,
                             .is_good = IsGood(*fit),
                             .read = std::move(read),
                             .is_at_limit = fit->is_at_limit};
  if (fit->surface.has_drag()) {
    calibration.drag = fit->surface.drag;
  } else {
    calibration.friction = fit->surface.friction;
  }
  return calibration;
}

std::string CalibrationAsText(const Calibration& calibration, Language language) {
  const Message law = calibration.drag
                          ? Say("drag: {}", "항력: {}", *calibration.drag)
                          : Say("friction: {}", "마찰: {}", calibration.friction.value_or(0));
  const Message caution = CautionOn(calibration);
  return Say("{0}\nrestitution: {1}\n"
             "# Fitted to {2} shots. With these, the same stones fall in {3:.0f}% of them,\n"
             "# and in half of them every stone rests within {4:.2f} of its place in the log.\n{5}",
             "{0}\n반발 계수: {1}\n"
             "# {2}수에 맞춘 값입니다. 이 값으로 계산하면 그중 {3:.0f}%에서 같은 알이 떨어지고,\n"
             "# 절반에서는 모든 알이 기록된 자리의 {4:.2f}칸 안에 멈춥니다.\n{5}",
             law, calibration.restitution, WithCommas(calibration.shots),
             100 * calibration.same_falls, calibration.median_error, caution)
      .In(language);
}

std::string CalibrationAsJson(const Calibration& calibration) {
  const auto rounded = [](double value) { return std::round(1000 * value) / 1000; };
  std::string out;
  JsonWriter json(out);
  json.Object([&] {
    if (calibration.drag) json.Field("drag", calibration.drag);
    if (calibration.friction) json.Field("friction", calibration.friction);
    json.Field("restitution", calibration.restitution);
    json.Field("shots", calibration.shots);
    json.Field("same_falls", rounded(calibration.same_falls));
    json.Field("median_error", rounded(calibration.median_error));
    json.Field("good", calibration.is_good);
    json.Field("at_limit", calibration.is_at_limit);
  });
  return out + '\n';
}

}  // namespace bokgi
