#include "records/describe/step_json.h"

#include <array>

#include "games/alkkagi/board.h"

namespace bokgi {
namespace {

constexpr std::array<std::string_view, 9> kActionNames = {
    "start", "move", "shot", "pass", "undo", "timeout", "resign", "draw", "award"};

double SixDecimals(double value) { return alkkagi::ToUnits(alkkagi::ToMillionths(value)); }
Vector SixDecimals(Vector vector) { return {SixDecimals(vector.x), SixDecimals(vector.y)}; }

void WriteResult(JsonWriter& json, const Result& result) {
  json.Object([&] {
    json.Field("winner", result.winner ? ToString(*result.winner) : "draw");
    json.Field("reason", result.reason);
    if (result.score) json.Field("score", result.score);
  });
}

void WriteBoard(JsonWriter& json, const OthelloStep& board) {
  json.Field("move", board.move);
  json.Field("flips", board.flips);
  json.Field("legal", board.legal);
  json.Field("discs", board.discs);
}

void WriteBoard(JsonWriter& json, const OmokStep& board) {
  json.Field("move", board.move);
  json.Key("forbidden").Object([&] {
    for (const ForbiddenPoint& point : board.forbidden) json.Field(ToString(point.at), point.foul);
  });
  json.Field("line", board.line);
}

void WriteStones(JsonWriter& json, const std::vector<Stone>& stones) {
  json.Object([&] {
    for (const Stone& stone : stones) json.Field(ToString(stone.id), stone.at);
  });
}

void WriteBoard(JsonWriter& json, const AlkkagiStep& board) {
  json.Field("stone", board.stone);
  json.Field("fell", board.fell);
  json.Field("calls", board.calls);
  json.Key("tteok").Array([&] {
    for (const TteokPair& pair : board.tteok) json.Value(BySide<StoneId>{pair.black, pair.white});
  });
  json.Field("collisions", board.collisions);
  json.Field("seconds", board.seconds < 1e9 ? SixDecimals(board.seconds) : board.seconds);
  WriteStones(json.Key("stones"), board.stones);
  if (!board.next_stones.empty()) WriteStones(json.Key("next_stones"), board.next_stones);
  json.Field("set", board.set);
  json.Field("sets", board.sets);
  json.Field("rematch", board.rematch);
}

void WritePath(JsonWriter& json, const Path& path) {
  json.Field("falls", path.falls);
  json.Key("waypoints").Array([&] {
    for (const Waypoint& waypoint : path.waypoints) {
      json.Object([&] {
        json.Field("seconds", SixDecimals(waypoint.seconds));
        json.Field("at", SixDecimals(waypoint.at));
        json.Field("velocity", SixDecimals(waypoint.velocity));
      });
    }
  });
}

// Of an AlkkagiStep, or of its Reconstruction.
void WriteMotion(JsonWriter& json, const auto& board) {
  json.Field("friction", board.friction);
  json.Field("drag", board.drag);
  json.Key("paths").Object([&] {
    for (const Path& path : board.paths) {
      json.Key(ToString(path.stone)).Object([&] { WritePath(json, path); });
    }
  });
  json.Key("contacts").Array([&] {
    for (const Contact& contact : board.contacts) {
      json.Object([&] {
        json.Field("seconds", SixDecimals(contact.seconds));
        json.Field("at", SixDecimals(contact.at));
        json.Field("stones", std::vector{contact.first, contact.second});
      });
    }
  });
}

}  // namespace

void WriteStep(JsonWriter& json, std::int64_t game, const Step& step, bool with_paths) {
  json.Object([&] {
    json.Field("game", game);
    json.Field("step", step.number);
    json.Field("action", kActionNames.at(static_cast<std::size_t>(step.action)));
    json.Field("side", step.side);
    json.Field("next", step.next);
    if (step.result) {
      WriteResult(json.Key("result"), *step.result);
    } else {
      json.Key("result").Null();
    }
    std::visit([&](const auto& board) { WriteBoard(json, board); }, step.board);
    const auto* shot = std::get_if<AlkkagiStep>(&step.board);
    if (!with_paths || shot == nullptr) return;
    WriteMotion(json, *shot);
    if (const std::optional<Reconstruction>& motion = shot->reconstruction)
      json.Key("reconstruction").Object([&] { WriteMotion(json, *motion); });
  });
}

void WriteProblem(JsonWriter& json, const Problem& problem, Language language) {
  json.Object([&] {
    json.Field("file", problem.file);
    json.Field("line", problem.line > 0 ? std::optional(problem.line) : std::nullopt);
    json.Field("game", problem.game);
    json.Field("step", problem.step);
    json.Field("variation", problem.variation);
    json.Field("severity", IsError(problem.code) ? "error" : "warning");
    json.Field("code", problem.code);
    json.Field("message", problem.message.In(language));
  });
}

}  // namespace bokgi
