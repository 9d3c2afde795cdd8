// The one entry point of the page's service. docs/play.md lists the routes.
#include <string>
#include <utility>

#include "base/message.h"
#include "base/strings.h"
#include "batch/batch.h"
#include "bokgi/live.h"
#include "io/input.h"
#include "live/log_file.h"
#include "live/service/game_list.h"
#include "live/service/game_table.h"
#include "live/service/request.h"
#include "live/service/study.h"
#include "system/folders.h"

namespace bokgi {
namespace {

// The page asks for games again and again, and a pipe gives them once.
Content HoldStandardInput() {
  Input input = Input::OfFile("-");
  const std::string_view bytes = input.Peek(kMostRequestBytes + 1);
  if (bytes.size() <= kMostRequestBytes) return {"-", std::string(bytes)};
  throw Error(Say("that is too much for standard input; name the file instead",
                  "표준 입력으로 받기에는 너무 큽니다. 파일 이름을 적어 주세요"));
}

Batch GivenRecords(Inputs inputs) {
  const auto on_lost = std::exchange(inputs.on_problem, nullptr);
  inputs.on_progress = nullptr;
  Batch given = BatchOf(inputs);
  if (!given.held.contains("-") && std::erase(given.paths, "-") > 0)
    given.contents.push_back(HoldStandardInput());
  // A wrong name or a wrong file is better told now than in the browser.
  Batch first = given;
  if (!first.filter) first.index.last = first.index.first;
  first.on_lost = on_lost;
  if (const std::optional<Message> why = RunBatch(first, nullptr).no_match) throw Error(*why);
  return given;
}

// A log that is named as the one record need not exist yet.
std::filesystem::path ChooseLog(BoardOptions& options) {
  std::vector<std::filesystem::path>& paths = options.records.paths;
  if (!options.log.empty()) return options.log;
  if (paths.size() != 1 || !EndsWithIgnoringCase(paths[0].native(), ".bokgi") || IsFolder(paths[0]))
    return "bokgi-games.bokgi";
  std::filesystem::path log = paths[0];
  if (SizeOfFile(log) == 0) paths.clear();
  return log;
}

}  // namespace

struct BoardService::State {
  explicit State(BoardOptions& options)
      : log(ChooseLog(options)),
        list(GivenRecords(options.records), log),
        table(log, options.language, options.on_note),
        painter(options.painter) {}

  std::optional<BoardReply> Post(std::string_view route, const board::Request& request) {
    if (route == "/api/table/new") return table.Begin(request);
    if (route == "/api/table/play") return table.Play(request);
    if (route == "/api/table/tick") return table.Tick();
    if (route == "/api/games") return list.List(request);
    if (route == "/api/game") return list.Fetch(request);
    if (route == "/api/line") return board::ShowLine(request);
    if (route == "/api/analysis") return board::AnalyseLine(request);
    if (route == "/api/export") return board::ExportLine(request, painter);
    return std::nullopt;
  }

  std::filesystem::path log;
  board::GameList list;
  board::GameTable table;
  BoardPainter painter;
};

BoardService::BoardService(BoardOptions options) : state_(std::make_unique<State>(options)) {
  RequireLogName(state_->log);
  if (!options.log.empty()) state_->table.OpenLog();
  state_->table.ResumeIfUnfinished(state_->list.LastOfLog(options.records.on_problem));
}

BoardService::~BoardService() = default;

const std::filesystem::path& BoardService::log() const { return state_->log; }

BoardReply BoardService::Handle(const BoardRequest& request) {
  try {
    if (request.method == "GET" && request.route == "/api/table") return state_->table.Look();
    std::optional<BoardReply> reply;
    if (request.method == "POST")
      reply = state_->Post(request.route, board::Request(request.parameters, request.body));
    return reply ? std::move(*reply)
                 : Refusal(404, Say("there is no such route", "그런 주소는 없습니다"));
  } catch (const Error& error) {
    return Refusal(422, error.message());
  }
}

BoardReply Refusal(int status, const Message& why) {
  BoardReply reply = board::JsonReply([&](JsonWriter& json) { json.Field("error", why); });
  reply.status = status;
  return reply;
}

}  // namespace bokgi
