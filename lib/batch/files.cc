#include "bokgi/files.h"

#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "batch/batch.h"
#include "batch/record_file.h"
#include "record/canonical.h"

namespace bokgi {
namespace {

void ReadAll(Batch batch, const std::function<void(Record&)>& on_game) {
  batch.jobs = 1;
  batch.referees = false;
  RunBatch<int>(
      batch,
      [&](Entry& entry, const Verdict& /*verdict*/, int /*unused*/) { on_game(entry.record); },
      [](int /*unused*/) {});
}

Collection Collect(Batch batch) {
  Collection all;
  batch.on_problem = [&](const Problem& problem) { all.problems.push_back(problem); };
  ReadAll(std::move(batch), [&](Record& record) { all.games.push_back(std::move(record)); });
  return all;
}

}  // namespace

Collection Load(const std::filesystem::path& path, const ReadOptions& options) {
  return Collect({.paths = {path}, .read = options});
}

Collection Parse(std::string_view content, const ReadOptions& options) {
  return Collect({.inline_inputs = {{"", std::string(content)}}, .read = options});
}

void ForEachGame(const std::filesystem::path& path,
                 const std::function<void(const Record&)>& on_game,
                 const std::function<void(const Problem&)>& on_problem,
                 const ReadOptions& options) {
  ReadAll({.paths = {path}, .read = options, .on_problem = on_problem}, on_game);
}

std::vector<Problem> Save(const std::filesystem::path& path, std::span<const Record> games,
                          const WriteOptions& options) {
  OutputFile output(path);
  RecordFile file(output, options);
  Losses losses;
  for (Record record : games) {
    if (const MaybeFault fault = MakeCanonical(record)) throw Error(fault->message);
    RequireUtf8(record);
    file.Add(record, losses);
  }
  file.Finish(losses);
  output.Commit();
  return ProblemsOf(losses, file.format(), path);
}

std::vector<Problem> Save(const std::filesystem::path& path, const Record& game,
                          const WriteOptions& options) {
  return Save(path, std::span(&game, 1), options);
}

}  // namespace bokgi
