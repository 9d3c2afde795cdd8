// The protocol of `record`: a line comes in, is refereed and stored, and is answered.
#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "bokgi/files.h"
#include "bokgi/live.h"
#include "bokgi/problem.h"
#include "bokgi/replay.h"
#include "bokgi/step.h"
#include "bokgi/types.h"
#include "core/base/json.h"
#include "core/base/limits.h"
#include "core/base/message.h"
#include "core/base/strings.h"
#include "core/io/input.h"
#include "core/io/line_input.h"
#include "formats/assumptions.h"
#include "formats/source.h"
#include "live/live_game.h"
#include "live/log_file.h"
#include "records/describe/narration.h"
#include "records/describe/step_json.h"
#include "records/describe/terminal_board.h"
#include "records/log/live_log.h"
#include "records/notation/keys.h"
#include "records/notation/lexer.h"
#include "records/notation/notation.h"
#include "records/record/codes.h"
#include "records/record/entry.h"
#include "records/referee/verdict.h"

namespace bokgi {
namespace {

// A setting that is typed again corrects the earlier one. Stones and tags add up.
std::string WithoutSetting(std::string_view header, std::string_view key) {
  if (!notation::IsKey(key) || IsOneOf(key, "setup|배치|unread") || notation::IsBoardKey(key))
    return std::string(header);
  std::string kept;
  while (!header.empty()) {
    const std::string_view line = TakeUntil(header, '\n');
    const std::optional<notation::HeaderLine> earlier = notation::SplitHeader(line);
    if (!earlier || !EqualsIgnoringCase(earlier->key, key)) kept.append(line).append("\n");
  }
  return kept;
}

class Recording {
 public:
  Recording(const std::filesystem::path& input, const RecordingOptions& options, Sink& answers)
      : options_(options),
        read_(options.read),
        narration_(options.narration),
        answers_(answers),
        input_(Input::OfFile(input)),
        lines_(input_, read_.encoding),
        log_(OpenLogToRecord(options)) {
    if (options.resumes && log_->games() > 0) {
      Resume();
    } else if (options.is_typed && options.on_note) {
      options.on_note(Say("Type a header such as \"game: omok\", then the moves. Ctrl-D ends.",
                          "\"종목: 오목\" 같은 머리말을 적고 수를 입력하세요. Ctrl-D로 끝냅니다."));
      ShowStart();
    }
  }

  void Run() {
    while (const std::optional<std::string> line = lines_.Next()) {
      if (std::optional<Message> warning = lines_.TakeWarning())
        Warn(Placed(
            {.code = Code::kAssumed, .message = std::move(*warning), .remedy = Remedy::kEncoding}));
      if (!FirstLine(*line).empty()) Take(*line);
    }
    EndGame();
    if (log_) log_->RequireStillThere();
  }

 private:
  void Resume() {
    game_ = LiveGame::Resume(*log_);
    number_ = log_->games();
    if (narration_.as_json) return;
    Acknowledge(*game_);
  }

  void Take(const std::string& line) {
    if (notation::StartsGame(line)) EndGame();
    const bool is_row = reads_board_ && notation::IsPictureRow(line);
    if (!game_ && (is_row || notation::SplitHeader(line))) return AddToHeader(line);
    if (!game_) Begin(line);
    if (!game_) return;
    LiveGame& game = *game_;
    for (const std::string& event : notation::SplitEvents(line, KnownGameOf(game.record())))
      Play(game, event);
    // A typing error before anything is written settles nothing: the header may go on.
    if (!game.has_begun()) game_.reset();
  }

  // `events` tell the game where neither the header nor the options do.
  Entry ReadHeader(const std::string& header, const std::string& events = "") const {
    Entry guess;
    notation::Read(events, read_.game, guess);
    Entry entry;
    notation::Read(header, GameOf(guess.record), entry);
    ApplyOverrides(read_, entry.record);
    return entry;
  }

