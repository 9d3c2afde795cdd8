// What was stored with a release opens whole, and replays the same, in every later one.

#include <google/protobuf/descriptor.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "base/json.h"
#include "describe/step_json.h"
#include "tests/cli/program.h"
#include "tests/support/support.h"

namespace bokgi::test {
namespace {

std::string StepsOf(const std::vector<Record>& games) {
  std::string lines;
  for (std::size_t i = 0; i < games.size(); ++i) {
    for (const Step& step : Replay(games[i])) {
      JsonWriter json(lines);
      WriteStep(json, static_cast<std::int64_t>(i + 1), step, /*with_paths=*/true);
      lines += '\n';
    }
  }
  return lines;
}

// NOLINTNEXTLINE(misc-no-recursion): no message of the schema contains itself.
void NoteFieldsOf(const google::protobuf::Message& message, std::set<std::string>& names) {
  const google::protobuf::Reflection& reflection = *message.GetReflection();
  EXPECT_TRUE(reflection.GetUnknownFields(message).empty()) << "the schema has lost a field";
  std::vector<const google::protobuf::FieldDescriptor*> fields;
  reflection.ListFields(message, &fields);
  for (const auto* field : fields) {
    names.emplace(field->full_name());
    if (field->message_type() == nullptr) continue;
    if (!field->is_repeated()) NoteFieldsOf(reflection.GetMessage(message, field), names);
    for (int i = 0; field->is_repeated() && i < reflection.FieldSize(message, field); ++i)
      NoteFieldsOf(reflection.GetRepeatedMessage(message, field, i), names);
  }
}

TEST(VersionOne, LogsReplayAsTheyDid) {
  for (const std::string name : {"games", "live", "invalid"}) {
    const Collection found = Load(SourcePath("tests/data/v1/" + name + ".bokgi"));
    EXPECT_THAT(found.problems, IsEmpty());
    EXPECT_EQ(StepsOf(found.games), ReadFile(SourcePath("tests/data/v1/" + name + ".steps")))
        << name;
  }
}

TEST(VersionOne, LogsHoldWhatTheirTextSays) {
  for (const std::string name : {"games", "invalid"}) {
    const std::vector<Record> stored = Load(SourcePath("tests/data/v1/" + name + ".bokgi")).games;
    const std::vector<Record> written = Load(SourcePath("tests/data/v1/" + name + ".txt")).games;
    ASSERT_EQ(stored.size(), written.size());
    for (std::size_t i = 0; i < stored.size(); ++i) EXPECT_THAT(stored[i], SameRecord(written[i]));
  }
}

TEST(VersionOne, LogsCoverEveryField) {
  // It shows only in a live log's chunks, which reading merges.
  std::set<std::string> names = {"bokgi.v1.Record.continues"};
  for (const Record& game : Load(SourcePath("tests/data/v1")).games) NoteFieldsOf(game, names);
  const google::protobuf::FileDescriptor& schema = *Record::descriptor()->file();
  for (int i = 0; i < schema.message_type_count(); ++i) {
    for (int j = 0; j < schema.message_type(i)->field_count(); ++j) {
      const std::string name(schema.message_type(i)->field(j)->full_name());
      EXPECT_TRUE(names.contains(name)) << name;
    }
  }
}

TEST(VersionOne, ALiveLogCanBeResumed) {
  const Scratch scratch;
  Recorder game = Recorder::Resume(
      scratch.Write("live.bokgi", ReadFile(SourcePath("tests/data/v1/live.bokgi"))));
  EXPECT_EQ(game.Play("draw"), std::nullopt);
  EXPECT_THAT(Load(scratch / "live.bokgi").games.back(), SameRecord(game.record()));
}

}  // namespace

}  // namespace bokgi::test
