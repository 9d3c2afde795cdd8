// The protocol of a referee for servers: a JSON request comes in, and exactly one reply goes out.
#include <algorithm>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "bokgi/live.h"
#include "core/base/csv.h"
#include "core/base/json.h"
#include "core/base/json_value.h"
#include "core/base/limits.h"
#include "core/base/message.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"
#include "core/io/input.h"
#include "formats/assumptions.h"
#include "live/live_game.h"
#include "live/log_file.h"
#include "records/describe/step_json.h"
#include "records/notation/escape.h"
#include "records/notation/notation.h"
#include "records/referee/verdict.h"

namespace bokgi {
namespace {

struct Reply {
  std::optional<Problem> refusal{};
  std::vector<Problem> warnings{};
  std::optional<Step> step{};
  std::int64_t game = 0;
  std::optional<std::string> record{};
};

Reply Refused(Message why, Code code = Code::kSyntax) {
  return {.refusal = Problem{.code = code, .message = std::move(why)}};
}

// The notation's text, or an object of its keys.
std::optional<std::string> HeaderIn(const JsonValue& header) {
  if (header.kind == JsonValue::Kind::kString) return header.text;
  if (header.kind != JsonValue::Kind::kObject) return std::nullopt;
  std::string text;
  for (const JsonValue& key : header.items) {
    if (!key.is_scalar()) return std::nullopt;
    text += fmt::format("{}: {}\n", notation::Escape(key.key, ":{[#"), notation::Escape(key.text));
  }
  return text;
}

// It never reads ahead, since the server waits for each reply. Of a line that is too long it keeps
// just enough to show that.
std::optional<std::string> NextLineOf(Input& input) {
  if (input.Peek(1).empty()) return std::nullopt;
  std::string line;
  for (char c = 0; input.Read(&c, 1) == 1 && c != '\n';) {
    if (line.size() <= limits::kLiveLineBytes) line += c;
  }
  return line;
}

}  // namespace

class RequestReferee::Matches {
 public:
  explicit Matches(RecordingOptions options)
      : options_(std::move(options)), log_(OpenLogToRecord(options_)) {
    if (options_.resumes && log_ && log_->games() > 0)
      matches_.emplace("", Match{LiveGame::Resume(*log_), games_ = log_->games()});
  }

  std::string Answer(std::string_view line) {
    JsonValue request;
    TakePrefix(line, kByteOrderMark);
    std::optional<Message> wrong = line.size() > limits::kLiveLineBytes
                                       ? Say("a request has at most {} bytes",
                                             "요청은 {}바이트까지입니다", limits::kLiveLineBytes)
                                       : ReadJson(line, request);
    if (!wrong) wrong = WhyNoRequest(request);
    const Reply reply = wrong ? Refused(std::move(*wrong)) : Serve(request);
    if (reply.refusal && options_.on_refusal) options_.on_refusal(*reply.refusal);
    const JsonValue* id = request.Find("id");
    return Write(id != nullptr && id->is_scalar() ? *id : JsonValue{}, reply);
  }

  void Finish() const {
    if (log_) log_->RequireStillThere();
  }

 private:
  struct Match {
    LiveGame game;
    std::int64_t number = 0;
  };

  static std::optional<Message> WhyNoRequest(const JsonValue& request) {
    int verbs = 0;
    for (const JsonValue& field : request.items) {
      if (request.kind != JsonValue::Kind::kObject || field.kind == JsonValue::Kind::kNull)
        continue;
      if ((field.key == "get" || field.key == "end") && field.text != "true")
        return Say("{} takes only true", "{} 값은 true여야 합니다", Quoted(field.key));
      const bool is_verb =
          field.key == "new" || field.key == "play" || field.key == "get" || field.key == "end";
      verbs += is_verb ? 1 : 0;
      if (!is_verb && field.key != "id" && field.key != "match")
        return CannotRead(
            field.key, Say("id, match, new, play, get or end", "id, match, new, play, get, end"));
      if (!field.is_scalar() && field.key != "new")
        return Say("{} must be text or a number", "{} 값은 글이나 수여야 합니다",
                   Quoted(field.key));
    }
    if (verbs == 1) return std::nullopt;
    return Say("a request is an object with one of new, play, get and end",
               "요청은 new, play, get, end 가운데 하나를 담은 객체여야 합니다");
  }

