#include <unistd.h>

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

#include "bokgi/files.h"
#include "bokgi/problem.h"
#include "bokgi/replay.h"
#include "bokgi/step.h"
#include "bokgi/types.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/inputs.h"
#include "cli/narration.h"
#include "cli/options.h"
#include "cli/outputs.h"
#include "formats/assumptions.h"
#include "formats/source.h"
#include "io/descriptor.h"
#include "io/input.h"
#include "io/limits.h"
#include "io/line_input.h"
#include "record/codes.h"
#include "record/entry.h"
#include "record/live_game.h"
#include "record/live_log.h"
#include "record/notation/keys.h"
#include "record/notation/lexer.h"
#include "record/notation/notation.h"
#include "record/step_json.h"
#include "record/verdict.h"
#include "text/json.h"
#include "text/message.h"
#include "text/strings.h"
#include "text/terminal_board.h"

namespace bokgi::cli {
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
  Recording(const InputOptions& input, const RecordOptions& options, Console& console)
      : options_(options),
        console_(console),
        read_(ReadOptionsOf(input)),
        log_(options.output),
        lines_(input_, input.encoding) {
    NoteIfTorn(log_, console);
    if (options.resume && log_.games() > 0) {
      Resume();
    } else if (is_typed_) {
      console.Note(Say("Type a header such as \"game: omok\", then the moves. Ctrl-D ends.",
                       "\"종목: 오목\" 같은 머리말을 적고 수를 입력하세요. Ctrl-D로 끝냅니다."));
      ShowStart();
    }
  }

  void Run() {
    while (const std::optional<std::string> line = lines_.Next()) {
      if (std::optional<Message> doubt = lines_.TakeDoubt())
        console_.Report(Placed({Code::kAssumed, std::move(*doubt)}));
      if (!FirstLine(*line).empty()) Take(*line);
    }
    EndGame();
    log_.RequireStillThere();
  }

 private:
  void Resume() {
    game_ = LiveGame::Resume(log_);
    number_ = log_.games();
    if (console_.options().json) return;
    Acknowledge(*game_);
  }

  void Take(const std::string& line) {
    if (notation::StartsGame(line)) EndGame();
    const bool is_row = reads_board_ && notation::IsPictureRow(line);
    if (!game_ && (is_row || notation::SplitHeader(line))) return AddToHeader(line);
    if (!game_) Begin(line);
    if (!game_) return;
    LiveGame& game = *game_;
    for (const std::string& event :
         notation::SplitEvents(line, GameOf(game.record()).value_or(Game::kOmok)))
      Play(game, event);
    // A slip before anything is written settles nothing: the header may go on.
    if (log_.games() < number_) game_.reset();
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
    if (is_header_refused_) Refuse(FirstFault(after).value_or(Problem{}));
    // The events of a game that has no name must not be taken for another's.
    if (!notation::StartsGame(line) && std::exchange(is_header_refused_, false)) return;
    if (after.problems.size() > before.problems.size())
      console_.Report(Placed(after.problems.back()));
    header_ = kept + line + '\n';
    ShowStart();
  }

  static std::optional<Problem> FirstFault(const Entry& header) {
    std::vector<Problem> problems;
    header.AppendProblems(Judge(header.record), problems);
    const auto error = std::ranges::find_if(problems, IsError, &Problem::code);
    return error != problems.end() ? std::optional(*error) : std::nullopt;
  }

  // Whoever types the moves needs to see the board before the first.
  void ShowStart() {
    if (!is_typed_ || console_.options().json || options_.brief || (header_.empty() && !read_.game))
      return;
    const std::vector<Step> steps = Replay(ReadHeader(header_).record);
    const std::string board =
        steps.empty() ? shown_ : TerminalBoard(steps.front(), console_.has_colour());
    if (std::exchange(shown_, board) != board) Echo(board + '\n');
  }

  void Begin(const std::string& events) {
    Entry header = ReadHeader(header_, events);
    if (const std::optional<Problem> fault = FirstFault(header)) {
      Refuse(*fault);
      is_header_refused_ = true;
      return;
    }
    game_.emplace(std::move(header.record)).KeepIn(log_);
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
    game_.reset();
    header_.clear();
    is_header_refused_ = false;
    number_ = log_.games() + 1;
  }

  void Acknowledge(const LiveGame& game) {
    const Step step = game.referee().Describe();
    std::string out;
    if (console_.options().json) {
      JsonWriter json(out);
      WriteStep(json, number_, step, options_.paths);
      return Echo(out + '\n');
    }
    if (std::exchange(headed_, number_) != number_)
      out = NarrateHeading(game.record(), number_, console_);
    out += NarrateStep(step, console_);
    Echo(options_.brief ? out : out + TerminalBoard(step, console_.has_colour()) + '\n');
  }

  // The record has no error for it, so it counts toward the exit status only with --strict.
  void Refuse(const Problem& refusal) {
    const Problem problem = Placed(refusal);
    if (console_.options().strict) console_.Admit(problem);
    if (!console_.options().json) return Echo(ToString(problem, console_.language()) + '\n');
    std::string out;
    JsonWriter json(out);
    json.Object([&] { WriteProblem(json.Key("refused"), problem, console_.language()); });
    Echo(out + '\n');
  }

  // The log is what matters, so the recording goes on where nobody is listening.
  void Echo(std::string_view text) {
    if (has_listener_) console_.Print(text);
  }

  Problem Placed(Problem problem) const {
    problem.file = "-";
    problem.line = lines_.line();
    problem.game = number_;
    return problem;
  }

  const RecordOptions& options_;
  Console& console_;
  ReadOptions read_;
  LiveLog log_;
  Input input_ = Input::OfFile("-");
  LineInput lines_;
  bool has_listener_ = IsWritable(kStandardOutput);
  bool is_typed_ = isatty(STDIN_FILENO) != 0;
  std::int64_t number_ = log_.games() + 1;
  std::int64_t headed_ = 0;  // the last game whose heading was printed
  std::string header_;       // the lines so far, until the first event
  bool reads_board_ = false;
  bool is_header_refused_ = false;
  std::string shown_;
  std::optional<LiveGame> game_;
};

}  // namespace

void RunRecord(const InputOptions& input, const RecordOptions& options, Console& console) {
  RequireLogName(options.output);
  std::error_code error;
  if (options.resume && !std::filesystem::exists(options.output, error))
    throw Error(Say("there is no {} to resume", "이어 둘 {} 파일이 없습니다", options.output));
  Recording(input, options, console).Run();
}

}  // namespace bokgi::cli
