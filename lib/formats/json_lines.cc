// One record a line, in protobuf's JSON mapping.
#include <google/protobuf/util/json_util.h>

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

#include "core/base/strings.h"
#include "core/base/unicode.h"
#include "formats/format.h"
#include "records/record/bounds.h"
#include "records/record/canonical.h"
#include "records/record/unknown_values.h"

namespace bokgi {
namespace json_lines {
namespace {

bool Recognises(Source& source) {
  const std::string_view head = source.text().Ahead();
  return FirstLine(head).starts_with('{') &&
         (Contains(head, "\"GAME_") || EndsWithIgnoringCase(source.name(), ".jsonl"));
}

void ParseLine(std::string_view line, Entry& entry) {
  // As in ParseRecord, a part takes up to three fields.
  RequireFewParts(std::ranges::count_if(line, [](char c) { return c == ',' || c == '['; }) / 3);
  const auto status = google::protobuf::util::JsonStringToMessage(std::string(line), &entry.record);
  if (!status.ok()) {
    const std::string cause(status.message());
    entry.Lose(Code::kSyntax, Say("this line is no record: {}", "기보로 읽을 수 없는 줄입니다: {}",
                                  Trim(std::string_view(cause).substr(0, cause.find('\n')))));
  } else if (MaybeProblem problem = MakeCanonical(entry.record)) {
    entry.Lose(problem->code, std::move(problem->message));
  }
}

void Read(Source& source) { ReadGameOnEachLine(source, ParseLine); }

class JsonLinesWriter final : public Writer {
 public:
  using Writer::Writer;

  Features Encode(const Record& record, const Verdict& /*verdict*/,
                  std::string& out) const override {
    std::string json;
    const auto status = google::protobuf::util::MessageToJsonString(record, &json);
    if (!status.ok()) {
      throw Error(Say("cannot write a record as JSON: {}", "기보를 JSON으로 쓸 수 없습니다: {}",
                      std::string(status.message())));
    }
    out.append(json).append("\n");
    return Features::Only(Feature::kUnknownValues, HasUnknownFields(record));
  }
};

}  // namespace
}  // namespace json_lines

const Format kJsonLinesFormat = {
    .name = "jsonl",
    .extensions = "jsonl|ndjson",
    .recognise = json_lines::Recognises,
    .read = json_lines::Read,
    .make_writer = MakeWriter<json_lines::JsonLinesWriter>,
};

}  // namespace bokgi
