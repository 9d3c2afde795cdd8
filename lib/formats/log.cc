// The .bokgi log: a run of chunks (records/log/chunk.h).
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/base/limits.h"
#include "core/base/strings.h"
#include "formats/format.h"
#include "records/log/chunk.h"
#include "records/record/bounds.h"
#include "records/record/canonical.h"

namespace bokgi {
namespace log_format {
namespace {

// A chunk of games, and the chunks that continue its last one. All are still packed.
struct Packed {
  int games = 0;
  std::string body;
  std::vector<std::string> continuations;
};

// Times are the dearest column to parse. A writer puts them after the game and the moves; anywhere
// else they are simply left in.
std::string_view WithoutTimes(std::string_view record, std::string& scratch) {
  std::string_view rest = record;
  if (rest.size() < 2 || rest[0] != '\x08' || !IsAscii(rest[1])) return record;
  rest.remove_prefix(2);
  if (!TakePrefix(rest, "\x12") || !chunk::TakeRecord(rest)) return record;
  const std::string_view before = record.substr(0, record.size() - rest.size());
  if (!TakePrefix(rest, "\x1a") || !chunk::TakeRecord(rest)) return record;
  return scratch.assign(before).append(rest);
}

Message ChunkTooLarge() {
  return Say("a chunk of a log is at most {} MiB, packed or not",
             "로그의 청크는 압축 전후 모두 {} MiB까지입니다",
             limits::kChunkBytes / limits::kMebibyte);
}

class ChunkCursor {
 public:
  explicit ChunkCursor(std::shared_ptr<const Packed> packed)
      : packed_(std::move(packed)),
        contents_(std::make_shared<const std::string>(chunk::Unpack(packed_->body).value_or(""))),
        rest_(*contents_) {}

  void operator()(int index, Entry& entry) {
    for (; next_ < index; ++next_) chunk::TakeRecord(rest_);
    ++next_;
    if (Read(entry.record, entry.needs_times, /*is_last=*/next_ == packed_->games))
      return Tidy(entry);
    if (chunk::IsTooLarge(packed_->body)) return entry.Lose(Code::kLimit, ChunkTooLarge());
    entry.Lose(Code::kDamaged,
               Say("the chunk's checksum holds, but this game in it cannot be decoded",
                   "청크의 체크섬은 맞지만 그 안의 이 대국을 해독할 수 없습니다"));
  }

 private:
  // Another program may have written it. The referee copes with any bare moves, so where only a
  // verdict is wanted they are spared this.
  static void Tidy(Entry& entry) {
    Record& record = entry.record;
    if (!entry.needs_times && record.notes().empty() && record.variations().empty()) return;
    if (MaybeProblem problem = MakeCanonical(record))
      entry.Lose(problem->code, std::move(problem->message));
  }

  bool Read(Record& record, bool needs_times, bool is_last) {
    std::optional<std::string_view> bytes = chunk::TakeRecord(rest_);
    if (bytes && !needs_times) bytes = WithoutTimes(*bytes, scratch_);
    if (!bytes || !ParseRecord(*bytes, record) || record.continues() || !IsTree(record)) {
      return false;
    }
    if (!is_last) return true;
    for (const std::string& body : packed_->continuations) {
      if (!chunk::Continue(body, record)) return false;
    }
    return rest_.empty();
  }

  std::shared_ptr<const Packed> packed_;
  std::shared_ptr<const std::string> contents_;
  std::string_view rest_;
  std::string scratch_;
  int next_ = 0;
};

class LogReader {
 public:
  explicit LogReader(Source& source) : source_(source), input_(source.bytes()) {}

  void Run() {
    while (source_.wants_more() && !input_.Peek(1).empty()) ReadChunk();
    if (!input_.Peek(1).empty()) return Release();
    EndDamage();
    Release();
  }

 private:
  void ReadChunk() {
    const std::string_view head = input_.Peek(chunk::kMaxHeaderSize);
    const std::optional<chunk::Header> header = chunk::ReadHeader(head);
    if (!header) return SkipDamage(1, /*torn=*/head.size() < chunk::kHeaderSize);
    if (header->version != chunk::kVersion) return SkipNewer(*header);
    if (header->games > chunk::kMaxGames) return SkipDamage(header->size, /*torn=*/false);
    if (header->body_size > limits::kChunkBytes) return SkipTooLarge(*header);
    const std::string_view body =
        input_.Peek(header->size + header->body_size).substr(header->size);
    const bool is_whole = body.size() == header->body_size;
    const bool is_linked = header->games > 0 || (pending_ && header->previous_crc == last_crc_);
    if (!is_linked || !chunk::IsBodyOf(*header, body)) {
      lost_games_ += header->games;
      cuts_game_short_ |= header->games == 0 && is_linked;
      return SkipDamage(header->size, /*torn=*/!is_whole);
    }
    if (header->games == 0) {
      pending_->continuations.emplace_back(body);
    } else {
      EndDamage();
      Release();
      games_ += header->games;
      pending_ =
          std::make_shared<Packed>(Packed{static_cast<int>(header->games), std::string(body), {}});
    }
    last_crc_ = header->crc;
    input_.Skip(header->size + header->body_size);
  }

  // A chunk is held back until the next shows whether it continues the last game.
  void Release() {
    if (!pending_) return;
    const std::shared_ptr<const Packed> packed = std::exchange(pending_, nullptr);
    source_.Add({packed->games, [packed] { return ChunkCursor(packed); }});
  }

