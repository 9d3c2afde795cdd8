#include "study/articles/commentary.h"

#include <string>

#include "bokgi/guides.h"
#include "core/base/message.h"
#include "core/base/strings.h"
#include "records/record/line.h"
#include "study/articles/prose.h"

namespace bokgi {
namespace article {
namespace {

Message WordsOf(const v1::Tag& tag) {
  if (tag.key() == "N") return {tag.value(), tag.value()};
  const std::string& sign = tag.key() == "NAG" ? tag.value() : tag.key();
  const bool is_strong = tag.value() == "2";
  if (IsOneOf(sign, "!!|$3") || (sign == "TE" && is_strong))
    return Say("A brilliant move.", "묘수입니다.");
  if (IsOneOf(sign, "??|$4") || (sign == "BM" && is_strong))
    return Say("A blunder.", "큰 실수입니다.");
  if (IsOneOf(sign, "!|$1|TE")) return Say("A good move.", "좋은 수입니다.");
  if (IsOneOf(sign, "?|$2|BM")) return Say("A mistake.", "실수입니다.");
  if (IsOneOf(sign, "!?|$5|IT")) return Say("An interesting move.", "재미있는 수입니다.");
  if (IsOneOf(sign, "?!|$6|DO")) return Say("A doubtful move.", "의문수입니다.");
  return {};
}

void PutFirst(const std::string& words, v1::Note& note) {
  if (!words.empty()) note.set_comment(words + "\n\n" + note.comment());
}

}  // namespace

Record WithTagsAsComments(Record record, Language language) {
  for (int line = 0; line < LineCount(record); ++line) {
    EditLine(record, line, [&](auto& events) {
      for (v1::Note& note : *events.mutable_notes()) {
        for (const v1::Tag& tag : note.tags()) PutFirst(WordsOf(tag).In(language), note);
      }
    });
  }
  return record;
}

}  // namespace article

Language LanguageOfComments(Record record, Language otherwise) {
  std::string comments;
  for (int line = 0; line < LineCount(record); ++line) {
    EditLine(record, line, [&](const auto& events) {
      for (const v1::Note& note : events.notes()) comments += note.comment() + '\n';
    });
  }
  return guides::LanguageOfProse(comments) == Language::kKorean ? Language::kKorean : otherwise;
}

}  // namespace bokgi
