#include "app/operations/call.h"

#include <cctype>
#include <memory>

#include "batch/batch.h"
#include "games/heartbeat.h"

namespace bokgi::operations {
namespace {

std::string SpeltIn(Spelling spelling, std::string_view name) {
  std::string spelt;
  for (std::size_t i = 0; i < name.size(); ++i) {
    if (name[i] != '-') {
      spelt += name[i];
    } else if (spelling == Spelling::kSnakeCase) {
      spelt += '_';
    } else if (i + 1 < name.size()) {
      spelt += static_cast<char>(std::toupper(static_cast<unsigned char>(name[++i])));
    }
  }
  return spelt;
}

void SetAll(const Options& options, const Settings& settings, Spelling spelling) {
  for (const auto& [name, value] : settings) {
    const Option* option = options.Find(name);
    const bool has_keyword = option != nullptr && !option->keyword.empty();
    options.Set(name, value, SpeltIn(spelling, has_keyword ? option->keyword : name));
  }
}

class Program final : public Caller {
 public:
  Program(const JobCall& call, JobAnswer& answer)
      : Caller(call.caller), call_(call), answer_(answer) {}

  // The bytes of an open file come with its name.
  OutputFiles& OpenOutputs(bool force) override {
    OutputFiles& outputs = Caller::OpenOutputs(force);
    for (const Content& file : call_.inputs.contents) outputs.Protect(file.name);
    return outputs;
  }

  Sink* Result(std::string_view form) override {
    const auto found = answer_.results.find(form);
    return found == answer_.results.end() ? nullptr : &found->second;
  }

  void Report(const Problem& problem) override {
    if (call_.inputs.on_problem) call_.inputs.on_problem(problem);
  }

  bool Count(const Problem& problem) override {
    answer_.counted.push_back(problem);
    return true;
  }

  OnProgress progress() override { return call_.inputs.on_progress; }

  std::string Spelt(std::string_view option) const override {
    return SpeltIn(call_.spelling, option);
  }

 private:
  const JobCall& call_;
  JobAnswer& answer_;
};

}  // namespace

Inputs InputsWith(Inputs inputs, const Settings& settings, Spelling spelling) {
  InputOptions input;
  Options options;
  input.Declare(options);
  input.StartFrom(std::move(inputs));
  SetAll(options, settings, spelling);
  return input.Settled();
}

JobAnswer RunCall(const Operation& operation, const JobCall& call) {
  const std::unique_ptr<Job> job = operation.make();
  Options options;
  job->Declare(options);
  job->input().StartFrom(call.inputs);
  SetAll(options, call.settings, call.spelling);

  JobAnswer answer;
  for (const std::string& form : call.wanted) answer.results[form];
  Program program(call, answer);
  // One long search has no games to count, and must still be heard from.
  const Heartbeat heartbeat([&] { ReportProgress(call.inputs.on_progress, {}); });
  job->Run(program);
  return answer;
}

}  // namespace bokgi::operations
