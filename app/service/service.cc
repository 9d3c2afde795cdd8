// The one entry point of the page's service. docs/service.md lists the routes.
#include <optional>
#include <string>
#include <utility>

#include "app/service/analysis.h"
#include "app/service/collections.h"
#include "app/service/downloads.h"
#include "app/service/event.h"
#include "app/service/game_in_play.h"
#include "app/service/recent.h"
#include "app/service/request.h"
#include "app/service/sources.h"
#include "app/service/study.h"
#include "app/service/unfold.h"
#include "bokgi/live.h"
#include "core/base/message.h"
#include "core/base/strings.h"
#include "core/system/folders.h"
#include "games/heartbeat.h"
#include "live/log_file.h"

namespace bokgi {
namespace {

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
        sources(options.records, log),
        list(sources),
        table(log, options.language, options.on_note),
        painter(options.painter) {}

  std::optional<BoardReply> Answer(const BoardRequest& asked) {
    if (asked.method == "GET" && asked.route == "/api/table") return table.Look();
    if (asked.method != "POST") return std::nullopt;
    const board::Request request(asked);
    const std::string job = request.Text("job");
    if (asked.route == "/api/cancel") return Cancel(job);
    const auto stop_if_cancelled = [&] {
      if (cancelled.Find(job)) throw Cancelled();
    };
    stop_if_cancelled();
    const Heartbeat heartbeat(stop_if_cancelled);
    if (auto reply = painter ? painter(asked) : std::nullopt) return reply;
    if (auto reply = AboutMany(asked.route, request)) return reply;
    return AboutOne(asked.route, request);
  }

  std::optional<BoardReply> AboutOne(std::string_view route, const board::Request& request) {
    if (route == "/api/table/new") return table.Begin(request);
    if (route == "/api/table/play") return table.Play(request);
    if (route == "/api/table/tick") return table.Tick();
    if (route == "/api/line") return board::ShowLine(request);
    if (route == "/api/edit") return board::EditGame(request);
    if (route == "/api/analysis") return board::AnalyseLine(request);
    if (route == "/api/export") return board::ExportLine(request);
    return std::nullopt;
  }

  std::optional<BoardReply> AboutMany(std::string_view route, const board::Request& request) {
    if (route == "/api/about") return About();
    if (route == "/api/shelf") return sources.Shelve(request);
    if (route == "/api/unfold") return board::Unfold(sources.For(request).front());
    if (route == "/api/games") return list.List(request);
    if (route == "/api/game") return list.Fetch(request);
    if (route == "/api/records") return list.Browse(request);
    if (route == "/api/convert") return list.Convert(request);
    if (route == "/api/explore") return list.Explore(request);
    if (route == "/api/event") return board::ChangeEvent(request);
    return std::nullopt;
  }

  BoardReply About() const {
    return board::JsonReply([&](JsonWriter& json) {
      json.Field("given", sources.given_key());
      json.Field("most_bytes", kMostRequestBytes);
      board::WriteFormats(json);
    });
  }

  // It is remembered, since it may overtake the request that it is about.
  BoardReply Cancel(const std::string& job) {
    if (!job.empty()) cancelled.Put(job, true);
    return {"{}"};
  }

  std::filesystem::path log;
  board::Sources sources;
  board::Collections list;
  board::GameInPlay table;
  BoardPainter painter;
  board::Recent<bool> cancelled{256};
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
    std::optional<BoardReply> reply = state_->Answer(request);
    return reply ? std::move(*reply)
                 : Refusal(404, Say("there is no such route", "그런 주소는 없습니다"));
  } catch (const board::NoSuchShelf& error) {
    return Refusal(409, error.message());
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
