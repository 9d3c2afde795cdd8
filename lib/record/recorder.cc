#include "bokgi/recorder.h"

#include "io/append_file.h"
#include "record/alkkagi_shot.h"
#include "record/canonical.h"
#include "record/chunk.h"
#include "record/notation/notation.h"
#include "record/referee.h"
#include "text/unicode.h"

namespace bokgi {
namespace {

// A live game may add events, notes and the result, which is what protobuf's merge gets right.
bool OnlyContinues(const Record& addition) {
  Record rest = addition;
  rest.clear_game();
  rest.clear_moves();
  rest.clear_times_ms();
  rest.clear_shots();
  rest.clear_notes();
  rest.clear_winner();
  rest.clear_reason();
  rest.clear_black_score();
  rest.clear_white_score();
  return rest.ByteSizeLong() == 0;
}

// Renumbers an addition's notes and times to follow the events of `record`.
void Align(Record& addition, const Record& record) {
  addition.clear_game();
  for (v1::Note& note : *addition.mutable_notes()) {
    note.set_after(note.after() + static_cast<std::uint32_t>(record.moves_size()));
  }
  if (addition.times_ms().empty()) return;
  google::protobuf::RepeatedField<std::uint32_t> times;
  times.Resize(record.moves_size() - record.times_ms_size(), 0);
  times.MergeFrom(addition.times_ms());
  addition.mutable_times_ms()->Swap(&times);
}

// Plays the main line of `events`, and stamps its simulated shots.
std::optional<Finding> PlayAll(Record& events, bool simulated, Referee& referee) {
  int shots = 0;
  for (LineCursor cursor(events); !cursor.done();) {
    const Spot spot{0, cursor.index()};
    const Event event = cursor.Next();
    const int step = referee.step() + 1;
    if (MaybeFault fault = referee.Play(event); fault && fault->code != Code::kUnclaimedFoul) {
      return Finding{std::move(*fault), step, spot};
    }
    if (event.shot != nullptr && simulated)
      referee.alkkagi()->StampLastShot(*events.mutable_shots(shots++));
  }
  return std::nullopt;
}

}  // namespace

struct Recorder::State {
  Record record;
  Referee referee;
  std::optional<AppendFile> log;
  std::uint32_t last_header_crc = 0;

  bool simulated() const { return record.physics() != v1::PHYSICS_OBSERVED; }

  void Append(const Record& part) {
    if (!log) return;
    std::string messages;
    chunk::AppendRecord(part, messages);
    const std::string bytes =
        part.continues() ? chunk::Pack(messages, 0, last_header_crc) : chunk::Pack(messages, 1);
    log->AppendDurably(bytes);
    last_header_crc = chunk::ReadHeader(bytes).value_or(chunk::Header{}).crc;
  }
};

Recorder::Recorder(Game game) : Recorder(NewRecord(game)) {}

Recorder::Recorder(Record record) : state_(std::make_unique<State>()) {
  state_->record = std::move(record);
  MaybeFault fault = MakeCanonical(state_->record);
  if (!fault) fault = state_->referee.SetUp(state_->record, Detail::kPaths);
  if (fault) throw Error(fault->message);
  if (const auto finding = PlayAll(state_->record, state_->simulated(), state_->referee)) {
    throw Error(Say("move {}: {}", "{}수: {}", finding->step, finding->fault.message));
  }
}

Recorder::Recorder(Recorder&& other) noexcept = default;
Recorder& Recorder::operator=(Recorder&& other) noexcept = default;
Recorder::~Recorder() = default;

std::optional<Problem> Recorder::Play(std::string_view events) {
  Entry entry;
  const auto refuse = [&](Finding finding) {
    std::vector<Problem> problems;
    entry.AppendProblems({.findings = {std::move(finding)}}, problems);
    problems.back().line = 0;
    return problems.back();
  };
  const int next_step = state_->referee.step() + 1;
  if (!IsUtf8(events))
    return refuse(
        {{Code::kSyntax, Say("the text is not UTF-8", "UTF-8이 아닌 글입니다")}, next_step});
  notation::Read(Composed(events), GameOf(state_->record), entry);
  Record& addition = entry.record;
  if (addition.game() != state_->record.game() || !OnlyContinues(addition)) {
    return refuse({{Code::kSyntax, Say("a game in play takes only events, notes and a result",
                                       "진행 중인 대국에는 수와 주석, 결과만 더할 수 있습니다")},
                   next_step});
  }
  Referee trial = state_->referee;
  if (auto finding = PlayAll(addition, state_->simulated(), trial))
    return refuse(std::move(*finding));

  Align(addition, state_->record);
  addition.set_continues(true);
  state_->Append(addition);
  MergeContinuation(addition, state_->record);
  state_->referee = std::move(trial);
  return std::nullopt;
}

void Recorder::KeepLiveLog(const std::filesystem::path& path) {
  state_->log.emplace(path);
  state_->Append(state_->record);
}

Step Recorder::step() const { return state_->referee.Describe(); }

const Record& Recorder::record() const { return state_->record; }

}  // namespace bokgi
