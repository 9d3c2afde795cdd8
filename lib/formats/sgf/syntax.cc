#include "formats/sgf/syntax.h"

#include <algorithm>
#include <cstddef>
#include <iterator>

#include "core/base/message.h"
#include "core/base/numbers.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"
#include "records/record/bounds.h"

namespace bokgi::sgf {
namespace {

// Of the ']' that closes a value, or npos.
std::size_t EndOfValue(std::string_view text, Escapes escapes) {
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == ']') return i;
    if (text[i] == '\\' && escapes == Escapes::kBackslash) ++i;
  }
  return std::string_view::npos;
}

std::string_view WithoutLeadingSpace(std::string_view text) {
  return text.substr(std::min(text.find_first_not_of(" \t\n"), text.size()));
}

// Whether what follows a '(' could be a tree. At the end of a line, it is given the benefit.
bool OpensTree(std::string_view after) {
  after = WithoutLeadingSpace(after);
  return after.empty() || after.starts_with(';');
}

// Whether a '(' is followed by a node with properties that only a root has.
bool OpensRoot(std::string_view after) {
  constexpr std::size_t kFarthest = 200;
  if (!after.starts_with(';')) return false;
  const std::string_view near = after.substr(0, kFarthest);
  if (!Contains(near, "GM[") && !Contains(near, "FF[")) return false;
  return std::ranges::any_of(
      Scanner(near, 0, Escapes::kBackslash).Next().properties, [](const Property& it) {
        return IsOneOf(it.key, "GM|FF") && !Contains(it.values.front(), "\\");
      });
}

class Cutter {
 public:
  Cutter(Source& source, Escapes escapes, GameTexts::Parse parse)
      : source_(source), escapes_(escapes), texts_(source, std::move(parse)) {}

  void Run() {
    while (const auto line = source_.text().NextLine()) {
      if (!source_.wants_more()) return texts_.Flush();
      Cut(*line);
    }
    if (depth_ > 0) {
      texts_.FlushAllButCutOff();
    } else {
      texts_.Flush();
    }
  }

 private:
  void Cut(std::string_view line) {
    std::size_t start = 0;
    for (std::size_t i = 0; i < line.size(); ++i) {
      const char c = line[i];
      if (c == '(' &&
          (depth_ == 0 ? OpensTree(line.substr(i + 1)) : OpensRoot(line.substr(i + 1)))) {
        if (depth_ > 0) {
          texts_.Append(line.substr(start, i - start));
        } else {
          CheckBetween(line.substr(start, i - start));
        }
        texts_.Start(source_.text().line());
        start = i;
        depth_ = 1;
        in_value_ = false;
      } else if (in_value_) {
        in_value_ = c != ']';
        if (c == '\\' && escapes_ == Escapes::kBackslash) ++i;
      } else if (depth_ > 0 && Nest(c) == 0) {
        texts_.Append(line.substr(start, i + 1 - start));
        start = i + 1;
      }
    }
    if (depth_ > 0) {
      texts_.AppendLine(line.substr(start));
    } else {
      CheckBetween(line.substr(start));
    }
  }

  std::int64_t Nest(char c) {
    in_value_ = c == '[';
    if (c == '(') ++depth_;
    if (c == ')') --depth_;
    return depth_;
  }

  // Prose between games is allowed, but moves there mean that a bracket is wrong.
  void CheckBetween(std::string_view text) {
    if (!Contains(text, ";B[") && !Contains(text, ";W[") && !Contains(text, "]W[")) return;
    const bool goes_on = source_.text().line() <= stray_line_ + 1;
    stray_line_ = source_.text().line();
    if (goes_on) return;
    texts_.Flush();
    source_.Report(Code::kSyntax,
                   Say("moves stand outside any game's ( ): {}",
                       "어느 대국의 ( ) 안에도 들지 않은 수가 있습니다: {}", Quoted(Trim(text))),
                   stray_line_);
  }

  Source& source_;
  Escapes escapes_;
  GameTexts texts_;
  std::int64_t depth_ = 0;
  bool in_value_ = false;
  std::int64_t stray_line_ = -1;
};

}  // namespace

void Scanner::Skip(std::size_t length) {
  line_ += std::ranges::count(rest_.substr(0, length), '\n');
  rest_.remove_prefix(length);
}

