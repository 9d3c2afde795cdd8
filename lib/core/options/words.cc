#include "core/options/words.h"

#include <algorithm>
#include <utility>

#include "bokgi/problem.h"
#include "core/base/message.h"
#include "core/base/strings.h"

namespace bokgi {
namespace option_words {
namespace {

bool IsQuote(char c) { return c == '"' || c == '\'' || c == '`'; }

// A backslash is text, except before the quote.
std::string TakeQuoted(std::string_view& line) {
  const std::string quote(1, line.front());
  line.remove_prefix(1);
  std::string text;
  while (!line.empty() && !TakePrefix(line, quote)) {
    if (line.starts_with('\\' + quote)) line.remove_prefix(1);
    text += line.front();
    line.remove_prefix(1);
  }
  return text;
}

// A quote opens at the start of a word or of an option's value; elsewhere it is an apostrophe.
std::string TakeWord(std::string_view& line) {
  std::string word;
  while (!line.empty() && !IsSpace(line.front())) {
    const bool may_open = word.empty() || (word.starts_with('-') && word.ends_with('='));
    if (may_open && IsQuote(line.front())) return word + TakeQuoted(line);
    word += line.front();
    line.remove_prefix(1);
  }
  return word;
}

const std::string& TakeFirst(std::span<const std::string>& words) {
  const std::string& first = words.front();
  words = words.subspan(1);
  return first;
}

// Of an option whose word has no "=".
std::string TakeValue(const Option& option, std::span<const std::string>& rest) {
  const bool has_range =
      option.type == Option::Type::kSwitchOrRange && !rest.empty() && LooksLikeRange(rest.front());
  if (option.is_switch() && !has_range) return "true";
  if (rest.empty())
    throw Error(Say("--{} needs a value", "--{} 뒤에 값을 적어 주세요", option.name));
  return TakeFirst(rest);
}

// `word` begins with "--".
void SetNamed(const Options& options, const std::string& word, std::span<const std::string>& rest) {
  std::string_view value = std::string_view(word).substr(2);
  const std::string name(TakeUntil(value, '='));
  if (const Option* negated = options.NegatedBy(name)) return negated->set("false");
  const Option* option = options.Find(name);
  if (option == nullptr || option->type == Option::Type::kOperand) throw UnknownOption(word);
  options.Set(name, Contains(word, "=") ? std::string(value) : TakeValue(*option, rest),
              "--" + name);
}

}  // namespace
}  // namespace option_words

// CLI11's splitter is no part of its interface, and its releases treat quotes differently.
std::vector<std::string> SplitWords(std::string_view line) {
  std::vector<std::string> split;
  for (line = Trim(line); !line.empty(); line = Trim(line))
    split.push_back(option_words::TakeWord(line));
  return split;
}

std::string JoinWords(std::span<const std::string> words) {
  const auto is_plain = [](char c) { return IsLetter(c) || IsDigit(c) || c == '-' || c == '.'; };
  std::string line;
  for (const std::string& word : words) {
    if (!word.empty() && std::ranges::all_of(word, is_plain)) {
      line += ' ' + word;
      continue;
    }
    line += " \"";
    for (const char c : word) line += c == '"' ? "\\\"" : std::string(1, IsSpace(c) ? ' ' : c);
    // A backslash would take the closing quote for text.
    line += word.ends_with('\\') ? " \"" : "\"";
  }
  return line;
}

void SetFromWords(const Options& options, std::span<const std::string> words) {
  auto operand = std::ranges::find(options.all(), Option::Type::kOperand, &Option::type);
  while (!words.empty()) {
    const std::string& word = option_words::TakeFirst(words);
    if (word.starts_with("--")) {
      option_words::SetNamed(options, word, words);
    } else if (operand != options.all().end() && !word.starts_with('-')) {
      std::exchange(operand, options.all().end())->set(word);
    } else {
      throw UnknownOption(word);
    }
  }
}

bool LooksLikeRange(std::string_view word) {
  return Contains(word, "..") && word != ".." &&
         word.find_first_not_of("0123456789.") == std::string_view::npos;
}

}  // namespace bokgi
