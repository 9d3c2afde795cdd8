#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "core/base/json.h"
#include "core/base/numbers.h"
#include "core/base/strings.h"
#include "formats/ending.h"
#include "formats/shots/shots.h"
#include "records/notation/escape.h"
#include "records/notation/keys.h"
#include "records/notation/notation.h"
#include "records/record/alkkagi_settings.h"
#include "records/referee/referee.h"

namespace bokgi::shots {
namespace {

// Of the notation. They go with a match's first shot.
constexpr std::array kTextKeys = {"event", "round",    "date",     "black",
                                  "white", "black-id", "white-id", "mode"};
constexpr std::array kNumberKeys = {"best-of", "clock", "friction", "drag", "restitution"};

void WritePlaces(JsonWriter& json, std::string_view key, const alkkagi::Layout& stones) {
  json.Key(key).Object([&] {
    for (const auto& [id, at] : stones) json.Field(ToString(id), alkkagi::ToUnits(at));
  });
}

void WriteHeader(JsonWriter& json, const Record& record, const Verdict& verdict) {
  for (const char* key : kTextKeys) {
    const std::string value = notation::Unescape(notation::WriteKey(key, record));
    if (!value.empty()) json.Field(key, std::string_view(value));
  }
  for (const char* key : kNumberKeys) {
    if (const auto value = ParseDouble(notation::WriteKey(key, record))) json.Field(key, *value);
  }
  // Where an event gives the turn away first, the first shot does not show who began.
  if (record.moves(0) != v1::ACTION_SHOT) json.Field("first", FirstSide(record));
  const bool ends_with_shot = *record.moves().rbegin() == v1::ACTION_SHOT;
  if (record.winner() != v1::WINNER_UNSPECIFIED || (verdict.result && !ends_with_shot))
    json.Field("result", std::string_view(NotationOf(EndingOf(record, verdict))));
  if (!record.has_radius() && !record.has_max_speed()) return;
  json.Key("board").Object([&] {
    json.Field("size", alkkagi::ToUnits(alkkagi::kBoardLength));
    if (record.has_radius()) json.Field("radius", alkkagi::ToUnits(record.radius()));
    if (record.has_max_speed()) json.Field("max_speed", MaxSpeedOf(record));
  });
}

// `game` has just played the shot.
void WriteShot(JsonWriter& json, const v1::Shot& shot, const Referee& game) {
  const auto step = std::get<AlkkagiStep>(game.Describe().board);
  json.Key("before").Object([&] {
    for (const Stone& stone : step.before) json.Field(ToString(stone.id), stone.at);
  });
  json.Field("stone", StoneOf(shot.stone()));
  if (step.velocity) json.Field("velocity", *step.velocity);
  WritePlaces(json, "after", game.alkkagi()->stones_left());
  if (shot.think_us() > 0)
    json.Field("think", alkkagi::ToUnits(ToDuration(shot.think_us()).count()));
  // Only a clock has a use for it.
  if (game.alkkagi()->match().has_clock() && step.seconds < 1e9)
    json.Field("seconds", alkkagi::ToUnits(alkkagi::ToMillionths(step.seconds)));
}

bool SaysWhereStonesRest(const Record& record) {
  const auto says = [](const v1::Shot& shot) { return shot.states_rest() || shot.rest_size() > 0; };
  return record.physics() != v1::PHYSICS_OBSERVED || std::ranges::all_of(record.shots(), says);
}

class ShotLogWriter final : public Writer {
 public:
  using Writer::Writer;

  Features Encode(const Record& record, const Verdict& verdict, std::string& out) const override {
    Referee referee;
    if (verdict.moves == 0 || !SaysWhereStonesRest(record) || referee.SetUp(record, Detail::kCalls))
      return {Feature::kWholeGame};
    Features lost =
        Features::Only(Feature::kTags, std::ranges::any_of(record.tags(), [](const v1::Tag& tag) {
                         return tag.key() != kMatchField;
                       }));
    std::string actions;
    for (LineCursor cursor(record); !cursor.done();) {
      const Event event = cursor.Next();
      if (referee.Play(event)) return lost | Features{Feature::kUnread};
      if (event.shot == nullptr) {
        actions += notation::WriteEvent(event) + ' ';
        continue;
      }
      JsonWriter json(out);
      json.Object([&] {
        if (referee.moves() == 1) WriteHeader(json, record, verdict);
        if (!actions.empty()) json.Field("actions", Trim(actions));
        WriteShot(json, *event.shot, referee);
      });
      out += '\n';
      actions.clear();
    }
    lost.Add(Feature::kOtherEvents, !actions.empty() && !verdict.result);
    return lost;
  }

  // Only here is it known which match this is.
  Features Append(std::string_view game) override {
    ++matches_;
    std::string lines;
    while (!game.empty())
      lines +=
          fmt::format("{{\"{}\":{},{}\n", kMatchField, matches_, TakeUntil(game, '\n').substr(1));
    return WriteText(lines);
  }

 private:
  std::int64_t matches_ = 0;
};

}  // namespace

std::unique_ptr<Writer> MakeLogWriter(RecordSink& file, const WriteOptions& options) {
  return MakeWriter<ShotLogWriter>(file, options);
}

}  // namespace bokgi::shots
