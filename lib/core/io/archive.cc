#include "core/io/archive.h"

#include <archive.h>
#include <archive_entry.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>

#include "core/base/message.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"
#include "core/io/charset.h"
#include "core/io/text_input.h"
#include "core/io/utf8_locale.h"

namespace bokgi {
namespace {

constexpr std::size_t kArchiveStride = 1U << 16U;

archive* NewArchive() {
  archive* handle = archive_read_new();
  archive_read_support_filter_bzip2(handle);
  archive_read_support_filter_xz(handle);
  archive_read_support_filter_zstd(handle);
  archive_read_support_format_zip(handle);
  archive_read_support_format_tar(handle);
  archive_read_support_format_raw(handle);
  archive_read_support_format_empty(handle);
  return handle;
}

// An exception cannot cross libarchive.
la_ssize_t FeedArchive(archive* /*handle*/, void* data, const void** buffer) try {
  Input& input = *static_cast<Input*>(data);
  const std::string_view bytes = input.Peek(kArchiveStride);
  input.Skip(bytes.size());
  *buffer = bytes.data();
  return std::ssize(bytes);
} catch (const Error&) {
  return ARCHIVE_FATAL;
}

}  // namespace

bool IsArchive(Input& input) {
  constexpr std::size_t kTarMagicOffset = 257;
  const std::string_view head = input.Peek(512);
  const bool is_bzip2 =
      head.starts_with("BZh") && head.size() > 10 && head.substr(4).starts_with("1AY&SY");
  const bool is_tar = head.size() == 512 && head.substr(kTarMagicOffset).starts_with("ustar") &&
                      !TextInput::IsText(input);
  // pzstd begins with a skippable frame.
  return is_bzip2 || is_tar ||
         std::ranges::any_of(std::array{"PK\x03\x04", "PK\x05\x06", "\x1f\x8b", "\x28\xb5\x2f\xfd",
                                        "\x50\x2a\x4d\x18", "\xfd\x37zXZ"},
                             [&](std::string_view magic) { return head.starts_with(magic); });
}

bool IsGzip(Input& input) { return input.Peek(2) == "\x1f\x8b"; }

Input::Pump Gunzip(Input& packed) {
  constexpr int kWithGzipHeader = MAX_WBITS + 16;
  const std::shared_ptr<z_stream> stream(new z_stream{}, [](z_stream* done) {
    inflateEnd(done);
    delete done;
  });
  inflateInit2(stream.get(), kWithGzipHeader);
  return [&packed, stream, status = Z_OK](char* buffer,
                                          std::size_t size) mutable -> std::optional<std::size_t> {
    const auto room = static_cast<uInt>(std::min(size, kArchiveStride));
    stream->next_out = reinterpret_cast<Bytef*>(buffer);
    for (stream->avail_out = room; stream->avail_out == room;) {
      // Files that were joined are one stream after another.
      if (status == Z_STREAM_END && !IsGzip(packed)) return 0;
      if (status == Z_STREAM_END) status = inflateReset(stream.get());
      if (status != Z_OK) return std::nullopt;
      const std::string_view bytes = packed.Peek(kArchiveStride);
      stream->next_in = reinterpret_cast<Bytef*>(const_cast<char*>(bytes.data()));
      stream->avail_in = static_cast<uInt>(bytes.size());
      status = inflate(stream.get(), Z_NO_FLUSH);
      packed.Skip(bytes.size() - stream->avail_in);
    }
    return room - stream->avail_out;
  };
}

ArchiveReader::ArchiveReader(Input& input, const std::filesystem::path& path)
    : archive_(NewArchive()) {
  const bool by_directory = !path.empty();
  if ((by_directory
           ? archive_read_open_filename(archive_, path.c_str(), kArchiveStride)
           : archive_read_open(archive_, &input, nullptr, FeedArchive, nullptr)) != ARCHIVE_OK) {
    Fail();
    has_ended_ = true;
  }
}

ArchiveReader::ArchiveReader(std::string_view bytes) : archive_(NewArchive()) {
  has_ended_ = archive_read_open_memory(archive_, bytes.data(), bytes.size()) != ARCHIVE_OK;
  if (has_ended_) Fail();
}

ArchiveReader::~ArchiveReader() { archive_read_free(archive_); }

void ArchiveReader::Fail() {
  const char* cause = archive_error_string(archive_);
  failure_ = cause != nullptr ? Trim(cause) : "truncated";
}

std::optional<std::string> ArchiveReader::Next() {
  const Utf8Locale locale;
  while (!has_ended_) {
    archive_entry* entry = nullptr;
    const int status = archive_read_next_header(archive_, &entry);
    has_ended_ = status != ARCHIVE_OK && status != ARCHIVE_WARN;
    if (has_ended_ && status != ARCHIVE_EOF) Fail();
    if (has_ended_ || archive_entry_filetype(entry) != AE_IFREG ||
        archive_entry_hardlink(entry) != nullptr)
      continue;
    // A compressed tar is one stream, with no way to jump over a file.
    unread_ =
        archive_filter_count(archive_) > 1 ? std::max<la_int64_t>(archive_entry_size(entry), 0) : 0;
    if (archive_format(archive_) == ARCHIVE_FORMAT_RAW) return "";
    const char* path = archive_entry_pathname(entry);
    const std::string name = path != nullptr && *path != '\0' ? path : "?";
    return Composed(IsUtf8(name) ? name : Decode(name, GuessCharset(name)).text);
  }
  return std::nullopt;
}

Input::Pump ArchiveReader::Open() {
  return [this](char* buffer, std::size_t size) -> std::optional<std::size_t> {
    // What a failing call has unpacked is lost, so each asks for little.
    constexpr std::size_t kMost = 1U << 13U;
    const la_ssize_t got = archive_read_data(archive_, buffer, std::min(size, kMost));
    if (got >= 0) {
      unread_ -= std::min<std::uint64_t>(unread_, got);
      return static_cast<std::size_t>(got);
    }
    Fail();
    has_ended_ = got == ARCHIVE_FATAL;
    return std::nullopt;
  };
}

}  // namespace bokgi
