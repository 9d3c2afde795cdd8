#include "study/calibration/log_constants.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "core/base/limits.h"
#include "core/base/message.h"
#include "core/system/folders.h"
#include "formats/source.h"
#include "games/alkkagi/plausibility.h"
#include "records/record/alkkagi_settings.h"

namespace bokgi {
namespace {

Message InWords(const alkkagi::Surface& surface) {
  const Message law = surface.has_drag() ? Say("drag {}", "항력 {}", surface.drag)
                                         : Say("friction {}", "마찰 {}", surface.friction);
  return Say("{} and restitution {}", "{}, 반발 계수 {}", law, surface.restitution);
}

std::optional<Constants> StatedBy(const Record& record) {
  AlkkagiSettings settings;
  if ((!record.has_drag() && !record.has_friction()) || ReadSettings(record, settings))
    return std::nullopt;
  return Constants{settings.surface,
                   Say("{}, which the record states", "기보에 적힌 {}", InWords(settings.surface))};
}

Constants FittedTo(const ShotSample& sample) {
  const std::optional<alkkagi::Fit> fit = sample.Fit();
  if (!fit) return {.source = sample.WhatIsNeeded()};
  if (fit->is_at_limit) {
    return {.source = Say("the best fit, {}, is at the limit of what bokgi allows",
                          "가장 잘 맞는 값({})이 bokgi가 허용하는 한계에 닿았습니다",
                          InWords(fit->surface)),
            .is_too_rough = true};
  }
  if (!IsGood(*fit))
    return {.source = Say("neither friction nor drag fits its shots well",
                          "마찰로도 항력으로도 수들이 잘 설명되지 않습니다")};
  const double leeway = alkkagi::LeewayFor(sample.shots(), fit->surface);
  return {fit->surface,
          Say("{0}, fitted to {1} shots of its log", "로그의 {1}수에 맞춘 {0}",
              InWords(fit->surface), WithCommas(std::ssize(sample.shots()))),
          leeway, alkkagi::IsTooRough(sample.shots(), fit->surface, leeway)};
}

Constants FittedTo(const Block& block) {
  ShotSample sample;
  const Block::Cursor read = block.open();
  Entry entry;
  for (int i = 0; i < block.games && !sample.is_full(); ++i) {
    entry.Clear();
    try {
      read(i, entry);
    } catch (const OverLimit&) {
      continue;  // the batch reports it
    }
    if (!entry.lost && IsWatched(entry.record) && !StatedBy(entry.record))
      sample.Add(ObservedShotsOf(entry.record));
  }
  return FittedTo(sample);
}

}  // namespace

bool IsWatched(const Record& record) {
  return GameOf(record) == Game::kAlkkagi && record.physics() == v1::PHYSICS_OBSERVED;
}

Constants ConstantsOf(const Record& record) {
  if (std::optional<Constants> stated = StatedBy(record)) return std::move(*stated);
  ShotSample sample;
  sample.Add(ObservedShotsOf(record));
  return FittedTo(sample);
}

void State(const alkkagi::Surface& surface, Record& record) {
  if (surface.has_drag()) {
    record.set_drag(alkkagi::ToMillionths(surface.drag));
  } else {
    record.set_friction(alkkagi::ToMillionths(surface.friction));
  }
  record.set_restitution(alkkagi::ToMillionths(surface.restitution));
}

bool LogConstants::CanReadAgain(const std::string& container) const {
  return batch_.held.contains(container) ||
         std::ranges::count(batch_.contents, container, &Content::name) > 0 || !IsPipe(container);
}

Constants LogConstants::For(const Entry& entry) {
  if (std::optional<Constants> stated = StatedBy(entry.record)) return std::move(*stated);
  const std::scoped_lock lock(mutex_);
  if (!by_file_.contains(*entry.file) && CanReadAgain(*entry.container))
    FitEachFileOf(*entry.container);
  if (const auto fitted = by_file_.find(*entry.file); fitted != by_file_.end())
    return fitted->second;
  const auto [fitted, is_new] = by_block_.try_emplace(entry.number - entry.index_in_block);
  if (is_new) fitted->second = FittedTo(*entry.block);
  return fitted->second;
}

Record LogConstants::StatingThem(const Entry& entry) {
  Record record = entry.record;
  const Constants constants = IsWatched(record) ? For(entry) : Constants{};
  if (constants.surface) State(*constants.surface, record);
  return record;
}

void LogConstants::FitEachFileOf(const std::string& container) {
  Batch logs = {.read = batch_.read, .jobs = 1, .games_per_task = 64, .referees = false};
  std::ranges::copy_if(batch_.contents, std::back_inserter(logs.contents),
                       [&](const Content& content) { return content.name == container; });
  if (const auto held = batch_.held.find(container); held != batch_.held.end())
    logs.contents = {held->second};
  if (logs.contents.empty()) logs.paths = {container};
  std::string file;
  ShotSample sample;
  const auto finish_file = [&] { by_file_.emplace(file, FittedTo(std::exchange(sample, {}))); };
  const auto take = [&](const Entry& entry, const Verdict& /*verdict*/) {
    if (!IsWatched(entry.record) || StatedBy(entry.record)) return;
    if (!file.empty() && file != *entry.file) finish_file();
    file = *entry.file;
    if (!sample.is_full()) sample.Add(ObservedShotsOf(entry.record));
    if (sample.is_full() && file == container)
      logs.index.last = std::min(logs.index.last, entry.number);
  };
  ForEachEntry(logs, take);
  finish_file();
}

}  // namespace bokgi
