#include "app/service/parcel.h"

#include <cstddef>
#include <utility>

#include "core/base/json.h"
#include "core/base/limits.h"
#include "core/base/message.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"

namespace bokgi::service {
namespace {

Error WrongSizes() {
  return Error(Say("the files' sizes do not add up to the body's",
                   "파일 크기의 합이 요청 본문과 맞지 않습니다"));
}

}  // namespace

Parcel::Parcel(std::string_view body) {
  constexpr std::size_t kValuesForAFile = 10;
  const std::string_view line = TakeUntil(body, '\n');
  if (!IsUtf8(line)) throw Error(Say("the text is not UTF-8", "UTF-8이 아닌 글입니다"));
  if (const auto wrong = ReadJson(line, fields_, kValuesForAFile * limits::kOpenedFiles))
    throw Error(*wrong);
  if (fields_["files"].items.size() > limits::kOpenedFiles) {
    throw Error(Say("the page takes up to {} files; put them in a zip [limit]",
                    "파일은 {}개까지 열 수 있습니다. zip으로 묶어 주세요 [limit]",
                    WithCommas(limits::kOpenedFiles)));
  }
  for (const JsonValue& file : fields_["files"].items) {
    const int size = file["size"].AsInteger().value_or(-1);
    if (size < 0 || std::cmp_greater(size, body.size())) throw WrongSizes();
    files_.push_back({file["name"].text, std::string(body.substr(0, size))});
    body.remove_prefix(size);
  }
  if (!body.empty()) throw WrongSizes();
}

std::string Parcel::Text(std::string_view name) const { return Composed(fields_[name].text); }

int Parcel::Number(std::string_view name) const {
  const int number = fields_[name].AsInteger().value_or(-1);
  if (number >= 0) return number;
  throw Error(Say("{} is a number from 0, not {}", "{} 값은 0 이상의 수여야 합니다: {}", name,
                  Quoted(fields_[name].text)));
}

std::string Packed(std::span<const Content> files) {
  std::string body;
  JsonWriter json(body);
  json.Object([&] {
    json.Key("files").Array([&] {
      for (const Content& file : files) {
        json.Object([&] {
          json.Field("name", file.name);
          json.Field("size", file.bytes.size());
        });
      }
    });
  });
  body += '\n';
  for (const Content& file : files) body += file.bytes;
  return body;
}

}  // namespace bokgi::service
