#include "core/io/text_input.h"

#include <algorithm>

#include "core/base/limits.h"
#include "core/base/message.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"
#include "core/io/charset.h"

namespace bokgi {
namespace {

constexpr std::string_view kUtf8Mark = "\xef\xbb\xbf";
constexpr std::size_t kStretch = 1U << 18U;

// From a byte order mark, or else from the zero bytes that UTF-16 gives ASCII.
std::string Utf16Of(std::string_view head) {
  if (head.starts_with("\xff\xfe")) return "UTF-16LE";
  if (head.starts_with("\xfe\xff")) return "UTF-16BE";
  std::size_t little = 0;
  std::size_t big = 0;
  for (std::size_t i = 0; i + 1 < head.size(); i += 2) {
    const auto is_plain = [](char c) { return IsSpace(c) || (c >= ' ' && c < 0x7f); };
    if (head[i] == 0 && head[i + 1] == 0) return "";
    if (is_plain(head[i]) && head[i + 1] == 0) ++little;
    if (is_plain(head[i + 1]) && head[i] == 0) ++big;
  }
  if (head.size() < 4 || 4 * std::max(little, big) < head.size()) return "";
  return little > big ? "UTF-16LE" : "UTF-16BE";
}

std::string Chosen(const std::string& encoding) {
  return encoding.empty() ? "" : RequireCharset(encoding);
}

// SGF's CA[...] or XML's encoding="...".
std::optional<std::string> DeclaredCharset(std::string_view bytes) {
  for (const std::string_view opening : {"CA[", "encoding=\"", "encoding='"}) {
    const std::size_t at = bytes.find(opening);
    if (at == std::string_view::npos) continue;
    const std::string_view label = bytes.substr(at + opening.size(), 32);
    const auto charset = CharsetNamed(label.substr(0, label.find_first_of("]\"'")));
    // A label that could be read as ASCII is not true of UTF-16.
    if (charset && !charset->starts_with("UTF-16") && !charset->starts_with("UTF-32"))
      return charset;
  }
  return std::nullopt;
}

// Files that were joined together have a mark at the start of each.
void CleanLineEnds(std::string& text) {
  for (std::size_t at = 0; (at = text.find(kUtf8Mark, at)) != std::string::npos;
       at += kUtf8Mark.size()) {
    if (at == 0 || text[at - 1] == '\n') text.replace(at, kUtf8Mark.size(), "   ");
  }
  if (!Contains(text, "\r")) return;
  std::size_t kept = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const bool before_newline = i + 1 < text.size() && text[i + 1] == '\n';
    if (text[i] != '\r' || !before_newline) text[kept++] = text[i] == '\r' ? '\n' : text[i];
  }
  text.resize(kept);
}

}  // namespace

void CharsetDecoder::Warn(Message message) {
  if (!std::exchange(has_warned_, true)) warning_ = std::move(message);
}

void CharsetDecoder::Study(std::string_view bytes) {
  if (!charset_.empty() || IsAscii(bytes)) return;
  const std::optional<std::string> declared = DeclaredCharset(bytes);
  const bool has_several =
      declared &&
      declared != DeclaredCharset(bytes.substr(std::min(bytes.size(), bytes.rfind("CA["))))
                      .value_or(*declared);
  if (has_several) {
    charset_ = *declared;
  } else if (declared && bokgi::Decode(bytes, *declared).exact) {
    charset_ = *declared;
    is_certain_ = true;
  } else if (IsUtf8(bytes)) {
    seen_utf8_ = true;
  } else {
    std::string legacy;
    for (const std::string_view line : Split(bytes, '\n')) {
      if (!IsUtf8(line)) legacy.append(line).append("\n");
    }
    charset_ = GuessCharset(legacy);
    Warn(Say("the text is not UTF-8, and is read as {}",
             "UTF-8이 아닌 글이라 {} 인코딩으로 읽습니다", charset_));
  }
}