  // No length can be trusted now, so this looks for the next magic word.
  void SkipToNextHeader(std::size_t from) {
    constexpr std::size_t kStride = 1U << 16U;
    constexpr std::size_t kOverlap = chunk::kMagicWordOffset + chunk::kMagicWord.size();
    input_.Skip(from);
    while (true) {
      const std::string_view bytes = input_.Peek(kStride);
      const std::size_t at = bytes.find(chunk::kMagicWord, chunk::kMagicWordOffset);
      if (at != std::string_view::npos) return input_.Skip(at - chunk::kMagicWordOffset);
      if (bytes.size() < kStride) return input_.Skip(bytes.size());
      input_.Skip(kStride - kOverlap);
    }
  }

  void SkipDamage(std::size_t from, bool torn) {
    Release();
    torn_ = torn && !damage_start_;
    if (!damage_start_) damage_start_ = input_.offset();
    SkipToNextHeader(from);
  }

  void EndDamage() {
    if (!damage_start_) return;
    const std::uint64_t start = *damage_start_;
    damage_start_.reset();
    const bool is_torn = torn_ && input_.Peek(1).empty();
    source_.Report(
        Code::kDamaged,
        is_torn
            ? Say("the file is cut off in the chunk at byte {}; all before it is intact. {}",
                  "{}바이트에서 시작하는 청크 도중에 파일이 끊겼습니다. 그 앞은 모두 온전합니다. "
                  "{}",
                  start, WhatIsMissing())
            : Say("bytes {} to {} are damaged. {}", "{}바이트부터 {}바이트까지 손상되었습니다. {}",
                  start, input_.offset() - 1, WhatIsMissing()));
    lost_games_ = 0;
    cuts_game_short_ = false;
  }

  // As far as the headers that survive tell.
  Message WhatIsMissing() const {
    const Message where = games_ == 0
                              ? Say("at the start", "맨 앞")
                              : Say("after the file's game {}", "이 파일의 {}번 대국 뒤", games_);
    const Message games = Counted(lost_games_, "game", "판");
    if (cuts_game_short_ && lost_games_ == 0)
      return Say("The file's game {} lacks its later events",
                 "이 파일의 {}번 대국은 뒷부분의 수가 빠졌습니다", games_);
    if (lost_games_ == 0)
      return Say("Games or moves are missing {}", "{}의 대국이나 수가 빠졌습니다", where);
    return Say("Missing {}: at least {}{}", "{}에서 적어도 {}이 빠졌습니다{}", where, games,
               cuts_game_short_
                   ? Say(", and that game's later events", ". 그 대국의 뒷부분도 빠졌습니다")
                   : Message{});
  }

  void SkipTooLarge(const chunk::Header& header) {
    EndDamage();
    Release();
    source_.Report(Code::kLimit, ChunkTooLarge());
    SkipToNextHeader(header.size);
  }

  void SkipNewer(const chunk::Header& header) {
    EndDamage();
    Release();
    if (!std::exchange(met_newer_, true)) {
      source_.Report(
          Code::kUnsupported,
          Say("this log is of format version {}, and this bokgi reads up to {}; use a newer one",
              "형식 {}판의 로그인데 이 bokgi는 {}판까지만 읽습니다. 새 bokgi를 써 주세요",
              header.version, chunk::kVersion));
    }
    SkipToNextHeader(header.size);
  }

  Source& source_;
  Input& input_;
  std::shared_ptr<Packed> pending_;
  std::uint32_t last_crc_ = 0;
  std::optional<std::uint64_t> damage_start_;
  std::int64_t games_ = 0;       // read so far
  std::int64_t lost_games_ = 0;  // in the present stretch of damage
  bool cuts_game_short_ = false;
  bool torn_ = false;
  bool met_newer_ = false;
};

// Either mark will do, since one of them may be what is damaged.
bool Recognises(Source& source) {
  const std::string_view head = source.bytes().Peek(16);
  if (head.empty()) return false;
  if (head.starts_with(chunk::kFrameMagic) || chunk::kFrameMagic.starts_with(head)) return true;
  if (head.size() > chunk::kMagicWordOffset &&
      head.substr(chunk::kMagicWordOffset) == chunk::kMagicWord)
    return true;
  return EndsWithIgnoringCase(source.name(), ".bokgi") && !TextInput::IsText(source.bytes()) &&
         Contains(source.bytes().Peek(limits::kMebibyte), chunk::kMagicWord);
}

class LogWriter final : public Writer {
 public:
  using Writer::Writer;

  Features Encode(const Record& record, const Verdict& /*verdict*/,
                  std::string& out) const override {
    chunk::AppendRecord(record, out);
    return {};
  }

  Features Append(std::string_view game) override {
    messages_ += game;
    if (++games_ == chunk::kMaxGames || messages_.size() >= 4 * limits::kMebibyte) Finish();
    return {};
  }

  Features Finish() override {
    if (games_ > 0) file().Write(chunk::Pack(messages_, games_));
    messages_.clear();
    games_ = 0;
    return {};
  }

 private:
  std::string messages_;
  std::uint32_t games_ = 0;
};

}  // namespace
}  // namespace log_format

const Format kLogFormat = {
    .name = "bokgi",
    .extensions = "bokgi",
    .is_text = false,
    .recognise = log_format::Recognises,
    .read = [](Source& source) { log_format::LogReader(source).Run(); },
    .make_writer = MakeWriter<log_format::LogWriter>,
};

}  // namespace bokgi
