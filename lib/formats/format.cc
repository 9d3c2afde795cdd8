#include "formats/format.h"

#include <algorithm>
#include <array>

#include "text/strings.h"
#include "text/unicode.h"

namespace bokgi {
namespace {

const Format& FindFormat(std::string_view name, bool to_write) {
  std::vector<std::string_view> names;
  for (const Format* format : Formats()) {
    if (to_write && format->make_writer == nullptr) continue;
    if (EqualsIgnoringCase(name, format->name) || IsOneOf(name, format->extensions)) return *format;
    names.push_back(format->name);
  }
  if (!to_write) {
    throw Error(Say("cannot read the format {}; --from takes {}",
                    "읽을 수 없는 형식입니다: {}. --from에 쓸 수 있는 것: {}", Quoted(name),
                    names));
  }
  throw Error(Say("cannot write the format {}; the extension or --to names one of {}",
                  "쓸 수 없는 형식입니다: {}. 확장자나 --to에 쓸 수 있는 것: {}", Quoted(name),
                  names));
}

}  // namespace

std::span<const Format* const> Formats() {
  static constexpr std::array kFormats = {&kLogFormat, &kWthorFormat, &kJsonLinesFormat,
                                          &kPsqFormat, &kTextFormat};
  return kFormats;
}

const Format& FormatToRead(std::string_view name) { return FindFormat(name, /*to_write=*/false); }

const Format& FormatToWrite(std::string_view name, const std::filesystem::path& path) {
  if (!name.empty()) return FindFormat(name, /*to_write=*/true);
  if (path == "-") return kTextFormat;
  const std::string extension = path.extension().string();
  return FindFormat(extension.empty() ? "" : extension.substr(1), /*to_write=*/true);
}

const Format* Recognise(Source& source) {
  const bool is_text = TextInput::IsText(source.bytes());
  for (const Format* format : Formats()) {
    if ((is_text || !format->is_text) && format->recognise(source)) return format;
  }
  return nullptr;
}

}  // namespace bokgi
