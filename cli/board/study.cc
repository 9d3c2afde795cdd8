#include "cli/board/study.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "analysis/review.h"
#include "batch/record_file.h"
#include "bokgi/files.h"
#include "bokgi/problem.h"
#include "bokgi/record.h"
#include "bokgi/render.h"
#include "bokgi/replay.h"
#include "cli/board/request.h"
#include "cli/board/scene.h"
#include "formats/features.h"
#include "io/limits.h"
#include "record/alkkagi_referee.h"
#include "record/codes.h"
#include "record/line.h"
#include "record/live_game.h"
#include "record/notation/notation.h"
#include "record/referee.h"
#include "record/steps.h"
#include "record/verdict.h"
#include "render/figure/figure.h"
#include "text/json.h"
#include "text/message.h"
#include "text/strings.h"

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

void WriteTurn(JsonWriter& json, const Turn& turn, bool is_turning_point) {
  json.Field("step", turn.step);
  json.Field("lead", turn.lead);
  json.Field("is_proof", turn.is_proof);
  json.Field("is_turning_point", is_turning_point);
  json.Field("remark", turn.remark);
  json.Field("better", turn.better);
}

Reply PictureOf(const Record& line, const Request& request, PictureFormat format) {
  const FigureOptions options{.step = request.Number("step"),
                              .language = request.language(),
                              .numbers = line.game() == v1::GAME_OMOK};
  Picture picture = format == PictureFormat::kGif
                        ? Animate(line, options)
                        : Draw(std::vector{MakeFigure(line, options)}, format);
  return {std::move(picture.bytes), "application/octet-stream",
          picture.warnings.empty() ? std::nullopt : std::optional(picture.warnings.front())};
}

}  // namespace

Reply ShowLine(const Request& request) {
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

Reply AnalyseLine(const Request& request) {
  // Less than the command's, since someone is waiting.
  constexpr std::int64_t kMostWork = 200'000'000;
  const Review review = ReviewGame(RequireShort(GameIn(request)), {.most_work = kMostWork});
  const std::vector<const Turn*> gravest = TurningPoints(review);
  return JsonReply([&](JsonWriter& json) {
    json.Field("opening", review.opening);
    json.Field("obstacle", review.obstacle);
    json.Key("turns").Array([&] {
      for (const Turn& turn : review.turns)
        json.Object([&] { WriteTurn(json, turn, std::ranges::count(gravest, &turn) > 0); });
    });
  });
}

Reply ExportLine(const Request& request) {
  const Record line = GameIn(request);
  const std::string format = request.Text("format");
  if (IsOneOf(format, "png|svg|pdf|gif"))
    return PictureOf(line, request, PictureFormatOf("picture." + format));
  Reply reply{.type = "application/octet-stream"};
  OutputFile memory(&reply.body);
  RecordFile file(memory, {.format = format, .language = request.language()});
  Losses losses;
  file.Add(line, losses);
  for (const Problem& problem : ProblemsOf(losses, file.format(), "")) reply.note = problem.message;
  if (file.games() == 0 && reply.note) throw Error(*reply.note);
  file.Finish(losses);
  return reply;
}

}  // namespace bokgi::board
