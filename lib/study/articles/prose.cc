#include "study/articles/prose.h"

#include <algorithm>
#include <cstddef>
#include <vector>

#include "bokgi/problem.h"
#include "core/base/message.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"
#include "study/articles/particles.h"

namespace bokgi::guides {
namespace {

// How far to look for the end of a span. It keeps a text full of unclosed ones quick to read.
constexpr std::size_t kLongestSpan = 2'000;

std::string_view RunAtStart(std::string_view text) {
  return text.substr(0, text.find_first_not_of(text.front()));
}

// Up to and with `closing`, or 0 if that is not near.
std::size_t LengthUntil(std::string_view text, std::size_t from, std::string_view closing) {
  const std::size_t end = text.substr(0, kLongestSpan).find(closing, from);
  return end == std::string_view::npos ? 0 : end + closing.size();
}

// The same within a line, so that a stray backtick spoils no other.
std::size_t LengthOnLineUntil(std::string_view text, std::size_t from, std::string_view closing) {
  text = text.substr(0, kLongestSpan);
  return LengthUntil(text.substr(0, text.find('\n')), from, closing);
}

// Of the bare address that `text` starts with, or else 0.
std::size_t LengthOfAddress(std::string_view text) {
  if (!text.starts_with("http://") && !text.starts_with("https://") && !text.starts_with("www."))
    return 0;
  constexpr std::size_t kLongest = 2'000;
  const std::string_view near = text.substr(0, kLongest);
  return std::min(near.size(), near.find_first_of(" \t\n<*[\\"));
}

// Of the escape, code span, comment or address that `text` starts with, or else 0.
std::size_t LengthOfLiteral(std::string_view text) {
  if (text.starts_with('\\') && text.size() > 1 && IsAscii(text[1])) return 2;
  if (text.starts_with('`')) {
    const std::string_view ticks = RunAtStart(text);
    return std::max(ticks.size(), LengthOnLineUntil(text, ticks.size(), ticks));
  }
  if (text.starts_with("](")) return LengthOnLineUntil(text, 0, ")");
  if (text.starts_with("<http")) return LengthOnLineUntil(text, 0, ">");
  if (text.starts_with("<!--")) return LengthUntil(text, 0, "-->");
  return LengthOfAddress(text);
}

// Calls `take` wherever a literal does not start. That removes at least one byte from the text,
// and returns what is to stand for it.
template <typename Take>
std::string Rewritten(std::string_view text, Take take) {
  std::string out;
  while (!text.empty()) {
    const std::size_t literal = LengthOfLiteral(text);
    out += text.substr(0, literal);
    text.remove_prefix(literal);
    if (literal == 0) out += take(text);
  }
  return out;
}

std::string TakeBytes(std::string_view& text, std::size_t count) {
  std::string taken(text.substr(0, count));
  text.remove_prefix(taken.size());
  return taken;
}

// With the particle after it, which may stand outside emphasis: **[@a]**를.
std::string TakeReferenceTo(int number, std::string_view before, std::string_view& after,
                            const SpellReference& spell) {
  const std::string marks = TakeBytes(after, after.find_first_not_of("*_"));
  const std::string ending = marks + std::string(TakeParticleAfter(number, after));
  return spell({number, before, ending.empty() ? after : ending}) + ending;
}

// "(https://example.org)", and not "(left)".
bool StartsWithAddress(std::string_view text) {
  const std::string_view inside = text.substr(0, LengthOnLineUntil(text, 0, ")"));
  return text.starts_with('(') && IsAscii(inside.substr(0, 2)) && !Contains(inside, " ") &&
         inside.find_first_of("/#.") != std::string_view::npos;
}

char32_t FirstCharacter(std::string_view text) { return text.empty() ? ' ' : TakeCharacter(text); }

char32_t LastCharacter(std::string_view text) {
  constexpr std::size_t kLongestCharacter = 4;
  text.remove_prefix(text.size() - std::min(text.size(), kLongestCharacter));
  char32_t last = ' ';
  while (!text.empty()) last = TakeCharacter(text);
  return last;
}

bool IsBlank(char32_t character) { return character <= ' '; }

// Of the scripts that put no space before a particle: Chinese, Japanese and Korean.
bool IsUnspacedLetter(char32_t character) {
  return character >= U'ぁ' && character <= U'힣' && !IsPunctuation(character);
}

bool IsOnlyParticles(std::string_view hangul) {
  constexpr std::string_view kEndings =
      "입니다|이에요|예요|이라고|라고|이라는|라는|에서|에게|으로|부터|까지|처럼|보다|이나|이랑|"
      "이다|이고|"
      "이며|을|를|이|가|은|는|과|와|에|의|로|도|만|나|랑";
  const std::vector<std::string_view> particles = Split(kEndings, '|');
  while (
      std::ranges::any_of(particles, [&](std::string_view it) { return TakePrefix(hangul, it); })) {
  }
  return !IsHangul(FirstCharacter(hangul)) && !hangul.starts_with('/');
}

// After Hangul, only what hardly any noun ends in: 오델로 and 마을 are whole words.
std::size_t EndOfHangulAddress(std::string_view address) {
  const std::string_view bare = address.substr(0, address.find_last_not_of(".,!?") + 1);
  for (const std::string_view particle : {"에서는", "에서도", "에서", "입니다", "으로", "부터",
                                          "까지", "처럼", "를", "는", "에", "을"}) {
    if (!bare.ends_with(particle)) continue;
    constexpr std::size_t kSyllable = 3;
    constexpr char32_t kFinals = 28;
    const std::size_t end = bare.size() - particle.size();
    const char32_t last = FirstCharacter(bare.substr(end - std::min(end, kSyllable)));
    if (IsHangul(last) && (particle != "을" || (last - U'가') % kFinals != 0)) return end;
  }
  return address.size();
}

// Where the sentence goes on. Hangul may also belong to an address, as in /wiki/오목.
std::size_t EndOfAddress(std::string_view address) {
  const std::size_t path = address.find('/', std::string_view("https://").size());
  for (std::size_t at = 1; at < address.size(); ++at) {
    const char before = address[at - 1];
    if (!IsAscii(before) || !IsHangul(FirstCharacter(address.substr(at)))) continue;
    const bool follows_word = IsLetter(before) || IsDigit(before);
    if ((at < path && follows_word) ||
        ((follows_word || before == '/' || before == ')') && IsOnlyParticles(address.substr(at))))
      return before == ')' && !Contains(address, "(") ? at - 1 : at;
  }
  return EndOfHangulAddress(address);
}

// In Korean, tildes straight after a word draw it out: "안녕~~".
bool IsDrawl(char32_t before, std::string_view run) {
  return run[0] == '~' && (IsUnspacedLetter(before) ||
                           std::u32string_view(U"!?.^").find(before) != std::u32string_view::npos);
}

// "3*3" and "^_^".
bool IsMeantAsItStands(char32_t before, std::string_view run, char32_t after) {
  const auto is_digit = [](char32_t it) { return it >= '0' && it <= '9'; };
  if (run == "*") return is_digit(before) && is_digit(after);
  return run == "_" && before == after &&
         std::u32string_view(U"^-;@ㅠㅜ").find(before) != std::u32string_view::npos;
}

// The runs of *, _ and ~ that have begun emphasis in this paragraph.
class Emphasis {
 public:
  void EndParagraph() { open_.clear(); }