std::string CharsetDecoder::Decode(std::string_view bytes) {
  Study(bytes);
  if (charset_.empty() || (charset_ == "UTF-8" && IsUtf8(bytes))) return std::string(bytes);
  std::string text;
  const auto append = [&](std::string_view part) {
    const Recoded decoded = bokgi::Decode(part, charset_);
    text += decoded.text;
    if (decoded.exact) return;
    Warn(Say("some bytes are not {}, and are replaced by \ufffd",
             "{} 인코딩이 아닌 바이트를 \ufffd로 바꿨습니다", charset_));
  };
  if (is_certain_) {
    append(bytes);
    return text;
  }
  // People join files of different encodings. A short legacy word can be UTF-8 by chance.
  while (!bytes.empty()) {
    const std::string_view line = bytes.substr(0, std::min(bytes.find('\n'), bytes.size() - 1) + 1);
    bytes.remove_prefix(line.size());
    const auto high = std::ranges::count_if(line, [](char c) { return !IsAscii(c); });
    const std::optional<std::string> own = DeclaredCharset(line);
    if (own && bokgi::Decode(line, *own).exact) charset_ = *own;
    if (high == 0 || (own != charset_ && IsUtf8(line) && (seen_utf8_ || high >= 6))) {
      text += line;
    } else {
      append(line);
    }
  }
  return text;
}

TextInput::TextInput(Input& input, const std::string& encoding)
    : input_(input), wide_(Utf16Of(input.Peek(512))), decoder_(Chosen(encoding)) {
  const std::string chosen = Chosen(encoding);
  if (chosen.starts_with("UTF-16") && (wide_.empty() || chosen != "UTF-16")) {
    wide_ = chosen == "UTF-16BE" ? chosen : "UTF-16LE";
  }
  if (!wide_.empty()) {
    decoder_ = CharsetDecoder(wide_);
    if (input.Peek(2) == "\xff\xfe" || input.Peek(2) == "\xfe\xff") input.Skip(2);
  } else if (input.Peek(kUtf8Mark.size()) == kUtf8Mark) {
    decoder_ = CharsetDecoder("UTF-8");
    input.Skip(kUtf8Mark.size());
  }
}

bool TextInput::IsText(Input& input) {
  const std::string_view head = input.Peek(512);
  if (head.find('\0') == std::string_view::npos || !Utf16Of(head).empty()) return true;
  // One stray zero does not make text binary.
  const auto is_control = [](char c) { return IsAscii(c) && c < ' ' && !IsSpace(c); };
  return head.size() >= 32 && std::ranges::count_if(head, is_control) == 1;
}

// How many bytes, from the front, end with a line end. A CR at the very end may be half of one.
std::size_t TextInput::WholeLines(std::string_view bytes) const {
  const std::size_t unit = wide_.empty() ? 1 : 2;
  const std::size_t low = wide_ == "UTF-16BE" ? 1 : 0;
  for (std::size_t end = bytes.size() - bytes.size() % unit; end > 0; end -= unit) {
    const char c = bytes[end - unit + low];
    const bool is_ascii = unit == 1 || bytes[end - 1 - low] == 0;
    if (is_ascii && (c == '\n' || (c == '\r' && end + unit <= bytes.size()))) return end;
  }
  return 0;
}

void TextInput::Refill() {
  std::string_view bytes;
  for (std::size_t wanted = kStretch; !overflowed_; wanted *= 2) {
    bytes = input_.Peek(wanted);
    if (bytes.size() < wanted) break;
    bytes = bytes.substr(0, WholeLines(bytes));
    if (!bytes.empty()) break;
    overflowed_ = wanted >= limits::kGameBytes;
  }
  text_ = decoder_.Decode(bytes);
  input_.Skip(bytes.size());
  CleanLineEnds(text_);
  rest_ = text_;
  if (!text_.empty()) ended_with_newline_ = text_.ends_with('\n');
}

std::string_view TextInput::Ahead() {
  if (rest_.empty()) Refill();
  return rest_;
}

std::optional<std::string_view> TextInput::NextLine() {
  if (Ahead().empty()) return std::nullopt;
  ++line_;
  return TakeUntil(rest_, '\n');
}

}  // namespace bokgi
