#include "tests/support/zip.h"

#include <archive.h>
#include <archive_entry.h>

#include <memory>
#include <stdexcept>

namespace bokgi::test {

std::string Zip(std::span<const ZipEntry> entries) {
  std::string bytes;
  const std::unique_ptr<archive, int (*)(archive*)> zip(archive_write_new(), archive_write_free);
  const auto append = [](archive* /*handle*/, void* data, const void* buffer, std::size_t size) {
    static_cast<std::string*>(data)->append(static_cast<const char*>(buffer), size);
    return static_cast<la_ssize_t>(size);
  };
  archive_write_set_format_zip(zip.get());
  archive_write_set_bytes_in_last_block(zip.get(), 1);
  bool is_fine = archive_write_open(zip.get(), &bytes, nullptr, append, nullptr) == ARCHIVE_OK;
  for (const auto [path, content] : entries) {
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                         archive_entry_free);
    archive_entry_set_pathname(entry.get(), std::string(path).c_str());
    archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
    archive_entry_set_size(entry.get(), std::ssize(content));
    is_fine = is_fine && archive_write_header(zip.get(), entry.get()) == ARCHIVE_OK &&
              archive_write_data(zip.get(), content.data(), content.size()) == std::ssize(content);
  }
  if (!is_fine || archive_write_close(zip.get()) != ARCHIVE_OK)
    throw std::runtime_error("cannot make the zip");
  return bytes;
}

}  // namespace bokgi::test