  std::string Mended(char32_t before, const std::string& run, char32_t after) {
    const std::string gap = "<!-- -->";
    if (IsMeantAsItStands(before, run, after)) return '\\' + run;
    if (!IsBlank(before) && Close(run)) {
      const bool is_unseen = IsUnspacedLetter(after) && (IsPunctuation(before) || run[0] == '_');
      return is_unseen ? run + gap : run;
    }
    if (IsDrawl(before, run)) {
      std::string escaped;
      for (const char tilde : run) escaped += {'\\', tilde};
      return escaped;
    }
    const bool may_open = run[0] != '_' || IsBlank(before) || IsPunctuation(before);
    if (IsBlank(after) || !may_open) return run;
    // Three are bold and italic, which may end apart.
    if (run.size() == 3) open_.push_back(run.substr(1));
    open_.push_back(run.size() == 3 ? run.substr(2) : run);
    return IsUnspacedLetter(before) && IsPunctuation(after) ? gap + run : run;
  }

 private:
  bool Close(const std::string& run) {
    return run.size() == 3 ? CloseOne(run.substr(1)) && CloseOne(run.substr(2)) : CloseOne(run);
  }

  bool CloseOne(const std::string& run) {
    const auto innermost_two = open_.end() - std::min<std::ptrdiff_t>(std::ssize(open_), 2);
    const auto found = std::find(innermost_two, open_.end(), run);
    if (found == open_.end()) return false;
    open_.erase(found);
    return true;
  }

