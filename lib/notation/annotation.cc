#include "notation/annotation.h"

#include <fmt/format.h>

#include <utility>
#include <vector>

#include "base/numbers.h"
#include "base/strings.h"
#include "base/unicode.h"
#include "notation/escape.h"
#include "notation/words.h"
#include "record/bounds.h"

namespace bokgi::notation {
namespace {

// A word that may be empty, or have spaces in it.
std::string EscapeWord(std::string_view word) {
  if (word.empty()) return "\"\"";
  return word == "\"\"" ? EscapeAsLiteral(word) : Escape(word, "] ");
}

std::string TakeEscapedWord(std::string_view& text) {
  const std::string_view word = TakeWord(text);
  return word == "\"\"" ? "" : Unescape(word);
}

std::string Spaced(std::string_view text) { return text.empty() ? "" : " " + Escape(text, "]"); }

}  // namespace

std::vector<Mark> ParseMarks(std::string_view text) {
  const std::optional<Shape> shape = ParseShape(Narrowed(TakeWord(text)));
  std::vector<Mark> marks;
  while (shape && !text.empty()) {
    RequireFewParts(marks.size());
    Mark& mark = marks.emplace_back(Mark{.shape = *shape, .at = TakeEscapedWord(text)});
    if (JoinsTwoPlaces(*shape)) {
      if (text.empty()) return {};
      mark.to = TakeEscapedWord(text);
    }
    if (shape == Shape::kLabel) mark.text = Unescape(std::exchange(text, {}));
  }
  return marks;
}

bool ReadAnnotation(std::string_view text, Builder& builder) {
  if (const std::vector<Mark> marks = ParseMarks(text); !marks.empty()) {
    for (const Mark& mark : marks) builder.AddMark(mark.shape, mark.at, mark.to, mark.text);
    return true;
  }
  const std::string keyword = Lower(Narrowed(TakeWord(text)));
  if (keyword == "unread") {
    builder.AddUnread(Unescape(text));
    return true;
  }
  if (keyword == "tag" && !text.empty()) {
    const std::string key = TakeEscapedWord(text);
    AddTag(*builder.note().mutable_tags(), key, Unescape(text));
    return true;
  }
  if (const auto evaluation = ParseDouble(Narrowed(text));
      evaluation && IsOneOf(keyword, "eval|평가")) {
    builder.note().set_evaluation(*evaluation);
    return true;
  }
  if (!keyword.ends_with('s') || !text.empty() || builder.here().index == 0) return false;
  const auto time = ParseMilliseconds(keyword.substr(0, keyword.size() - 1));
  if (time) builder.SetTime(*time);
  return time.has_value();
}

std::string WriteMark(Shape shape, const v1::Mark& mark) {
  return fmt::format("{} {}{}{}", Spell(shape), EscapeWord(mark.at()),
                     JoinsTwoPlaces(shape) ? " " + EscapeWord(mark.to()) : "",
                     shape == Shape::kLabel ? Spaced(mark.text()) : "");
}

std::string WriteTag(const v1::Tag& tag) {
  return "tag " + EscapeWord(tag.key()) + Spaced(tag.value());
}

std::string WriteNote(const v1::Note& note) {
  std::string text;
  if (note.has_evaluation()) text += fmt::format(" [eval {}]", note.evaluation());
  for (const v1::Mark& mark : note.marks()) {
    if (const auto shape = ShapeOf(mark)) text += " [" + WriteMark(*shape, mark) + "]";
  }
  for (const v1::Tag& tag : note.tags()) text += " [" + WriteTag(tag) + "]";
  if (!note.comment().empty()) text += " {" + EscapeComment(note.comment()) + "}";
  return text;
}

}  // namespace bokgi::notation
