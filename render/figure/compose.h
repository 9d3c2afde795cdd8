// The parts of making a figure. Each game fills one in as seen from Black's side; then it is
// marked, cropped and turned.
#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "records/referee/referee.h"
#include "render/figure/figure.h"

namespace bokgi::figure {

using Role = Figure::Role;

// A position to draw.
struct Moment {
  Step step;
  Referee referee;  // as it stands there, for trying a preview
};

struct Subject {
  const Record& record;
  const Moment& moment;
  const FigureOptions& options;
  bool is_frame = false;  // of an animation
};

// The one that the options ask for.
Moment FindMoment(const Record& record, const FigureOptions& options);

// MakeFigure, for a moment that is already at hand.
Figure Compose(const Subject& subject);

void Fill(Figure& figure, const OthelloStep& board, const Subject& subject);
void Fill(Figure& figure, const OmokStep& board, const Subject& subject);
void Fill(Figure& figure, const AlkkagiStep& board, const Subject& subject);

// Stable and frontier discs, corners, values and the best line.
void AddOthelloLessons(Figure& figure, const Subject& subject);

// An Omok stone that is on the board, or is previewed.
struct StoneInQuestion {
  omok::Board board;  // with it
  omok::Rule rule{};
  Point at;
  Side side{};
};

void AddThreats(Figure& figure, const std::vector<Threat>& threats);
std::string FoulLabel(Foul foul, Language language);
void AddFalseThrees(Figure& figure, const StoneInQuestion& stone, Language language);
void AddWinningLine(Figure& figure, const Subject& subject);

// The number that the first move of a best line gets: it goes on from the game's, if they show.
int FirstNumberOfLine(const Subject& subject);

// The one event of `options.preview`. Its shot, if it has one, lives in `holder`.
Event PreviewEvent(const Subject& subject, Record& holder);
// The step that the event would make. Throws Error if it is illegal.
Step TryPreview(const Subject& subject, const Event& event);

Vector PlaceOf(Point point, const Figure& figure);
// From Alkkagi's coordinates.
Vector PlaceOf(Vector at);

inline void AddSign(Figure& figure, Role role, Vector at, std::string text = {}) {
  figure.signs.push_back({role, at, at, std::move(text)});
}

inline void AddNote(Figure& figure, const Message& note, Language language) {
  figure.notes.push_back(note.In(language));
}

void AddMark(Figure& figure, const Mark& mark, const Step& step);
void Crop(Figure& figure, std::string_view region, const Step& step);
void NoteReconstruction(Figure& figure, const FigureOptions& options);
// Alkkagi's, fitted to the view.
void AddMeasures(Figure& figure);

// Mirrors, then rotates.
class Rotation {
 public:
  Rotation(const FigureOptions& options, double length);

  Vector operator()(Vector at) const;
  void Apply(Figure& figure) const;

 private:
  int quarters_;
  bool mirror_;
  double length_;
};

}  // namespace bokgi::figure
