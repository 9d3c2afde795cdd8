#include "bokgi/convert.h"

#include <cstddef>
#include <set>
#include <utility>

#include "base/strings.h"
#include "batch/batch.h"
#include "batch/output_set.h"
#include "batch/record_file.h"
#include "batch/selection.h"
#include "record/symmetry.h"

namespace bokgi {
namespace {

// The games of one task that were selected, as bytes or else whole.
struct Chosen {
  EncodedGames encoded;
  std::vector<std::pair<std::int64_t, Record>> whole;
  std::vector<Fingerprint> fingerprints;  // if repeats are to be dropped
};

// Calls `keep` on any thread with each game that is selected, and then `deliver` in order with the
// index of each that is no repeat.
template <typename Keep, typename Deliver>
Converted ForEachSelected(const Inputs& inputs, const Selection& selection, Keep keep,
                          Deliver deliver) {
  const Batch batch = BatchOf(inputs);
  const GameFilter filter(selection);
  std::set<Fingerprint> seen;
  Converted converted;
  const auto take = [&](Entry& entry, const Verdict& verdict, Chosen& chosen) {
    if (!filter.Accepts(entry, verdict)) return;
    if (selection.normalize) Transform(StandardOrientationOf(entry.record), entry.record);
    if (selection.unique) chosen.fingerprints.push_back(FingerprintOf(entry.record));
    keep(entry, verdict, chosen);
  };
  const auto deliver_new = [&](Chosen& chosen) {
    for (std::size_t i = 0; i < chosen.encoded.games.size() + chosen.whole.size(); ++i) {
      const Fingerprint fingerprint = selection.unique ? chosen.fingerprints[i] : Fingerprint{};
      if (fingerprint == Fingerprint{} || seen.insert(fingerprint).second) {
        deliver(chosen, i);
      } else {
        ++converted.repeats;
      }
    }
  };
  converted.read = RequireGames(batch, RunBatch<Chosen>(batch, take, deliver_new));
  return converted;
}

Written WrittenBy(std::int64_t games, const Losses& losses, const Format& format,
                  const std::filesystem::path& path) {
  Written written = {games, ProblemsOf(losses, format, path)};
  for (Problem& problem : written.problems) {
    if (games == 0) problem.code = Code::kUnsupported;
  }
  return written;
}

Converted ConvertToOneFile(const Inputs& inputs, const Selection& selection,
                           const std::filesystem::path& path, const WriteOptions& options,
                           OutputSet& outputs) {
  FileSink& sink = outputs.Open(path);
  RecordFile file(sink, options);
  Losses losses;
  Converted converted = ForEachSelected(
      inputs, selection,
      [&](const Entry& entry, const Verdict& verdict, Chosen& chosen) {
        file.Encode(entry.record, verdict, chosen.encoded);
      },
      [&](const Chosen& chosen, std::size_t index) { file.Append(chosen.encoded, index, losses); });
  // An older file is worth more than an empty one, unless none is just what was selected.
  if (file.games() > 0 || (converted.read.errors == 0 && !losses.Summary())) {
    file.Finish(losses);
  } else {
    outputs.Discard(sink);
  }
  converted.written = WrittenBy(file.games(), losses, file.format(), path);
  return converted;
}

Converted ConvertToFileEach(const Inputs& inputs, const Selection& selection,
                            const std::filesystem::path& pattern, const WriteOptions& options,
                            OutputSet& outputs) {
  const Format& format = FormatToWrite(options.format, pattern);
  Losses losses;
  std::int64_t games = 0;
  Converted converted = Select(inputs, selection, [&](std::int64_t number, const Record& record) {
    FileSink& sink = outputs.OpenNextOfMany(FillIn(pattern, "{index}", number));
    RecordFile file(sink, options);
    file.Add(record, losses);
    games += file.games();
    if (file.games() > 0) {
      file.Finish(losses, /*waits_for_disk=*/false);
    } else {
      outputs.Discard(sink);
    }
  });
  converted.written = WrittenBy(games, losses, format, pattern);
  return converted;
}

}  // namespace

Converted Select(const Inputs& inputs, const Selection& selection,
                 const std::function<void(std::int64_t, Record)>& on_game) {
  return ForEachSelected(
      inputs, selection,
      [](const Entry& entry, const Verdict& /*verdict*/, Chosen& chosen) {
        chosen.whole.emplace_back(entry.number, entry.record);
      },
      [&](Chosen& chosen, std::size_t index) {
        on_game(chosen.whole[index].first, std::move(chosen.whole[index].second));
      });
}

Converted Convert(Inputs inputs, const Selection& selection, const std::filesystem::path& path,
                  const WriteOptions& options, OutputFiles& outputs) {
  outputs.Guard(inputs);
  return Contains(path.native(), "{index}")
             ? ConvertToFileEach(inputs, selection, path, options, SetOf(outputs))
             : ConvertToOneFile(inputs, selection, path, options, SetOf(outputs));
}

Converted Recover(Inputs log, const std::filesystem::path& path, const WriteOptions& options,
                  OutputFiles& outputs) {
  outputs.Guard(log);
  // By name, since the damage may be just what the format would be detected by.
  log.read.format = kLogFormat.name;
  Batch batch = BatchOf(log);
  batch.referees = false;
  FileSink& sink = SetOf(outputs).Open(path);
  RecordFile file(sink, options);
  Losses losses;
  const Totals read = RunBatch<EncodedGames>(
      batch,
      [&](const Entry& entry, const Verdict& /*verdict*/, EncodedGames& games) {
        file.Encode(entry.record, games);
      },
      [&](const EncodedGames& games) { file.Append(games, losses); });
  if (file.games() > 0) {
    file.Finish(losses);
  } else {
    SetOf(outputs).Discard(sink);
  }
  return {.read = read, .written = {file.games(), ProblemsOf(losses, file.format(), path)}};
}

}  // namespace bokgi
