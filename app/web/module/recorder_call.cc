// The package's Recorder.

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "app/web/module/calls.h"
#include "bokgi/bokgi.h"

namespace bokgi::web {
namespace {

// Each is refereed, so that its problems are noted.
std::vector<Record> GamesOf(PackageCall& call) {
  const operations::JobCall job = call.Job();
  Inputs inputs = InputsWith(job.inputs, job.settings, job.spelling);
  ValidateAll(inputs, {.checks_physics = false});
  inputs.on_problem = nullptr;
  std::vector<Record> games;
  ReadAll(inputs, [&](std::int64_t /*number*/, Record game) { games.push_back(std::move(game)); });
  return games;
}

Record NewGame(PackageCall& call) {
  Record header = NewRecord(GameNamed(call.parcel().Text("game")));
  for (const JsonValue& key : call.parcel()["keys"].items) {
    if (const std::optional<Message> warning =
            SetKey(header, key.items.at(0).text, key.items.at(1).text))
      call.Note({Code::kAssumed, *warning});
  }
  return header;
}

// Returns false if it is refused. What was said of the game so far is not said again.
bool PlayOn(Recorder& recorder, PackageCall& call) {
  call.ForgetProblems();
  const int step = recorder.step().number;
  if (const std::optional<Problem> refused = recorder.Play(call.parcel().Text("play"))) {
    call.Note(*refused);
    return false;
  }
  for (const Problem& problem : Validate(recorder.record())) {
    if (problem.step > step && !IsError(problem.code)) call.Note(problem);
  }
  return true;
}

}  // namespace

// The game travels with each call, so that JavaScript has nothing to free.
BoardReply RunRecorder(PackageCall call) {
  std::vector<Record> games =
      call.parcel().Has("keys") ? std::vector{NewGame(call)} : GamesOf(call);
  const auto is_in_main_line = [](const Problem& it) {
    return IsError(it.code) && it.variation == 0;
  };
  if (games.empty()) return call.Reply({});
  if (!call.parcel().Has("keys") && std::ranges::any_of(Validate(games.back()), is_in_main_line))
    return call.Reply({});
  Recorder recorder(std::move(games.back()));
  if (call.parcel().Has("play") && !PlayOn(recorder, call)) return call.Reply({});
  return call.Reply({{"text", ToText(recorder.record())},
                     {"json", StepAsJson(recorder.step(), /*with_paths=*/true)}});
}

}  // namespace bokgi::web
