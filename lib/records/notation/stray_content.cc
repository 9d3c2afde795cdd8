#include "records/notation/stray_content.h"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

#include "core/base/message.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"
#include "records/notation/keys.h"

namespace bokgi::notation {
namespace stray {
namespace {

int CountNumbers(std::string_view text) {
  int numbers = 0;
  for (std::size_t i = 0; i < text.size(); ++i)
    numbers += IsDigit(text[i]) && (i == 0 || !IsDigit(text[i - 1])) ? 1 : 0;
  return numbers;
}

bool IsOnlyNumbers(std::string_view words) {
  return words.find_first_not_of("0123456789.,; \t") == std::string_view::npos;
}

void CheckWords(const Token& token, Entry& entry) {
  // A wrapped line may end in the number of the next move, but not in three.
  const int too_many = entry.record.moves().empty() ? 1 : 3;
  const std::string words = Narrowed(token.text);
  if (!IsOnlyNumbers(words) || CountNumbers(words) < too_many) return;
  entry.KeepUnread(
      token.text,
      Say("{} has numbers but no moves; a move is a point such as f5",
          "숫자만 있고 수가 없습니다: {}. 수는 f5 같은 좌표로 적어 주세요", Quoted(token.text)),
      token.line);
}

void CheckTag(const Token& token, HeaderLine tag, bool has_keys, Entry& entry) {
  // More than a date and a time have.
  constexpr int kManyNumbers = 8;
  if (tag.value.starts_with("//")) {
    entry.KeepUnread(token.text,
                     Say("{} is a link, which bokgi does not open; give the moves themselves",
                         "링크는 열지 않습니다: {}. 수순을 직접 적어 주세요", Quoted(token.text)),
                     token.line);
  } else if (!has_keys) {
    entry.KeepUnread(token.text,
                     CannotRead(token.text, Say("moves such as f5d6c3", "f5d6c3 같은 수순")),
                     token.line);
  } else if (Contains(tag.value, "://") || CountNumbers(tag.value) >= kManyNumbers) {
    entry.Report(Code::kAmbiguous,
                 Say("the game has no moves, and {} is only kept as a tag",
                     "수가 없는 대국입니다. {} 항목은 태그로만 보관합니다", Quoted(tag.key)),
                 token.line);
  }
}

}  // namespace
}  // namespace stray

void ReportStrayContent(std::span<const Token> tokens, Entry& entry) {
  const bool is_empty = entry.record.moves().empty() && !entry.record.has_setup();
  const bool has_keys = !entry.subjects.empty();
  const std::size_t known_problems = entry.problems.size();
  for (const Token& token : tokens) {
    // The first is enough.
    if (!entry.record.unread().empty() || entry.problems.size() > known_problems) return;
    if (token.kind == Token::Kind::kWords) stray::CheckWords(token, entry);
    if (token.kind != Token::Kind::kHeader || !is_empty) continue;
    if (const std::optional<HeaderLine> header = SplitHeader(token.text);
        header && !IsKey(header->key))
      stray::CheckTag(token, *header, has_keys, entry);
  }
}

}  // namespace bokgi::notation
