// Guides that are written for their author to edit: Markdown with bokgi blocks, which
// BuildTutorial in <bokgi/pages.h> then illustrates. Any thread may call these.
#pragma once

#include <string>

#include "bokgi/record.h"
#include "bokgi/review.h"
#include "bokgi/types.h"

namespace bokgi {

// The game's comments as prose, with a figure at each comment, mark and variation. Articles may be
// joined. Throws Error if there would be too many figures.
std::string ArticleOf(const Record& record, Language language = Language::kEnglish);
// The same with the turning points too.
std::string ArticleOf(const Review& review, Language language = Language::kEnglish);

// Korean if they are mostly in Hangul.
Language LanguageOfComments(Record record, Language otherwise);

// Each win that was missed, as a question. The answers follow all the questions, on a new page.
class PuzzleBook {
 public:
  explicit PuzzleBook(Language language = Language::kEnglish) : language_(language) {}

  void Add(const Review& review);
  int size() const { return size_; }
  std::string Markdown() const;

 private:
  Language language_;
  int size_ = 0;
  std::string questions_;
  std::string answers_;
};

}  // namespace bokgi
