#include "record/live_log.h"

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

#include "bokgi/record.h"
#include "io/input.h"
#include "io/limits.h"
#include "record/bounds.h"
#include "record/chunk.h"
#include "text/message.h"
#include "text/strings.h"

namespace bokgi {
namespace {

// Whether the rest is what a write leaves when it is stopped: the beginning of a chunk, or the
// zeros of a file that had grown before its data reached the disk.
bool IsTornTail(Input& input) {
  const std::string_view head = input.Peek(chunk::kHeaderSize);
  if (head.size() < chunk::kHeaderSize && chunk::kFrameMagic.starts_with(head.substr(0, 4)))
    return true;
  const std::string_view rest = input.Peek(limits::kChunkBytes);
  if (const auto header = chunk::ReadHeader(rest)) {
    return header->version == chunk::kVersion && rest.size() < header->size + header->body_size &&
           !Contains(rest.substr(header->size), chunk::kMagicWord);
  }
  return input.offset() > 0 && rest.size() < limits::kChunkBytes &&
         rest.find_first_not_of('\0') == std::string_view::npos;
}

Error CannotAddTo(const std::filesystem::path& path, Input& input) {
  if (input.offset() == 0 && !input.Peek(4).starts_with(chunk::kFrameMagic)) {
    return Error(Say("{} is no .bokgi log, so no game can be added to it",
                     "{} 파일은 .bokgi 로그가 아니어서 대국을 덧붙일 수 없습니다", path.string()));
  }
  return Error(
      Say("{} is damaged or of a newer format at byte {}, so no game can be added to it; \"bokgi "
          "recover\" saves what is intact",
          "{} 파일은 {}바이트부터 손상되었거나 새 형식이어서 대국을 덧붙일 수 없습니다. 온전한 "
          "부분은 \"bokgi recover\"로 살릴 수 있습니다",
          path.string(), input.offset()));
}

// Returns whether there is no such file yet.
bool RequireFileOrNothing(const std::filesystem::path& path) {
  std::error_code error;
  const bool exists = std::filesystem::exists(path, error);
  if (path == "-" || (exists && !std::filesystem::is_regular_file(path, error))) {
    throw Error(Say("a live game is kept in a file on disk, and {} is none",
                    "진행 중인 대국은 디스크의 파일에만 기록할 수 있습니다: {}", path.string()));
  }
  return !exists;
}

}  // namespace

LiveLog::LiveLog(const std::filesystem::path& path)
    : is_new_(RequireFileOrNothing(path)), file_(path) {
  Input input = Input::OfFile(path);
  while (ReadChunk(input)) {
  }
  if (input.Peek(1).empty()) return;
  if (!IsTornTail(input)) throw CannotAddTo(path, input);
  file_.Truncate(input.offset());
  was_torn_ = true;
}

LiveLog::~LiveLog() {
  if (is_new_ && games_ == 0) file_.Remove();
}

bool LiveLog::ReadChunk(Input& input) {
  const auto header = chunk::ReadHeader(input.Peek(chunk::kMaxHeaderSize));
  if (!header || header->version != chunk::kVersion || header->body_size > limits::kChunkBytes)
    return false;
  const std::string_view body = input.Peek(header->size + header->body_size).substr(header->size);
  const bool is_linked = header->games > 0 || (games_ > 0 && header->previous_crc == last_crc_);
  if (!is_linked || !chunk::IsBodyOf(*header, body)) return false;
  if (header->games > 0) last_bodies_.clear();
  last_bodies_.emplace_back(body);
  games_ += header->games;
  last_crc_ = header->crc;
  input.Skip(header->size + header->body_size);
  return true;
}

Record LiveLog::LastGame() const {
  const std::string name = file_.path().string();
  if (last_bodies_.empty())
    throw Error(Say("{} has no game to resume", "{} 파일에는 이어 둘 대국이 없습니다", name));
  const std::string contents = chunk::Unpack(last_bodies_.front()).value_or("");
  std::optional<std::string_view> bytes;
  for (std::string_view rest = contents; !rest.empty();) bytes = chunk::TakeRecord(rest);
  Record game;
  const auto continues = [&](const std::string& body) { return chunk::Continue(body, game); };
  if (bytes && ParseRecord(*bytes, game) &&
      std::all_of(last_bodies_.begin() + 1, last_bodies_.end(), continues)) {
    return game;
  }
  throw Error(Say("the last game of {} cannot be decoded",
                  "{} 파일의 마지막 대국을 해독할 수 없습니다", name));
}

void LiveLog::Begin(const Record& game) {
  Append(game, 1, 0);
  ++games_;
}

void LiveLog::Continue(const Record& part) { Append(part, 0, last_crc_); }

void LiveLog::Append(const Record& record, std::uint32_t games, std::uint32_t previous_crc) {
  std::string messages;
  chunk::AppendRecord(record, messages);
  const std::string bytes = chunk::Pack(messages, games, previous_crc);
  file_.AppendDurably(bytes);
  last_crc_ = chunk::ReadHeader(bytes).value_or(chunk::Header{}).crc;
}

}  // namespace bokgi
