#include "core/io/zip.h"

#include <archive.h>
#include <archive_entry.h>

#include <cstddef>
#include <memory>

#include "bokgi/problem.h"
#include "core/base/message.h"
#include "core/io/utf8_locale.h"

namespace bokgi {

std::string Zipped(const std::map<std::string, std::string>& files) {
  std::string bytes;
  const std::unique_ptr<archive, int (*)(archive*)> zip(archive_write_new(), archive_write_free);
  const auto require = [](bool succeeded) {
    if (!succeeded) throw Error(Say("cannot make a zip file", "zip 파일을 만들 수 없습니다"));
  };
  const auto append = [](archive* /*zip*/, void* out, const void* data, std::size_t size) {
    static_cast<std::string*>(out)->append(static_cast<const char*>(data), size);
    return static_cast<la_ssize_t>(size);
  };
  const Utf8Locale names_are_utf8;
  archive_write_set_format_zip(zip.get());
  archive_write_set_bytes_per_block(zip.get(), 0);
  archive_write_set_options(zip.get(), "hdrcharset=UTF-8");
  require(archive_write_open(zip.get(), &bytes, nullptr, append, nullptr) == ARCHIVE_OK);
  for (const auto& [name, content] : files) {
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                         archive_entry_free);
    archive_entry_set_pathname(entry.get(), name.c_str());
    archive_entry_set_mode(entry.get(), AE_IFREG | 0644U);
    archive_entry_set_size(entry.get(), static_cast<la_int64_t>(content.size()));
    require(archive_write_header(zip.get(), entry.get()) == ARCHIVE_OK);
    require(archive_write_data(zip.get(), content.data(), content.size()) >= 0);
  }
  require(archive_write_close(zip.get()) == ARCHIVE_OK);
  return bytes;
}

}  // namespace bokgi