  // Settings that only fail together are left for the first event to refuse.
  void AddToHeader(const std::string& line) {
    if (std::ranges::count(header_, '\n') >= limits::kLiveHeaderLines) {
      return Refuse({Code::kLimit,
                     Say("a live game has at most {} header lines",
                         "진행 중인 대국의 머리말은 {}줄까지입니다", limits::kLiveHeaderLines)});
    }
    const std::optional<notation::HeaderLine> key = notation::SplitHeader(line);
    if (key) reads_board_ = notation::IsBoardKey(key->key);
    const std::string kept = key ? WithoutSetting(header_, key->key) : header_;
    const Entry before = ReadHeader(kept);
    const Entry after = ReadHeader(kept + line + '\n');
    is_header_refused_ = !reads_board_ && after.record.unread_size() > before.record.unread_size();
    if (is_header_refused_) Refuse(FirstError(after).value_or(Problem{}));
    // The events of a game that has no name must not be taken for another's.
    if (!notation::StartsGame(line) && std::exchange(is_header_refused_, false)) return;
    if (after.problems.size() > before.problems.size()) Warn(Placed(after.problems.back()));
    header_ = kept + line + '\n';
    ShowStart();
  }

  static std::optional<Problem> FirstError(const Entry& header) {
    std::vector<Problem> problems;
    header.AppendProblems(Judge(header.record).problems, problems);
    const auto error = std::ranges::find_if(problems, IsError, &Problem::code);
    return error != problems.end() ? std::optional(*error) : std::nullopt;
  }

  // Whoever types the moves needs to see the board before the first.
  void ShowStart() {
    if (!options_.is_typed || narration_.as_json || narration_.is_brief ||
        (header_.empty() && !read_.game))
      return;
    const std::vector<Step> steps = Replay(ReadHeader(header_).record);
    const std::string board =
        steps.empty() ? shown_ : TerminalBoard(steps.front(), narration_.has_colour);
    if (std::exchange(shown_, board) != board) answers_.Write(board + '\n');
  }

  void Begin(const std::string& events) {
    Entry header = ReadHeader(header_, events);
    if (const std::optional<Problem> problem = FirstError(header)) {
      Refuse(*problem);
      is_header_refused_ = true;
      return;
    }
    LiveGame& game = game_.emplace(std::move(header.record));
    if (log_) game.KeepIn(*log_);
  }

  void Play(LiveGame& game, const std::string& event) {
    const int before = game.record().moves_size();
    if (const std::optional<Problem> refused = game.Play(event)) {
      Refuse(*refused);
    } else if (game.record().moves_size() > before) {
      Acknowledge(game);
    }
  }

  void EndGame() {
    if (!game_ && !header_.empty() && !is_header_refused_) Begin("");
    if (game_) game_->WriteStart();
    if (game_) ++number_;
    game_.reset();
    header_.clear();
    is_header_refused_ = false;
  }

  void Acknowledge(const LiveGame& game) {
    const Step step = game.referee().Describe();
    std::string out;
    if (narration_.as_json) {
      JsonWriter json(out);
      WriteStep(json, number_, step, narration_.with_paths);
      return answers_.Write(out + '\n');
    }
    if (std::exchange(headed_, number_) != number_)
      out = NarrateHeading(game.record(), number_, narration_);
    out += NarrateStep(step, narration_.language);
    answers_.Write(narration_.is_brief ? out
                                       : out + TerminalBoard(step, narration_.has_colour) + '\n');
  }

  void Refuse(const Problem& refusal) {
    const Problem problem = Placed(refusal);
    if (options_.on_refusal) options_.on_refusal(problem);
    if (!narration_.as_json) return answers_.Write(ToString(problem, narration_.language) + '\n');
    std::string out;
    JsonWriter json(out);
    json.Object([&] { WriteProblem(json.Key("refused"), problem, narration_.language); });
    answers_.Write(out + '\n');
  }

  void Warn(const Problem& problem) const {
    if (options_.on_warning) options_.on_warning(problem);
  }

  Problem Placed(Problem problem) const {
    problem.file = "-";
    problem.line = lines_.line();
    problem.game = number_;
    return problem;
  }

  const RecordingOptions& options_;
  const ReadOptions& read_;
  const NarrationOptions& narration_;
  Sink& answers_;
  Input input_;
  LineInput lines_;
  std::unique_ptr<LiveLog> log_;
  std::int64_t number_ = log_ ? log_->games() + 1 : 1;
  std::int64_t headed_ = 0;  // the last game whose heading was printed
  std::string header_;       // the lines so far, until the first event
  bool reads_board_ = false;
  bool is_header_refused_ = false;
  std::string shown_;
  std::optional<LiveGame> game_;
};

}  // namespace

void RecordLines(const std::filesystem::path& input, const RecordingOptions& options,
                 Sink& answers) {
  Recording(input, options, answers).Run();
}

}  // namespace bokgi
