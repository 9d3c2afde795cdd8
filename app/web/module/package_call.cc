#include <algorithm>
#include <filesystem>
#include <set>
#include <utility>

#include "app/service/request.h"
#include "app/web/module/calls.h"
#include "bokgi/outputs.h"
#include "core/io/input.h"
#include "records/describe/step_json.h"

namespace bokgi::web {
namespace {

namespace fs = std::filesystem;

// A job reads and writes files here as it would on a disk. All of it is in the module's memory.
class WorkingFolder {
 public:
  explicit WorkingFolder(std::span<const Content> files) {
    fs::create_directory(kPath);
    fs::current_path(kPath);
    OutputFiles outputs;
    for (const Content& file : files) {
      outputs.Open(file.name).Write(file.bytes);
      given_.insert(file.name);
    }
    outputs.Commit();
  }
  WorkingFolder(const WorkingFolder&) = delete;
  WorkingFolder& operator=(const WorkingFolder&) = delete;
  ~WorkingFolder() {
    std::error_code ignored;
    fs::current_path("/", ignored);
    fs::remove_all(kPath, ignored);
  }

  void AddWrittenTo(std::vector<Content>& files) const {
    for (const fs::directory_entry& file : fs::recursive_directory_iterator(kPath)) {
      const std::string name = file.path().lexically_relative(kPath).string();
      if (!file.is_regular_file() || given_.contains(name)) continue;
      files.push_back({"file:" + name, std::string(Input::OfFile(file).Peek(file.file_size()))});
    }
  }

 private:
  static constexpr const char* kPath = "/job";

  std::set<std::string> given_;
};

std::size_t CountInputs(const service::Parcel& parcel) {
  return std::min<std::size_t>(parcel.Number("inputs"), parcel.files().size());
}

}  // namespace

PackageCall::PackageCall(const BoardRequest& request)
    : parcel_(request.body), language_(service::Request(request).language()) {}

operations::JobCall PackageCall::Job() {
  const std::span<const Content> games = std::span(parcel_.files()).first(CountInputs(parcel_));
  operations::JobCall job = {.inputs = {.contents = {games.begin(), games.end()}, .jobs = 1},
                             .caller = {language_, parcel_.Has("language")},
                             .spelling = operations::Spelling::kCamelCase};
  job.inputs.on_problem = [this](const Problem& problem) { Note(problem); };
  for (const JsonValue& it : parcel_["settings"].items)
    job.settings.emplace_back(it.items.at(0).text, it.items.at(1).text);
  for (const JsonValue& it : parcel_["wanted"].items) job.wanted.push_back(it.text);
  return job;
}

std::string PackageCall::AsJson(std::span<const Problem> problems) const {
  std::string text;
  JsonWriter json(text);
  json.Array([&] {
    for (const Problem& problem : problems) WriteProblem(json, problem, language_);
  });
  return text;
}

BoardReply PackageCall::Reply(std::vector<Content> files) const {
  files.push_back({"problems", AsJson(problems_)});
  return service::FileReply(service::Packed(files));
}

BoardReply RunOperation(const operations::Operation& operation, PackageCall call) {
  const WorkingFolder folder(std::span(call.parcel().files()).subspan(CountInputs(call.parcel())));
  for (const JsonValue& name : call.parcel()["folders"].items) fs::create_directories(name.text);
  const operations::JobAnswer answer = RunCall(operation, call.Job());
  std::vector<Content> files = {{"counted", call.AsJson(answer.counted)}};
  for (const auto& [form, sink] : answer.results) files.push_back({form, sink.text()});
  folder.AddWrittenTo(files);
  return call.Reply(std::move(files));
}

}  // namespace bokgi::web
