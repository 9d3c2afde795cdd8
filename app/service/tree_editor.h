// Changes to a game under review, at one place in its tree. Everything here throws Error to refuse.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bokgi/record.h"
#include "records/record/builder.h"

namespace bokgi {

// Returns `variation`, if the record has it.
int RequireLine(const Record& record, int variation);

class TreeEditor {
 public:
  TreeEditor(Record record, int variation, int step);
  // At the last step that the record shares with `line`. Variations are numbered anew whenever one
  // is added or removed, so this finds one again; `variation` is the number that it had.
  static TreeEditor Following(Record record, const Record& line, int variation);

  // Throws Error if the place has not come that far.
  void GoBackTo(int step);

  // Follows each event that the tree has already, and adds the others as a variation. Only if it
  // `extends` does the main line itself grow at its end. The place moves to after the first.
  void Play(std::string_view events, bool extends);
  void SetComment(std::string_view comment);
  // Adds marks of the notation, each in place of any on its point; or takes away the same ones.
  void ToggleMarks(std::string_view marks);
  void ClearMarks();
  // The variation that the place is in, with all that branches from it.
  void RemoveVariation();
  // It changes places with the moves that it stood in for. If those were the game's own, a comment
  // at their end keeps the declared result.
  void PromoteVariation(Language language);

  const Record& record() const { return entry_.record; }
  int variation() const { return variation_; }
  int step() const { return step_; }

 private:
  std::vector<Spot> Spots() const;
  // Calls `edit` with each note that belongs to the step.
  template <typename Edit>
  void EditNotes(Edit edit);
  std::optional<int> LineThatPlays(const Event& event) const;
  void Add(const Event& event, bool extends);
  int RequireVariation() const;
  void Erase(int line);

  Entry entry_;
  int variation_;
  int step_;
};

}  // namespace bokgi
