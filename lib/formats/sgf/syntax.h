// The brackets and properties of the Smart Game Format, apart from what they mean. GGF has nearly
// the same, so it shares them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "formats/source.h"

namespace bokgi::sgf {

struct Property {
  std::string key;
  std::vector<std::string_view> values;  // still escaped
};

struct Token {
  enum class Kind : std::uint8_t { kOpen, kClose, kNode, kStray, kEnd };

  Kind kind = Kind::kEnd;
  std::int64_t line = 0;
  std::vector<Property> properties{};  // of a node
  std::string_view stray{};            // text that is none of the others
};

enum class Escapes : std::uint8_t { kBackslash, kNone };

class Scanner {
 public:
  Scanner(std::string_view text, std::int64_t line, Escapes escapes)
      : rest_(text), line_(line), escapes_(escapes) {}
  Token Next();

 private:
  void Skip(std::size_t length);
  void SkipSpaces();
  bool ReadProperty(Property& property);

  std::string_view rest_;
  std::int64_t line_;
  Escapes escapes_;
};

// Without backslashes and soft line breaks.
std::string Unescape(std::string_view value);
// The two parts of "aa:text". The second is missing if there is no colon.
std::pair<std::string_view, std::optional<std::string_view>> SplitComposed(std::string_view value);
void AppendEscaped(std::string_view text, std::string& out);

// The start of the first game in a file's first text, or nothing. Prose may stand before it.
std::string_view FirstGame(std::string_view head);

// Cuts a file into its outermost ( ) and has each parsed. A game whose brackets do not close ends
// where the next one plainly begins.
void CutGames(Source& source, Escapes escapes, GameTexts::Parse parse);

}  // namespace bokgi::sgf