  Reply Serve(const JsonValue& request) {
    const JsonValue* name = request.Find("match");
    const std::string key = name != nullptr ? name->text : "";
    if (const JsonValue* header = request.Find("new")) return Begin(key, *header);
    const auto match = matches_.find(key);
    if (match == matches_.end())
      return Refused(Say(R"(there is no match {}; "new" begins one)",
                         R"(그런 경기({})는 없습니다. "new"로 시작해 주세요)", Quoted(key)));
    LiveGame& game = match->second.game;
    Reply reply = {.game = match->second.number};
    if (const JsonValue* events = request.Find("play")) {
      reply.refusal = game.Play(events->text);
    } else {
      reply.record = ToText(game.record());
    }
    if (reply.refusal) reply.refusal->game = reply.game;
    if (!reply.refusal) reply.step = game.referee().Describe();
    if (request.Find("end") != nullptr) matches_.erase(match);
    return reply;
  }

  Reply Begin(const std::string& key, const JsonValue& header) {
    const std::optional<std::string> text = HeaderIn(header);
    if (!text)
      return Refused(Say(R"("new" takes a header, such as {{"game": "alkkagi"}})",
                         R"("new"에는 {{"game": "alkkagi"}} 같은 머리말을 적습니다)"));
    if (matches_.size() >= limits::kLiveMatches && !matches_.contains(key)) {
      return Refused(Say(R"({} matches are open; "end" closes one)",
                         R"(열려 있는 경기가 {}개입니다. "end"로 닫아 주세요)", matches_.size()),
                     Code::kLimit);
    }
    Reply reply;
    Record record = ReadStart(*text, reply);
    if (reply.refusal) return reply;
    // A log can only go on with its last game.
    if (log_) matches_.clear();
    Match& match = matches_
                       .insert_or_assign(key, Match{LiveGame(std::move(record)),
                                                    games_ = (log_ ? log_->games() : games_) + 1})
                       .first->second;
    if (log_) match.game.KeepIn(*log_);
    match.game.WriteStart();
    reply.step = match.game.referee().Describe();
    reply.game = match.number;
    return reply;
  }

  // It may have events too, as when a server takes up a game that it has kept.
  Record ReadStart(const std::string& text, Reply& reply) const {
    Entry entry;
    try {
      notation::Read(Composed(text), options_.read.game, entry);
    } catch (const OverLimit& over) {
      reply = Refused(over.message(), Code::kLimit);
      return {};
    }
    const auto names_game = [](const Entry::Whereabouts& it) { return it.subject == "game"; };
    ApplyOverrides(options_.read, entry.record);
    entry.AppendProblems(Judge(entry.record).problems, reply.warnings);
    const auto error = std::ranges::find_if(reply.warnings, [](const Problem& it) {
      return IsError(it.code) || it.code == Code::kAfterEnd;
    });
    if (error != reply.warnings.end()) {
      reply = {.refusal = *error};
    } else if (!options_.read.game && std::ranges::none_of(entry.subjects, names_game)) {
      reply = Refused(Say("the header names no game", "머리말에 종목이 없습니다"));
    }
    return std::move(entry.record);
  }

  std::string Write(const JsonValue& id, const Reply& reply) const {
    const Language language = options_.narration.language;
    std::string out;
    JsonWriter json(out);
    json.Object([&] {
      json.Field("id", id);
      if (reply.refusal) WriteProblem(json.Key("refused"), *reply.refusal, language);
      if (reply.step)
        WriteStep(json.Key("step"), reply.game, *reply.step, options_.narration.with_paths);
      if (reply.record) json.Field("record", std::string_view(*reply.record));
      if (reply.warnings.empty()) return;
      json.Key("warnings").Array([&] {
        for (const Problem& warning : reply.warnings) WriteProblem(json, warning, language);
      });
    });
    return out + '\n';
  }

  RecordingOptions options_;
  std::unique_ptr<LiveLog> log_;
  std::map<std::string, Match> matches_;
  std::int64_t games_ = 0;
};

RequestReferee::RequestReferee(RecordingOptions options)
    : matches_(std::make_unique<Matches>(std::move(options))) {}

RequestReferee::~RequestReferee() = default;

std::string RequestReferee::Answer(std::string_view request) { return matches_->Answer(request); }

void RequestReferee::AnswerAll(const std::filesystem::path& input, Sink& replies) {
  Input bytes = Input::OfFile(input);
  while (const std::optional<std::string> line = NextLineOf(bytes)) {
    if (!Trim(*line).empty()) replies.Write(Answer(*line));
  }
  matches_->Finish();
}

}  // namespace bokgi
