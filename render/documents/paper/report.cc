// A report as A4 pages.
#include <algorithm>
#include <iterator>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "bokgi/pages.h"
#include "render/documents/paper/bracket.h"
#include "render/documents/paper/paper.h"
#include "render/documents/paper/rating_plot.h"
#include "render/documents/paper/score_cards.h"
#include "render/documents/paper/tables.h"

namespace bokgi {
namespace paper {
namespace {

constexpr double kWallSize = 18;
constexpr double kDeskSize = 12;

// Sections follow one another on a page while they lie the same way. The report must outlive it.
class ReportPages {
 public:
  explicit ReportPages(const Report& report)
      : report_(report), title_(report.title), paper_(report.title) {}

  void Add(const Section& section) {
    using enum Section::Kind;
    // The audit is for the organiser, and is no part of the last event's pages.
    if (section.kind == kTitle || section.kind == kAudit) {
      EndPart();
      title_ = section.kind == kTitle ? section.title : report_.title;
    }
    if (section.kind == kWallSheet) EndPage();
    if (section.kind != kTitle) AddContent(section);
  }

  Picture Finish() {
    EndPart();
    return paper_.Finish();
  }

 private:
  void AddContent(const Section& section) {
    if (std::holds_alternative<BracketDrawing>(section.drawing)) {
      brackets_.push_back(&section);
    } else if (const auto* cards = std::get_if<ScoreCards>(&section.drawing)) {
      EndPart();
      AddScoreCards(*cards, report_.language, paper_);
    } else if (const auto* plot = std::get_if<RatingPlot>(&section.drawing)) {
      const auto paint = [this, plot](Box box) {
        PaintPlot(*plot, report_.language, box, paper_.canvas());
      };
      Append(SetPicture(section.title, HeightOfPlot(*plot), paint, paper_));
    } else {
      Append(SetTable(section, section.kind == Section::Kind::kWallSheet ? kWallSize : kDeskSize,
                      paper_));
    }
  }

  void Append(SetSection section) {
    if (section.orientation != waiting_.orientation) EndPage();
    waiting_.orientation = section.orientation;
    std::ranges::move(section.strips, std::back_inserter(waiting_.strips));
  }

  void EndPage() {
    const double height = PageBox(waiting_.orientation).height() - kMargin - kTopOfStrips;
    for (const Strips& page : PagesOf(waiting_.strips, height)) {
      paper_.NewTitledPage(waiting_.orientation, title_, "");
      Paint(page, paper_.canvas(), kTopOfStrips);
    }
    waiting_.strips.clear();
  }

  // A bracket has pages of its own, so it waits until the tables under its title are done.
  void EndPart() {
    EndPage();
    for (const Section* section : std::exchange(brackets_, {}))
      AddBracket(std::get<BracketDrawing>(section->drawing), title_, section->title,
                 report_.language, paper_);
  }

  const Report& report_;
  std::string title_;
  Paper paper_;
  SetSection waiting_;
  std::vector<const Section*> brackets_;
};

}  // namespace
}  // namespace paper

Picture ReportAsPdf(const Report& report) {
  paper::ReportPages pages(report);
  for (const Section& section : report.sections) {
    if (section.forms.pdf) pages.Add(section);
  }
  return pages.Finish();
}

}  // namespace bokgi
