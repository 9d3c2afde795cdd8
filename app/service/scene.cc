#include "app/service/scene.h"

#include <algorithm>
#include <optional>
#include <variant>
#include <vector>

#include "bokgi/problem.h"
#include "bokgi/record.h"
#include "bokgi/step.h"
#include "bokgi/types.h"
#include "core/base/json.h"
#include "core/base/message.h"
#include "games/alkkagi/board.h"
#include "games/alkkagi/calls.h"
#include "games/alkkagi/launch.h"
#include "games/star_points.h"
#include "records/describe/step_json.h"
#include "records/notation/words.h"
#include "records/record/codes.h"
#include "records/referee/alkkagi_referee.h"
#include "records/referee/omok_referee.h"
#include "records/referee/referee.h"

namespace bokgi::service {
namespace {

void WritePieces(JsonWriter& json, const std::vector<Piece>& pieces) {
  json.Key("pieces").Object([&] {
    for (const Piece& piece : pieces) json.Field(ToString(piece.at), piece.side);
  });
  // Not the step's own move, which an undo or a timeout lacks.
  const auto last = std::ranges::max_element(pieces, {}, &Piece::number);
  json.Field("last",
             last != pieces.end() && last->number > 0 ? std::optional(last->at) : std::nullopt);
}

void WriteStars(JsonWriter& json, Game game, int lines) {
  json.Key("stars").Array([&] {
    for (const Point star : StarPoints(game, lines)) json.Value(BySide<int>{star.column, star.row});
  });
}

// A pair that stood before this shot is no news.
void WriteCall(JsonWriter& json, const AlkkagiStep& shot, Side shooter) {
  if (shot.calls.empty() || !alkkagi::CountsAs(shot, shot.calls.front())) return;
  json.Field("call", Announce(shot.calls.front(), alkkagi::TollOf(shot.fell, shooter).their));
  json.Field("call_name", shot.calls.front());
}

void WriteExtras(JsonWriter& json, const Referee& /*referee*/, const Step& step,
                 const OthelloStep& board) {
  json.Field("kind", Game::kOthello);
  json.Field("size", 8);
  WritePieces(json, board.pieces);
  if (board.passed && step.next)
    json.Field("call",
               Say("{} has no move and passes", "{}은 둘 곳이 없어 패스", Opponent(*step.next)));
}

void WriteExtras(JsonWriter& json, const Referee& referee, const Step& /*step*/,
                 const OmokStep& board) {
  json.Field("kind", Game::kOmok);
  json.Field("size", board.size);
  json.Field("undos", referee.As<OmokReferee>().undos_left());
  WriteStars(json, Game::kOmok, board.size);
  json.Key("numbers").Object([&] {
    for (const Piece& piece : board.pieces) {
      if (piece.number > 0) json.Field(ToString(piece.at), piece.number);
    }
  });
  WritePieces(json, board.pieces);
}

void WriteMeasures(JsonWriter& json, const alkkagi::Surface& surface) {
  json.Field("length", alkkagi::ToUnits(alkkagi::kBoardLength));
  json.Field("margin", alkkagi::ToUnits(alkkagi::kFirstLine));
  json.Field("radius", alkkagi::ToUnits(surface.diameter / 2));
  json.Field("least_pull", alkkagi::kMinPull);
  json.Field("full_pull", surface.max_pull());
}

void WriteExtras(JsonWriter& json, const Referee& referee, const Step& step,
                 const AlkkagiStep& board) {
  const auto& game = referee.As<AlkkagiReferee>();
  json.Field("kind", Game::kAlkkagi);
  json.Field("size", alkkagi::kLines);
  json.Key("measures").Object([&] { WriteMeasures(json, game.surface()); });
  WriteStars(json, Game::kAlkkagi, alkkagi::kLines);
  json.Field("is_watched", game.is_watched());
  json.Field("set_winner", board.set_winner);
  // Those that the next shot is taken among, which after a set are not those that the last left.
  json.Key("standing").Object([&] {
    for (const alkkagi::RestingStone& stone : game.stones())
      json.Field(ToString(stone.id),
                 game.knows_positions() ? std::optional(alkkagi::ToUnits(stone.at)) : std::nullopt);
  });
  if (step.side) WriteCall(json, board, *step.side);
}

BySide<int> TimeoutsOf(const Referee& referee, const Step& step) {
  BySide<int> timeouts;
  for (const Side side : {Side::kBlack, Side::kWhite}) {
    if (std::holds_alternative<OmokStep>(step.board))
      timeouts[side] = referee.As<OmokReferee>().timeouts(side);
    if (const AlkkagiReferee* game = referee.alkkagi())
      timeouts[side] = game->match().timeouts_in_a_row(side);
  }
  return timeouts;
}

void WriteMark(JsonWriter& json, const Mark& mark) {
  json.Field("shape", notation::Spell(mark.shape));
  json.Field("at", mark.at);
  json.Field("to", mark.to);
  json.Field("text", mark.text);
  json.Field("colour", notation::Spell(mark.colour));
}

}  // namespace

Message CommentaryOn(const Step& step) {
  return {Commentary(step, Language::kEnglish), Commentary(step, Language::kKorean)};
}

Message InBothLanguages(const Problem& problem) {
  return {ToString(problem, Language::kEnglish), ToString(problem, Language::kKorean)};
}

void WriteProblem(JsonWriter& json, const Problem& problem) {
  json.Field("text", InBothLanguages(problem));
  json.Field("message", problem.message);
  json.Field("is_error", IsError(problem.code));
  json.Field("file", problem.file);
  json.Field("line", problem.line);
  json.Field("game", problem.game);
  json.Field("step", problem.step);
  json.Field("variation", problem.variation);
}

void WriteScene(JsonWriter& json, const Referee& referee, const Step& step) {
  json.Object([&] {
    WriteStep(json.Key("step"), 1, step, /*with_paths=*/true);
    std::visit([&](const auto& board) { WriteExtras(json, referee, step, board); }, step.board);
    json.Field("timeouts", TimeoutsOf(referee, step));
    json.Field("commentary", CommentaryOn(step));
    if (step.result) json.Field("result", Describe(*step.result));
    json.Field("comment", step.comment);
    json.Key("marks").Array([&] {
      for (const Mark& mark : step.marks) json.Object([&] { WriteMark(json, mark); });
    });
  });
}

void WriteHeading(JsonWriter& json, const Record& record) {
  json.Field("kind", GameOf(record));
  json.Field("black", record.black());
  json.Field("white", record.white());
  json.Field("event", record.event());
  json.Field("date", record.date());
  json.Field("best_of", std::max(record.best_of(), 1U));
}

}  // namespace bokgi::service
