#include "cli/drawing.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <string>
#include <string_view>

#include "cli/inputs.h"
#include "cli/outputs.h"
#include "record/notation/annotation.h"
#include "record/steps.h"
#include "text/strings.h"
#include "text/unicode.h"

namespace bokgi::cli {
namespace {

int Narrow(std::int64_t value) {
  return static_cast<int>(std::min<std::int64_t>(value, 1'000'000'000));
}

// A shell needs no quotes for "circle:h8" or "label:h8:A".
std::vector<Mark> MarksOf(std::string text) {
  if (Words(text).size() == 1) std::ranges::replace(text, ':', ' ');
  std::vector<Mark> marks = notation::ParseMarks(text);
  if (!marks.empty()) return marks;
  throw Error(Say(
      "cannot read the mark {}; expected circle, triangle, square, cross or highlight and places, "
      "\"label h8 A\", \"arrow h8 k11\" or \"line h8 k11\"",
      "읽을 수 없는 표시입니다: {}. circle, triangle, square, cross, highlight 뒤에 자리를 적거나 "
      "\"label h8 A\", \"arrow h8 k11\", \"line h8 k11\"처럼 적어 주세요",
      Quoted(text)));
}

FigureOptions FigureOptionsOf(const PanelOptions& panel, Language language) {
  FigureOptions figure{.variation = panel.variation,
                       .language = language,
                       .coordinates = panel.coordinates,
                       .last_move = panel.last_move,
                       .status = panel.status,
                       .legal = panel.legal,
                       .preview = panel.preview,
                       .numbers = panel.numbers || !panel.number_range.empty(),
                       .forbidden = panel.forbidden,
                       .forbidden_labels = panel.forbidden_labels,
                       .threats = panel.threats,
                       .names = panel.names,
                       .paths = panel.paths,
                       .pull = panel.pull,
                       .banner = panel.banner,
                       .inset = panel.inset,
                       .measures = panel.measures,
                       .crop = panel.crop,
                       .rotate = panel.rotate,
                       .mirror = panel.mirror};
  if (!panel.number_range.empty()) {
    const IndexRange range = ParseRange(panel.number_range, "--numbers", 1);
    figure.numbers_from = Narrow(range.first);
    figure.numbers_to = Narrow(range.last);
  }
  for (const std::string& text : panel.marks)
    std::ranges::move(MarksOf(text), std::back_inserter(figure.marks));
  return figure;
}

int LastStep(const Record& record, int variation) {
  int last = 0;
  ForEachStep(record, variation, Detail::kVerdict, [&](const Referee& referee, auto /*notes*/) {
    last = referee.step();
    return true;
  });
  return last;
}

void AddPanels(const PanelOptions& panel, const Record& record, Language language, bool every_step,
               std::vector<FigureOptions>& panels) {
  const std::size_t before = panels.size();
  FigureOptions figure = FigureOptionsOf(panel, language);
  const std::string steps = panel.step.empty() && every_step ? "0.." : panel.step;
  if (steps.empty()) panels.push_back(figure);
  for (std::string_view rest = steps; !rest.empty();) {
    const IndexRange range = ParseRange(TakeUntil(rest, ','), "--step", 0);
    const int last = std::max(Narrow(range.first),
                              std::min(Narrow(range.last), LastStep(record, panel.variation)));
    for (int step = Narrow(range.first); step <= last; ++step) {
      figure.step = step;
      panels.push_back(figure);
    }
  }
  for (std::size_t i = before; i < panels.size(); ++i) {
    if (panel.captions.empty()) break;
    const std::string& caption = panel.captions[std::min(i - before, panel.captions.size() - 1)];
    panels[i].caption =
        FillIn(caption, "{step}", panels[i].step.value_or(LastStep(record, panel.variation)));
  }
}

}  // namespace

PictureOptions PictureOptionsOf(const DrawingOptions& drawing) {
  PictureOptions options{.width = drawing.width.value_or(0), .columns = drawing.columns};
  if (drawing.width == 0)
    throw Error(Say("a picture cannot be 0 pixels wide", "그림의 너비는 0일 수 없습니다"));
  if (drawing.theme == "dark") options.theme = Theme::kDark;
  if (drawing.theme == "print") options.theme = Theme::kPrint;
  return options;
}

std::vector<FigureOptions> PanelsOf(const DrawingOptions& drawing, const Record& record,
                                    Language language, bool every_step) {
  std::vector<FigureOptions> panels;
  if (drawing.panels.empty()) AddPanels(drawing.panel, record, language, every_step, panels);
  for (const std::string& text : drawing.panels) {
    AddPanels(ParsePanelOptions(text, drawing.panel), record, language, every_step, panels);
  }
  return panels;
}

}  // namespace bokgi::cli
