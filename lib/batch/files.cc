#include "bokgi/files.h"

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "batch/batch.h"

namespace bokgi {
namespace {

void ReadEach(Batch batch, const std::function<void(Record&)>& on_game) {
  batch.jobs = 1;
  batch.referees = false;
  ForEachEntry(batch, [&](Entry& entry, const Verdict& /*verdict*/) { on_game(entry.record); });
}

Collection Collect(Batch batch) {
  Collection all;
  batch.on_problem = [&](const Problem& problem) { all.problems.push_back(problem); };
  ReadEach(std::move(batch), [&](Record& record) { all.games.push_back(std::move(record)); });
  return all;
}

}  // namespace

Collection Load(const std::filesystem::path& path, const ReadOptions& options) {
  return Collect({.paths = {path}, .read = options});
}

Collection Parse(std::string_view content, const ReadOptions& options) {
  return Collect({.contents = {{"", std::string(content)}}, .read = options});
}

void ForEachGame(const std::filesystem::path& path,
                 const std::function<void(const Record&)>& on_game,
                 const std::function<void(const Problem&)>& on_problem,
                 const ReadOptions& options) {
  ReadEach({.paths = {path}, .read = options, .on_problem = on_problem}, on_game);
}

}  // namespace bokgi
