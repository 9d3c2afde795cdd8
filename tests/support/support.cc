#include "tests/support/support.h"

#include <google/protobuf/util/json_util.h>
#include <hwy/targets.h>

#include <cstdlib>
#include <fstream>
#include <sstream>

#include "records/record/line.h"

namespace bokgi::test {

void InEveryInstructionSet(const std::function<void()>& test) {
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    SCOPED_TRACE(hwy::TargetName(target));
    hwy::SetSupportedTargetsForTest(target);
    test();
  }
  hwy::SetSupportedTargetsForTest(0);
}

Record GameIn(std::string_view content, const ReadOptions& options) {
  const Collection found = Parse(content, options);
  if (found.games.size() == 1) return found.games[0];
  throw std::runtime_error(
      fmt::format("{} games in: {}\n{}", found.games.size(), content, Joined(found.problems)));
}

Step LastStep(std::string_view content) {
  const std::vector<Step> steps = Replay(GameIn(content));
  return steps.at(steps.size() - 1);
}

std::vector<std::string> ProblemsIn(std::string_view content, const ReadOptions& options) {
  Collection found = Parse(content, options);
  for (const Record& game : found.games)
    std::ranges::copy(Validate(game), std::back_inserter(found.problems));
  std::vector<std::string> names;
  names.reserve(found.problems.size());
  for (const Problem& problem : found.problems)
    names.push_back(fmt::format("{}@{}", ToString(problem.code), problem.step));
  return names;
}

std::string OutcomeOf(std::string_view content) {
  const std::optional<Result> result = LastStep(content).result;
  if (!result) return "";
  return fmt::format("{} {}", result->winner ? ToString(*result->winner) : "draw",
                     ToString(result->reason));
}

std::string MovesOf(const Record& record) {
  std::vector<Point> points;
  for (LineCursor cursor(record); !cursor.done();) {
    if (const Event event = cursor.Next(); event.action == Action::kMove)
      points.push_back(event.point);
  }
  return Joined(points);
}

std::string ReadFile(const fs::path& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  std::ostringstream content;
  content << file.rdbuf();
  return content.str();
}

fs::path SourcePath(std::string_view relative) { return fs::path(BOKGI_SOURCE_DIR) / relative; }

google::protobuf::Struct ParseJson(std::string_view text) {
  google::protobuf::Struct object;
  if (!google::protobuf::util::JsonStringToMessage(std::string(text), &object).ok()) {
    throw std::runtime_error(fmt::format("not JSON: {}", text));
  }
  return object;
}

Scratch::Scratch() {
  std::string name = (fs::temp_directory_path() / "bokgi-test-XXXXXX").string();
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("no scratch folder");
  path_ = name;
}

Scratch::~Scratch() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

fs::path Scratch::Write(std::string_view name, std::string_view content) const {
  fs::create_directories((path_ / name).parent_path());
  std::ofstream(path_ / name, std::ios::binary) << content;
  return path_ / name;
}

std::vector<Record> ThroughFile(std::string_view name, const std::vector<Record>& games) {
  const Scratch scratch;
  Save(scratch / name, games);
  return Load(scratch / name).games;
}

void Corpus::SetUp() {
  const char* root = std::getenv("BOKGI_CORPUS");  // NOLINT(concurrency-mt-unsafe)
  if (root == nullptr)
    GTEST_SKIP() << "skipped: BOKGI_CORPUS does not name a folder of real game files";
  root_ = root;
  ASSERT_TRUE(fs::is_directory(root_)) << root_;
}

}  // namespace bokgi::test
