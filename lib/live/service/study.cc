#include "live/service/study.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/json.h"
#include "base/limits.h"
#include "base/message.h"
#include "base/strings.h"
#include "bokgi/files.h"
#include "bokgi/outputs.h"
#include "bokgi/problem.h"
#include "bokgi/record.h"
#include "bokgi/replay.h"
#include "bokgi/review.h"
#include "live/live_game.h"
#include "live/service/request.h"
#include "live/service/scene.h"
#include "notation/notation.h"
#include "record/codes.h"
#include "record/line.h"
#include "referee/alkkagi_referee.h"
#include "referee/referee.h"
#include "referee/steps.h"
#include "referee/verdict.h"

namespace bokgi::board {
namespace {

Record GameIn(const Request& request) {
  Collection found = Parse(request.body(), {.format = "text"});
  if (found.games.empty())
    throw Error(found.problems.empty() ? Say("there is no game", "대국이 없습니다")
                                       : found.problems.front().message);
  return std::move(found.games.front());
}

Record RequireShort(Record line) {
  if (line.moves_size() <= limits::kReviewedEvents) return line;
  throw Error(Say("the board shows games of up to {} events [limit]",
                  "판에서는 {}수까지의 대국만 볼 수 있습니다 [limit]", limits::kReviewedEvents));
}

Record Tried(Record line, const std::string& events) {
  LiveGame game(std::move(line));
  if (const std::optional<Problem> refused = game.Play(events)) throw Error(refused->message);
  return game.record();
}

void WriteFork(JsonWriter& json, const Fork& fork) {
  json.Field("step", fork.step);
  json.Field("variation", fork.variation);
  json.Field("move", fork.first.shot != nullptr ? ToString(StoneOf(fork.first.shot->stone()))
                                                : notation::WriteEvent(fork.first));
}

void WriteLine(JsonWriter& json, const Record& line) {
  WriteHeading(json, line);
  json.Field("text", ToText(line));
  json.Field("declared", DescribeDeclared(line));
  json.Key("scenes").Array([&] {
    ForEachStep(line, 0, Detail::kPaths, [&](const Referee& referee, auto notes) {
      WriteScene(json, referee, DescribeStep(referee, notes));
      return true;
    });
  });
  json.Key("problems").Array([&] {
    for (const Problem& problem : Validate(line)) json.Value(InBothLanguages(problem));
  });
}

void WriteMove(JsonWriter& json, const ReviewedMove& move) {
  json.Field("step", move.step);
  json.Field("lead", move.lead);
  json.Field("is_proof", move.is_proof);
  json.Field("is_turning_point", move.is_turning_point);
  json.Field("remark", move.remark);
  json.Field("better", move.better);
}

}  // namespace

BoardReply ShowLine(const Request& request) {
  const Record record = GameIn(request);
  const int variation = request.Number("variation").value_or(0);
  if (variation >= LineCount(record))
    throw Error(Say("there is no variation {}", "{}번 변화는 없습니다", variation));
  const std::string events = request.Text("play");
  const Record line =
      events.empty()
          ? RequireShort(LineOf(record, variation))
          : Tried(RequireShort(LineOf(record, variation, request.Number("step"))), events);
  return JsonReply([&](JsonWriter& json) {
    WriteLine(json, line);
    json.Key("forks").Array([&] {
      if (!events.empty()) return;
      for (const Fork& fork : ForksOf(record, variation))
        json.Object([&] { WriteFork(json, fork); });
    });
  });
}

BoardReply AnalyseLine(const Request& request) {
  // Less than the command's, since someone is waiting.
  constexpr std::int64_t kMostWork = 200'000'000;
  const Review review = ReviewGame(RequireShort(GameIn(request)), {.most_work = kMostWork});
  return JsonReply([&](JsonWriter& json) {
    json.Field("opening", review.opening);
    json.Field("verdict", review.verdict);
    json.Field("obstacle", review.obstacle);
    json.Field("physics", review.physics);
    json.Key("turns").Array([&] {
      for (const ReviewedMove& move : review.moves) json.Object([&] { WriteMove(json, move); });
    });
  });
}

BoardReply ExportLine(const Request& request, const BoardPainter& painter) {
  const Record line = GameIn(request);
  const std::string format = request.Text("format");
  if (painter && IsOneOf(format, "png|svg|pdf|gif"))
    return painter(line, format, request.Number("step"), request.language());
  Serialized file = Serialize({&line, 1}, {.format = format, .language = request.language()});
  BoardReply reply{std::move(file.bytes), "application/octet-stream"};
  for (const Problem& problem : file.written.problems) reply.note = problem.message;
  if (!file.companions.empty())
    reply.note = Say("the names are in files of their own, which this download leaves out",
                     "이름은 별도의 파일에 들어가므로 이 파일에는 없습니다");
  if (file.written.games == 0 && !file.written.problems.empty())
    throw Error(file.written.problems[0].message);
  return reply;
}

}  // namespace bokgi::board