void Scanner::SkipSpaces() {
  while (!rest_.empty()) {
    std::string_view after = rest_;
    const char32_t character =
        IsAscii(rest_[0]) ? static_cast<char32_t>(rest_[0]) : Narrowed(TakeCharacter(after));
    if (character > ' ') return;
    Skip(std::max<std::size_t>(1, rest_.size() - after.size()));
  }
}

// Old files spell keys out, as in "AddBlack", and only the capitals count.
bool Scanner::ReadProperty(Property& property) {
  const auto is_key = [](char c) { return IsLetter(c) || IsDigit(c); };
  const auto length =
      static_cast<std::size_t>(std::ranges::find_if_not(rest_, is_key) - rest_.begin());
  if (length == 0 || !WithoutLeadingSpace(rest_.substr(length)).starts_with('[')) return false;
  const Scanner before = *this;
  const std::string_view word = rest_.substr(0, length);
  std::ranges::copy_if(word, std::back_inserter(property.key),
                       [](char c) { return Upper(c) == c; });
  if (property.key.empty()) property.key = Upper(word);
  Skip(length);
  for (SkipSpaces(); rest_.starts_with('['); SkipSpaces()) {
    const std::size_t end = EndOfValue(rest_.substr(1), escapes_);
    if (end == std::string_view::npos) break;
    RequireShort(List::kValues, property.values.size());
    property.values.push_back(rest_.substr(1, end));
    Skip(end + 2);
  }
  if (property.values.empty()) *this = before;
  return !property.values.empty();
}

Token Scanner::Next() {
  SkipSpaces();
  Token token{.line = line_};
  if (rest_.empty()) return token;
  if (rest_[0] == '(' || rest_[0] == ')') {
    token.kind = rest_[0] == '(' ? Token::Kind::kOpen : Token::Kind::kClose;
    Skip(1);
    return token;
  }
  const bool has_semicolon = TakePrefix(rest_, ";");
  SkipSpaces();
  for (Property property; ReadProperty(property);) {
    RequireShort(List::kValues, token.properties.size());
    token.properties.push_back(std::exchange(property, {}));
  }
  token.kind =
      has_semicolon || !token.properties.empty() ? Token::Kind::kNode : Token::Kind::kStray;
  if (token.kind == Token::Kind::kStray) {
    // After a value that never closes, nothing more can be told apart.
    const bool is_unclosed = !Contains(rest_, "]") && Contains(rest_, "[");
    token.stray = rest_.substr(0, is_unclosed ? rest_.size() : rest_.find_first_of(";()"));
    Skip(token.stray.size());
  }
  return token;
}

std::string Unescape(std::string_view value) {
  std::string text;
  for (std::size_t i = 0; i < value.size(); ++i) {
    const bool is_escape = value[i] == '\\' && i + 1 < value.size();
    if (is_escape) ++i;
    if (!is_escape || value[i] != '\n') text += value[i];
  }
  return text;
}

std::pair<std::string_view, std::optional<std::string_view>> SplitComposed(std::string_view value) {
  for (std::size_t i = 0; i < value.size(); ++i) {
    if (value[i] == ':') return {value.substr(0, i), value.substr(i + 1)};
    if (value[i] == '\\') ++i;
  }
  return {value, std::nullopt};
}

void AppendEscaped(std::string_view text, std::string& out) {
  for (const char c : text) {
    if (c == '\\' || c == ']') out += '\\';
    out += c;
  }
}

std::string_view FirstGame(std::string_view head) {
  constexpr std::size_t kLongestPreamble = 8192;
  for (std::size_t at = head.find('('); at < kLongestPreamble; at = head.find('(', at + 1)) {
    std::string_view before = head.substr(0, at);
    if (Contains(before, "```")) break;
    // GGF's archives put a count of games first.
    before = Trim(before.substr(before.rfind('\n') + 1));
    if (!before.empty() && !ParseInteger(before)) continue;
    const std::string_view game = head.substr(at, kLongestPreamble);
    if (WithoutLeadingSpace(game.substr(1)).starts_with(';') && Contains(game, "[")) return game;
  }
  return {};
}

void CutGames(Source& source, Escapes escapes, GameTexts::Parse parse) {
  Cutter(source, escapes, Composing(std::move(parse))).Run();
}

}  // namespace bokgi::sgf
