// Live games: from lines of text, and in the workbench in a browser. docs/play.md and
// docs/service.md have the protocols. A program that has the moves in hand needs only the Recorder.
#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "bokgi/describe.h"
#include "bokgi/files.h"
#include "bokgi/inputs.h"
#include "bokgi/problem.h"
#include "bokgi/record.h"
#include "bokgi/sink.h"

namespace bokgi {

struct RecordingOptions {
  std::filesystem::path log{};  // if empty, games are only refereed
  bool resumes = false;         // the log's last game
  bool is_typed = false;        // by a person, who is shown the board before the first move
  ReadOptions read{};
  NarrationOptions narration{};
  std::function<void(const Message&)> on_note{};
  std::function<void(const Problem&)> on_warning{};
  // For a line that was refused, which is also answered like any other.
  std::function<void(const Problem&)> on_refusal{};
};

// Referees each line of `input` ("-" is standard input) as it arrives, and answers it once it is on
// disk. Throws Error if the log cannot be written.
void RecordLines(const std::filesystem::path& input, const RecordingOptions& options,
                 Sink& answers);

// The same for a server: each JSON request gets exactly one reply, with its id. Without a log, any
// number of matches may be in play at once.
class RequestReferee {
 public:
  // Throws Error if the log cannot be opened.
  explicit RequestReferee(RecordingOptions options = {});
  RequestReferee(const RequestReferee&) = delete;
  RequestReferee& operator=(const RequestReferee&) = delete;
  ~RequestReferee();

  // One line, whatever the request is. These throw Error only if the log cannot be written.
  std::string Answer(std::string_view request);
  // Each line of `input` that is not blank, as it arrives.
  void AnswerAll(const std::filesystem::path& input, Sink& replies);

 private:
  class Matches;
  std::unique_ptr<Matches> matches_;
};

inline constexpr std::size_t kMostRequestBytes = std::size_t{64} << 20U;

struct BoardRequest {
  std::string_view method{};  // "GET" or "POST"
  std::string_view route{};   // "/api/table"
  std::multimap<std::string, std::string> parameters{};
  std::string_view body{};
  OnProgress on_progress{};  // of reading and analysing
};

struct BoardReply {
  std::string body{};
  // With a charset, an HTTP server does not spend time on compressing it.
  std::string type = "application/json; charset=utf-8";
  std::optional<Message> note{};  // about a download
  int status = 200;               // as in HTTP
};

// A reply that says why, in both languages.
BoardReply Refusal(int status, const Message& why);

struct BoardOptions {
  // To review. Only their first game's problems are reported, and `read` is also for the files that
  // are opened on the page.
  Inputs records{};
  // By default the records if they are one log, else "bokgi-games.bokgi".
  std::filesystem::path log{};
  Language language = Language::kEnglish;  // of the page at first

  std::function<void(const Message&)> on_note{};  // from any thread, one at a time
};

// All that the page asks for. It knows nothing of how a request travels. It draws, so it is in the
// library bokgi::render.
class BoardService {
 public:
  // Takes up the log's last game if that is unfinished. Throws Error for a wrong file.
  explicit BoardService(BoardOptions options);
  BoardService(const BoardService&) = delete;
  BoardService& operator=(const BoardService&) = delete;
  ~BoardService();

  // Any number of threads may call this at once. A bad request gets a Refusal, and throws nothing.
  BoardReply Handle(const BoardRequest& request);

  const std::filesystem::path& log() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace bokgi