  std::vector<std::string> open_;
};

}  // namespace

std::string WithReferences(std::string_view text, const FigureNumbers& numbers,
                           const SpellReference& spell) {
  return Rewritten(text, [&](std::string_view& rest) {
    const std::size_t length = rest.starts_with("[@") ? LengthOnLineUntil(rest, 0, "]") : 0;
    if (length == 0) return TakeBytes(rest, 1);
    const std::string_view name = rest.substr(2, length - 3);
    const auto found = numbers.find(name);
    if (found != numbers.end() && !StartsWithAddress(rest.substr(length))) {
      const std::string_view before = text.substr(0, text.size() - rest.size());
      rest.remove_prefix(length);
      return TakeReferenceTo(found->second, before, rest, spell);
    }
    const bool is_link = rest.substr(length).starts_with('(');
    if (is_link) return TakeBytes(rest, 1);
    throw Error(Say("no figure is named {}; --name on a fence line names one",
                    "이런 이름의 그림이 없습니다: {}. 블록 첫 줄의 --name으로 이름을 붙입니다",
                    Quoted(name)));
  });
}

std::string WithAddressesEnded(std::string_view text) {
  std::string out;
  while (!text.empty()) {
    const std::string_view address = text.substr(0, LengthOfAddress(text));
    const std::size_t end = EndOfAddress(address);
    if (end == address.size() || out.ends_with('[')) {
      out += TakeBytes(text, std::max<std::size_t>(1, LengthOfLiteral(text)));
      continue;
    }
    const std::string bare = TakeBytes(text, end);
    out += bare.starts_with("www.") ? fmt::format("[{0}](http://{0})", bare) : '<' + bare + '>';
  }
  return out;
}

std::string WithEmphasisMended(std::string_view text) {
  Emphasis emphasis;
  return Rewritten(text, [&](std::string_view& rest) {
    if (rest.starts_with("\n\n")) emphasis.EndParagraph();
    // This Markdown has no footnotes, and would take one for the address of a link.
    if (rest.starts_with("[^")) return '\\' + TakeBytes(rest, 1);
    if (!rest.starts_with('*') && !rest.starts_with('_') && !rest.starts_with("~~"))
      return TakeBytes(rest, 1);
    const char32_t before = LastCharacter(text.substr(0, text.size() - rest.size()));
    const std::string run = TakeBytes(rest, RunAtStart(rest).size());
    return emphasis.Mended(before, run, FirstCharacter(rest));
  });
}

std::string WithTildesEscaped(std::string_view text) {
  return Rewritten(text, [](std::string_view& rest) {
    const std::string taken = TakeBytes(rest, rest.starts_with('~') ? RunAtStart(rest).size() : 1);
    return taken == "~" ? "\\~" : taken;
  });
}

Language LanguageOfProse(std::string_view text) {
  // A syllable says more than a letter, and moves are letters in any language.
  constexpr int kLettersToASyllable = 4;
  std::ptrdiff_t balance = 0;
  Rewritten(text, [&](std::string_view& rest) {
    if (IsLetter(rest.front())) --balance;
    if (IsHangul(TakeCharacter(rest))) balance += kLettersToASyllable;
    return "";
  });
  return balance > 0 ? Language::kKorean : Language::kEnglish;
}

}  // namespace bokgi::guides
