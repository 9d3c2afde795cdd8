#include "cli/server/server.h"

#include <fmt/format.h>
#include <httplib.h>
#include <pthread.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <csignal>
#include <functional>
#include <optional>
#include <random>
#include <string>
#include <string_view>
#include <thread>
#include <utility>

#include "bokgi/types.h"
#include "core/base/message.h"

namespace bokgi::cli {
namespace {

// The files of app/web/page are built into the program.
struct PageFile {
  std::string_view name;
  std::string_view text;
};

constexpr std::array kPageFiles = {
#include "page_files.inc"
};

std::string TypeOf(std::string_view name) {
  if (name.ends_with(".html")) return "text/html";
  if (name.ends_with(".css")) return "text/css";
  return name.ends_with(".svg") ? "image/svg+xml" : "text/javascript";
}

// "/" is the page itself.
std::optional<BoardReply> PageFileAt(std::string_view path) {
  if (path.starts_with('/')) path.remove_prefix(1);
  const auto file =
      std::ranges::find(kPageFiles, path.empty() ? "index.html" : path, &PageFile::name);
  if (file == kPageFiles.end()) return std::nullopt;
  return BoardReply{std::string(file->text), TypeOf(file->name) + "; charset=utf-8"};
}

constexpr const char* kLoopback = "127.0.0.1";
constexpr int kUsualPort = 8419;

void Send(const BoardReply& reply, httplib::Response& response) {
  response.status = reply.status;
  response.set_content(reply.body, reply.type);
}

void Fail(httplib::Response& response, int status, const Message& why) {
  Send(Refusal(status, why), response);
}

// A header holds only ASCII.
std::string PercentEncoded(std::string_view text) {
  std::string encoded;
  for (const char c : text) encoded += fmt::format("%{:02X}", static_cast<unsigned char>(c));
  return encoded;
}

void Answer(BoardService& service, const httplib::Request& request, httplib::Response& response) {
  const BoardReply reply =
      service.Handle({request.method == "HEAD" ? "GET" : std::string_view(request.method),
                      request.path, request.params, request.body});
  const Language language =
      request.get_param_value("lang") == "ko" ? Language::kKorean : Language::kEnglish;
  if (reply.note) response.set_header("Bokgi-Note", PercentEncoded(reply.note->In(language)));
  Send(reply, response);
}

// Another site can make a browser send requests here, but it cannot forge their Origin; and if it
// points a name of its own at this address, the Host gives it away.
bool IsOurs(const httplib::Request& request, int port) {
  std::string host = request.get_header_value("Host");
  std::ranges::transform(host, host.begin(), [](unsigned char c) { return std::tolower(c); });
  const std::string suffix =
      port == 80 && host.find(':') == std::string::npos ? "" : fmt::format(":{}", port);
  return (host == kLoopback + suffix || host == "localhost" + suffix) &&
         (!request.has_header("Origin") || request.get_header_value("Origin") == "http://" + host);
}

// httplib bounds only a body whose length is stated, and only as it is before unpacking.
bool HasBoundedBody(const httplib::Request& request) {
  if (request.has_header("Transfer-Encoding") || request.has_header("Content-Encoding"))
    return false;
  return request.method == "GET" || request.method == "HEAD" ||
         request.has_header("Content-Length");
}

std::string NewToken() {
  std::random_device entropy;
  return fmt::format("{:08x}{:08x}{:08x}{:08x}", entropy(), entropy(), entropy(), entropy());
}

// Other users of the machine can reach the port too. The page's scripts and styles are the same
// for everyone, and a browser asks for them without the token.
bool HasToken(const httplib::Request& request, const std::string& token) {
  const bool is_script_or_style =
      request.path != "/" && !request.path.ends_with(".html") && PageFileAt(request.path);
  const std::string given = request.get_param_value("token");
  // The time that it takes must not show how much was right.
  unsigned difference = given.size() == token.size() ? 0 : 1;
  for (std::size_t i = 0; i < std::min(given.size(), token.size()); ++i)
    difference |= static_cast<unsigned char>(given[i]) ^ static_cast<unsigned char>(token[i]);
  return is_script_or_style || difference == 0;
}

void AskForToken(const httplib::Request& request, httplib::Response& response) {
  const Message why =
      Say("Open the address that \"bokgi play\" printed last, with its token.",
          "\"bokgi play\"가 마지막으로 알려 준 주소를 token까지 그대로 열어 주세요.");
  if (request.path.starts_with("/api/")) return Fail(response, 403, why);
  response.status = 403;
  response.set_content(why.english + '\n' + why.korean + '\n', "text/plain; charset=utf-8");
}

// Returns whether it was turned away.
bool TurnAway(const httplib::Request& request, httplib::Response& response, int port,
              const std::string& token) {
  if (!IsOurs(request, port)) {
    Fail(response, 403,
         Say("this board answers only its own page", "이 판은 자기 페이지의 요청에만 답합니다"));
  } else if (!HasToken(request, token)) {
    AskForToken(request, response);
  } else if (!HasBoundedBody(request)) {
    Fail(response, 411,
         Say("a body must be plain, and state its length",
             "요청 본문은 압축하지 않고 길이를 밝혀야 합니다"));
  } else {
    return false;
  }
  return true;
}

void Guard(httplib::Server& server, int port, const std::string& token) {
  using Handling = httplib::Server::HandlerResponse;
  server.set_pre_routing_handler(
      [port, token](const httplib::Request& request, httplib::Response& response) {
        return TurnAway(request, response, port, token) ? Handling::Handled : Handling::Unhandled;
      });
  server.set_payload_max_length(kMostRequestBytes);
  server.set_error_handler([](const httplib::Request& /*request*/, httplib::Response& response) {
    if (response.status != 413) return;
    Fail(response, 413,
         Say("the page takes files of up to {} MiB; name a larger one after \"bokgi play\" [limit]",
             "페이지에서는 {} MiB까지의 파일을 열 수 있습니다. 더 큰 파일은 \"bokgi play\" 뒤에 "
             "적어 주세요 [limit]",
             kMostRequestBytes >> 20U));
  });
  // The unread body of a refused request must not be taken for the next request.
  server.set_keep_alive_max_count(1);
  server.set_keep_alive_timeout(1);
  server.set_default_headers(
      {{"Content-Security-Policy",
        // A guide's preview brings its own style sheet and pictures.
        "default-src 'self'; img-src 'self' blob: data:; style-src 'self' 'unsafe-inline'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
       {"Cross-Origin-Resource-Policy", "same-origin"},
       {"Referrer-Policy", "same-origin"},
       {"X-Content-Type-Options", "nosniff"},
       {"Cache-Control", "no-store"}});
}

void Route(httplib::Server& server, BoardService& service) {
  const auto answer = [&service](const httplib::Request& request, httplib::Response& response) {
    Answer(service, request, response);
  };
  server.Get("/api/[a-z/]{1,40}", answer);
  server.Post("/api/[a-z/]{1,40}", answer);
  server.Get("/[a-z_./]{0,60}", [](const httplib::Request& request, httplib::Response& response) {
    Send(PageFileAt(request.path).value_or(BoardReply{.status = 404}), response);
  });
}

int Bind(httplib::Server& server, std::optional<int> wanted) {
  // httplib's own choice would let a second server share the port.
  server.set_socket_options([](int socket) {
    const int yes = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
  });
  const int port = wanted.value_or(kUsualPort);
  if (port != 0 && server.bind_to_port(kLoopback, port)) return port;
  const int any = wanted.value_or(0) == 0 ? server.bind_to_any_port(kLoopback) : -1;
  if (any > 0) return any;
  throw Error(Say("cannot listen on port {}; another program may have it",
                  "{}번 포트를 열 수 없습니다. 다른 프로그램이 쓰고 있을 수 있습니다", port));
}

}  // namespace

void Serve(BoardService& service, std::optional<int> port,
           const std::function<void(const std::string&, std::optional<int>)>& on_ready) {
  sigset_t stops;
  sigemptyset(&stops);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    // sigwait would take even one that is ignored, as under nohup.
    struct sigaction action{};
    sigaction(signal, nullptr, &action);
    if (action.sa_handler != SIG_IGN) sigaddset(&stops, signal);
  }
  pthread_sigmask(SIG_BLOCK, &stops, nullptr);

  httplib::Server server;
  // Far more than the heavy work of several pages can take up, so that a move finds one free.
  server.new_task_queue = [] { return new httplib::ThreadPool(48); };
  const int bound = Bind(server, port);
  const std::string token = NewToken();
  Guard(server, bound, token);
  Route(server, service);
  const bool is_elsewhere = !port && bound != kUsualPort;
  on_ready(fmt::format("http://{}:{}/?token={}{}", kLoopback, bound, token,
                       is_elsewhere ? fmt::format("&taken={}", kUsualPort) : ""),
           is_elsewhere ? std::optional(kUsualPort) : std::nullopt);
  std::thread listener([&] { server.listen_after_bind(); });
  // A server that has not started yet would miss being stopped.
  while (!server.is_running()) std::this_thread::yield();

  int received = 0;
  sigwait(&stops, &received);
  // A second Ctrl-C does not wait for an analysis to end.
  pthread_sigmask(SIG_UNBLOCK, &stops, nullptr);
  server.stop();
  listener.join();
}

}  // namespace bokgi::cli
