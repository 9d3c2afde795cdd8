#include "records/notation/annotation.h"

#include <fmt/format.h>

#include <vector>

#include "core/base/numbers.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"
#include "records/notation/escape.h"
#include "records/notation/marks.h"
#include "records/notation/words.h"

namespace bokgi::notation {
namespace {

std::string Spaced(std::string_view text) { return text.empty() ? "" : " " + Escape(text, "]"); }

}  // namespace

bool ReadAnnotation(std::string_view text, Builder& builder) {
  if (const std::vector<Mark> marks = ParseMarks(text); !marks.empty()) {
    for (const Mark& mark : marks) builder.AddMark(mark);
    return true;
  }
  const std::string keyword = Lower(Narrowed(TakeWord(text)));
  if (keyword == "unread") {
    builder.AddUnread(Unescape(text));
    return true;
  }
  if (keyword == "tag" && !text.empty()) {
    const std::string key = UnescapeWord(TakeWord(text));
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
