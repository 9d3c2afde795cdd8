#include "records/log/live_log.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "bokgi/problem.h"
#include "bokgi/record.h"
#include "core/base/limits.h"
#include "core/base/message.h"
#include "core/base/strings.h"
#include "core/io/input.h"
#include "records/log/chunk.h"
#include "records/record/bounds.h"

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

Error CannotAddTo(const std::string& name, Input& input) {
  if (input.offset() == 0 && !input.Peek(4).starts_with(chunk::kFrameMagic)) {
    return Error(Say("{} is no .bokgi log, so no game can be added to it",
                     "{} 파일은 .bokgi 로그가 아니어서 대국을 덧붙일 수 없습니다", name));
  }
  return Error(Say("{} is damaged or of a newer format at byte {}, so no game can be added to it",
                   "{} 파일은 {}바이트부터 손상되었거나 새 형식이어서 대국을 덧붙일 수 없습니다",
                   name, input.offset()),
               Remedy::kRecover);
}

}  // namespace

LiveLog::LiveLog(std::unique_ptr<LogStore> store) : store_(std::move(store)) {
  Input input = store_->Read();
  while (ReadChunk(input)) {
  }
  if (input.Peek(1).empty()) return;
  if (!IsTornTail(input)) throw CannotAddTo(store_->name(), input);
  store_->Truncate(input.offset());
  was_torn_ = true;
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
  const std::string name = store_->name();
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
  store_->Append(bytes);
  last_crc_ = chunk::ReadHeader(bytes).value_or(chunk::Header{}).crc;
}

}  // namespace bokgi
