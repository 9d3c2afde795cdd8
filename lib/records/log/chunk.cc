#include "records/log/chunk.h"

#include <zlib.h>
#include <zstd.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <memory>

#include "bokgi/problem.h"
#include "core/base/limits.h"
#include "core/base/little_endian.h"
#include "core/base/message.h"
#include "records/record/bounds.h"
#include "records/record/canonical.h"

namespace bokgi::chunk {
namespace {

constexpr int kCompressionLevel = 3;

std::string Compress(std::string_view plain) {
  thread_local const std::unique_ptr<ZSTD_CCtx, std::size_t (*)(ZSTD_CCtx*)> context(
      ZSTD_createCCtx(), ZSTD_freeCCtx);
  std::string packed(ZSTD_compressBound(plain.size()), '\0');
  const std::size_t size = ZSTD_compressCCtx(context.get(), packed.data(), packed.size(),
                                             plain.data(), plain.size(), kCompressionLevel);
  if (ZSTD_isError(size) != 0)
    throw Error(Say("zstd failed: {}", "zstd 오류: {}", ZSTD_getErrorName(size)));
  packed.resize(size);
  return packed;
}

}  // namespace

std::uint32_t Crc32(std::string_view bytes) {
  return static_cast<std::uint32_t>(
      crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

bool IsBodyOf(const Header& header, std::string_view body) {
  return body.size() == header.body_size && Crc32(body) == header.body_crc;
}

std::optional<Header> ReadHeader(std::string_view bytes) {
  if (bytes.size() < kHeaderSize || !bytes.starts_with(kFrameMagic) ||
      !bytes.substr(kMagicWordOffset).starts_with(kMagicWord)) {
    return std::nullopt;
  }
  const auto word = [&](std::size_t offset) { return LoadLittleEndian(bytes, offset, 4); };
  const std::size_t size = std::size_t{word(4)} + 8;
  if (size < kHeaderSize || size > std::min(kMaxHeaderSize, bytes.size())) return std::nullopt;
  if (word(size - 4) != Crc32(bytes.substr(0, size - 4))) return std::nullopt;
  return Header{size, word(16), word(20), word(24), word(28), word(32), word(size - 4)};
}

void AppendRecord(const Record& record, std::string& messages) {
  RequireUtf8(record);
  const std::size_t size = record.ByteSizeLong();
  if (size > limits::kGameBytes) {
    throw Error(Say("a game of {} bytes is too large for a log",
                    "{}바이트짜리 대국은 너무 커서 로그에 담을 수 없습니다", size));
  }
  std::size_t rest = size;
  for (; rest >= 0x80; rest >>= 7U) messages += static_cast<char>(rest | 0x80U);
  messages += static_cast<char>(rest);
  messages.resize(messages.size() + size);
  [[maybe_unused]] const std::uint8_t* end = record.SerializeWithCachedSizesToArray(
      reinterpret_cast<std::uint8_t*>(&messages[messages.size() - size]));
}

std::optional<std::string_view> TakeRecord(std::string_view& messages) {
  std::size_t size = 0;
  for (unsigned shift = 0; shift < 35 && !messages.empty(); shift += 7) {
    const auto byte = static_cast<unsigned char>(messages.front());
    messages.remove_prefix(1);
    size |= std::size_t{byte & 0x7fU} << shift;
    if (byte >= 0x80) continue;
    if (size > messages.size()) break;
    const std::string_view bytes = messages.substr(0, size);
    messages.remove_prefix(size);
    return bytes;
  }
  messages = {};
  return std::nullopt;
}

std::string Pack(std::string_view messages, std::uint32_t games, std::uint32_t previous_crc) {
  const std::string body = Compress(messages);
  std::string chunk(kFrameMagic);
  AppendLittleEndian(chunk, kHeaderSize - 8, 4);
  chunk += kMagicWord;
  for (const std::uint32_t field : std::array{
           kVersion, games, static_cast<std::uint32_t>(body.size()), Crc32(body), previous_crc}) {
    AppendLittleEndian(chunk, field, 4);
  }
  AppendLittleEndian(chunk, Crc32(chunk), 4);
  return chunk + body;
}

bool IsTooLarge(std::string_view body) {
  const auto size = ZSTD_getFrameContentSize(body.data(), body.size());
  return size > limits::kChunkBytes && size < ZSTD_CONTENTSIZE_ERROR;
}

std::optional<std::string> Unpack(std::string_view body) {
  // The values for "unknown" and "error" are over the limit too.
  const auto size = ZSTD_getFrameContentSize(body.data(), body.size());
  if (size > limits::kChunkBytes) return std::nullopt;
  std::string plain(size, '\0');
  thread_local const std::unique_ptr<ZSTD_DCtx, std::size_t (*)(ZSTD_DCtx*)> context(
      ZSTD_createDCtx(), ZSTD_freeDCtx);
  if (ZSTD_decompressDCtx(context.get(), plain.data(), plain.size(), body.data(), body.size()) !=
      size)
    return std::nullopt;
  return plain;
}

bool Continue(std::string_view body, Record& record) {
  const std::string contents = Unpack(body).value_or("");
  std::string_view rest = contents;
  const std::optional<std::string_view> bytes = TakeRecord(rest);
  Record part;
  if (!bytes || !ParseRecord(*bytes, part) || !rest.empty() || !part.continues() ||
      part.variations_size() > 0)
    return false;
  MergeContinuation(part, record);
  return true;
}

}  // namespace bokgi::chunk
