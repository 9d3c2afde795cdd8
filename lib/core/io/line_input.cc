#include "core/io/line_input.h"

#include <optional>
#include <string>
#include <string_view>

#include "core/base/csv.h"
#include "core/base/limits.h"
#include "core/base/message.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"
#include "core/io/charset.h"
#include "core/io/input.h"

namespace bokgi {

LineInput::LineInput(Input& input, const std::string& encoding)
    : input_(input), decoder_(encoding.empty() ? "" : RequireCharset(encoding)) {}

std::optional<std::string> LineInput::Next() {
  if (line_++ == 0 && (input_.Peek(1) == "\xff" || input_.Peek(1) == "\xfe"))
    utf16_.emplace(input_, "");
  if (utf16_) {
    const std::optional<std::string_view> text = utf16_->NextLine();
    return text ? std::optional(Composed(*text)) : std::nullopt;
  }
  if (follows_return_ && input_.Peek(1) == "\n") input_.Skip(1);
  if (input_.Peek(1).empty()) return std::nullopt;
  std::string bytes;
  for (char c = 0; input_.Read(&c, 1) == 1;) {
    follows_return_ = c == '\r';
    if (c == '\n' || c == '\r') break;
    bytes += c;
    if (bytes.size() > limits::kLiveLineBytes)
      throw Error(Say("line {} is longer than {} bytes [limit]",
                      "{}번째 줄이 {}바이트를 넘습니다 [limit]", line_, limits::kLiveLineBytes));
  }
  std::string_view text = bytes;
  TakePrefix(text, kByteOrderMark);
  return Composed(decoder_.Decode(text));
}

}  // namespace bokgi
