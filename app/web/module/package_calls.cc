#include <algorithm>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "app/web/module/calls.h"
#include "bokgi/bokgi.h"
#include "core/base/json.h"
#include "core/base/message.h"
#include "records/describe/step_json.h"

namespace bokgi::web {
namespace {

ReadOptions ReadOptionsIn(const board::Parcel& options) {
  ReadOptions read = {.format = options.Text("from"), .encoding = options.Text("encoding")};
  if (options.Has("game")) read.game = GameNamed(options.Text("game"));
  if (options.Has("rule")) read.rule = RuleNamed(options.Text("rule"));
  if (options.Has("size")) read.size = options.Number("size");
  return read;
}

bool IsOn(const board::Parcel& options, std::string_view name) {
  return options[name].text == "true";
}

bool ChecksPhysics(const board::Parcel& options) { return options["checkPhysics"].text != "false"; }

BoardReply ValidateCall(PackageCall& call) {
  StringSink json;
  ValidateAllAsJson(call.inputs(), call.language(), json,
                    {.checks_physics = ChecksPhysics(call.options())});
  return call.Reply({{"json", json.text()}});
}

BoardReply ReplayCall(PackageCall& call) {
  const board::Parcel& options = call.options();
  StringSink lines;
  NarrateAll(call.inputs(), options.Has("variation") ? options.Number("variation") : 0,
             {.as_json = true, .with_paths = IsOn(options, "paths")}, lines);
  return call.Reply({{"lines", lines.text()}});
}

BoardReply ConvertCall(PackageCall& call) {
  const std::vector<Record> games = call.Games();
  if (games.empty()) return call.Reply({});
  Serialized file =
      Serialize(games, {.format = call.options().Text("to"), .language = call.language()});
  for (const Problem& problem : file.written.problems) call.Note(problem);
  if (file.written.games == 0) return call.Reply({});
  std::vector<Content> files = {{"file", std::move(file.bytes)}};
  for (auto& [extension, bytes] : file.companions) files.push_back({extension, std::move(bytes)});
  return call.Reply(std::move(files));
}

BoardReply ScoreCall(PackageCall& call) {
  const board::Parcel& options = call.options();
  RankingOptions ranking = {.is_knockout = IsOn(options, "knockout")};
  if (options.Has("points")) ranking.points = PointScaleNamed(options.Text("points"));
  if (options.Has("tiebreaks")) {
    std::vector<Tiebreak>& tiebreaks = ranking.tiebreaks.emplace();
    for (const JsonValue& name : options["tiebreaks"].items)
      tiebreaks.push_back(TiebreakNamed(name.text));
  }
  const Scores scores =
      Score(call.inputs(), {.ranking = ranking, .checks_physics = ChecksPhysics(options)});
  return call.Reply({{"json", ScoresAsJson(scores, call.language())}});
}

BoardReply CalibrateCall(PackageCall& call) {
  const Calibration calibration = Calibrate(call.inputs());
  return call.Reply({{"json", CalibrationAsJson(calibration)}});
}

Record NewGame(PackageCall& call) {
  Record header = NewRecord(GameNamed(call.options().Text("game")));
  for (const JsonValue& key : call.options()["keys"].items) {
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
  if (const std::optional<Problem> refused = recorder.Play(call.options().Text("play"))) {
    call.Note(*refused);
    return false;
  }
  for (const Problem& problem : Validate(recorder.record())) {
    if (problem.step > step && !IsError(problem.code)) call.Note(problem);
  }
  return true;
}

// The game travels with each call, so that JavaScript has nothing to free.
BoardReply RecordCall(PackageCall& call) {
  std::vector<Record> games =
      call.options().Has("keys") ? std::vector{NewGame(call)} : call.Games();
  const auto is_in_main_line = [](const Problem& it) {
    return IsError(it.code) && it.variation == 0;
  };
  if (games.empty()) return call.Reply({});
  if (!call.options().Has("keys") && std::ranges::any_of(Validate(games.back()), is_in_main_line))
    return call.Reply({});
  Recorder recorder(std::move(games.back()));
  if (call.options().Has("play") && !PlayOn(recorder, call)) return call.Reply({});
  return call.Reply({{"text", ToText(recorder.record())},
                     {"json", StepAsJson(recorder.step(), /*with_paths=*/true)}});
}

}  // namespace

PackageCall::PackageCall(const BoardRequest& request)
    : parcel_(request.body), language_(board::Request(request).language()) {}

Inputs PackageCall::inputs() {
  return {.contents = parcel_.files(),
          .read = ReadOptionsIn(parcel_),
          .jobs = 1,
          .on_problem = [this](const Problem& problem) { Note(problem); }};
}

std::vector<Record> PackageCall::Games(IndexRange index) {
  Inputs wanted = inputs();
  wanted.index = index;
  ValidateAll(wanted, {.checks_physics = false});
  wanted.on_problem = nullptr;
  std::vector<Record> games;
  ReadAll(wanted, [&](std::int64_t /*number*/, Record game) { games.push_back(std::move(game)); });
  return games;
}

void PackageCall::Note(const Problem& problem) { problems_.push_back(problem); }

BoardReply PackageCall::Reply(std::vector<Content> files) const {
  JsonWriter json(files.emplace_back("problems").bytes);
  json.Array([&] {
    for (const Problem& problem : problems_) WriteProblem(json, problem, language_);
  });
  return board::FileReply(board::Packed(files));
}

std::optional<BoardReply> AnswerForPackage(const BoardRequest& request) {
  static const std::map<std::string_view, BoardReply (*)(PackageCall&)> kCalls = {
      {"validate", ValidateCall}, {"replay", ReplayCall},       {"convert", ConvertCall},
      {"score", ScoreCall},       {"calibrate", CalibrateCall}, {"record", RecordCall}};
  const auto found = kCalls.find(request.route);
  if (found == kCalls.end()) return std::nullopt;
  PackageCall call(request);
  return found->second(call);
}

}  // namespace bokgi::web
