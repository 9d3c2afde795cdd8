// Guides on A4 pages. A single figure stands to the right of the paragraphs that lead up to it.
#include "render/guides/handout.h"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <string_view>
#include <utility>

#include "core/base/message.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"
#include "render/guides/forms.h"

namespace bokgi::guides {
namespace {

using Kind = Block::Kind;

constexpr double kGutter = 16;

// Several strips of one height and one top.
Strip SideBySide(std::vector<Strips> columns) {
  double height = 0;
  for (const Strips& column : columns) height = std::max(height, paper::HeightOf(column));
  return {height,
          [columns = std::move(columns)](paint::Canvas& canvas, double top) {
            for (const Strips& column : columns) paper::Paint(column, canvas, top);
          },
          kFigureGap};
}

class Layout {
 public:
  Layout(const Guide& guide, paint::Typesetter& typesetter, Tutorial& tutorial)
      : guide_(guide),
        typesetter_(typesetter),
        tutorial_(tutorial),
        blocks_(BlocksOf(Markdown(guide.TextWithoutLinks()))) {}

  Strips Set() && {
    while (next_ < blocks_.size()) {
      std::size_t end = next_;
      while (Is(end, Kind::kParagraph)) ++end;
      std::span<const GuideFigure> row;
      if (Is(end, Kind::kFigure)) row = guide_.RowAt(blocks_[end].figure);
      if (row.size() == 1 && row[0].panels.size() == 1) {
        AddBesideText(end, row[0]);
        continue;
      }
      for (; next_ <= end && next_ < blocks_.size(); ++next_) AddBlock(blocks_[next_]);
    }
    return std::move(strips_);
  }

 private:
  bool Is(std::size_t index, Kind kind) const {
    return index < blocks_.size() && blocks_[index].kind == kind;
  }

  void Add(Strips strips) {
    strips.front().starts_page = std::exchange(starts_page_, false);
    strips.front().gap = std::max(strips.front().gap, std::exchange(least_gap_, 0));
    std::ranges::move(strips, std::back_inserter(strips_));
  }

  void AddPicture(Strip strip) {
    Add({std::move(strip)});
    least_gap_ = kFigureGap;
  }

  void AddBlock(const Block& block) {
    if (block.kind == Kind::kPageBreak) {
      starts_page_ = true;
    } else if (block.kind == Kind::kFigure) {
      AddRow(guide_.RowAt(block.figure));
    } else if (block.kind == Kind::kImage) {
      AddImage(block);
    } else {
      Add(TextStrips(block, {}, typesetter_));
    }
  }

  Strips StripsOf(const GuideFigure& figure, Column column) {
    try {
      return FigureStrips(figure, column, typesetter_);
    } catch (const Error& error) {
      NoteError(error, guide_, figure.line, tutorial_);
      return {paper::Spacer(0)};
    }
  }

  Strips Paragraphs(std::size_t first, std::size_t end, Column column) {
    Strips strips;
    for (std::size_t i = first; i < end; ++i)
      std::ranges::move(TextStrips(blocks_[i], column, typesetter_), std::back_inserter(strips));
    return strips;
  }

  // The paragraphs before the figure go beside it, as many as fit. So do those after it, except
  // one that leads up to the next figure.
  void AddBesideText(std::size_t index, const GuideFigure& figure) {
    const Column right = {kTextArea.right - UsualWidthOf(figure)};
    const Column left = {kTextArea.left, right.left - kGutter};
    const Strip picture = StripsOf(figure, right).front();
    Strips text;
    std::size_t first = index;
    for (; first > next_; --first) {
      Strips more = Paragraphs(first - 1, index, left);
      if (paper::HeightOf(more) > (text.empty() ? 1.6 : 1.1) * picture.height) break;
      text = std::move(more);
    }
    std::size_t end = index + 1;
    for (; Is(end, Kind::kParagraph) && (text.empty() || !Is(end + 1, Kind::kFigure)); ++end) {
      Strips more = text;
      std::ranges::move(Paragraphs(end, end + 1, left), std::back_inserter(more));
      if (paper::HeightOf(more) > 1.1 * picture.height) break;
      text = std::move(more);
    }
    for (; next_ < first; ++next_) AddBlock(blocks_[next_]);
    if (text.empty()) {
      AddRow({&figure, 1});
    } else {
      AddPicture(SideBySide({std::move(text), {picture}}));
    }
    next_ = end;
  }

  // Under the text that leads up to it, and on the same page as the end of that.
  void AddRow(std::span<const GuideFigure> row) {
    const bool has_panels =
        std::ranges::any_of(row, [](const GuideFigure& it) { return it.panels.size() > 1; });
    const std::size_t across = std::min<std::size_t>(row.size(), row.size() == 4 ? 2 : 3);
    if (!row.empty() && next_ > 0 && Is(next_ - 1, Kind::kParagraph) && !strips_.empty())
      strips_.back().stays_with_next = true;
    if (has_panels) {
      for (const GuideFigure& figure : row) {
        for (Strip& panels : StripsOf(figure, {})) AddPicture(std::move(panels));
      }
      return;
    }
    for (std::size_t first = 0; first < row.size(); first += across) {
      const double pitch = (kTextArea.width() + kGutter) / static_cast<double>(across);
      std::vector<Strips> figures;
      for (const GuideFigure& figure : row.subspan(first, std::min(across, row.size() - first))) {
        const double left = kTextArea.left + pitch * static_cast<double>(figures.size());
        figures.push_back(StripsOf(figure, {left, left + pitch - kGutter}));
      }
      AddPicture(SideBySide(std::move(figures)));
    }
  }

  void AddImage(const Block& block) {
    const std::optional<GuideImage> image = ReadImage(guide_, block.address, tutorial_);
    if (std::optional<Strip> strip = image ? ImageStrip(*image) : std::nullopt)
      return AddPicture(std::move(*strip));
    // A file that is missing was reported when the guide was read.
    if (image || Contains(block.address, ":")) {
      NoteDropped(Say("{} is not a PNG, JPEG or GIF file that can be read, so the handout has its "
                      "description instead",
                      "읽을 수 있는 PNG, JPEG, GIF 파일이 아니어서 그림 대신 설명만 실었습니다: {}",
                      Quoted(block.address)),
                  guide_, block.line, tutorial_);
    }
    Add(TextStrips(block, {}, typesetter_));
  }

  const Guide& guide_;
  paint::Typesetter& typesetter_;
  Tutorial& tutorial_;
  std::vector<Block> blocks_;
  std::size_t next_ = 0;  // of the blocks
  Strips strips_;
  bool starts_page_ = false;  // of the next strip
  double least_gap_ = 0;
};

// A title is shrunk to fit its footer, and more than this could not be read there.
std::string ForFooter(std::string_view title) {
  constexpr int kMostCharacters = 150;
  std::string_view rest = title;
  for (int i = 0; i < kMostCharacters && !rest.empty(); ++i) TakeCharacter(rest);
  return std::string(title.substr(0, title.size() - rest.size())) + (rest.empty() ? "" : "…");
}

void PaintFooter(const std::string& title, int page, paper::Paper& paper) {
  constexpr paint::Font kFont = {8.5};
  constexpr double kRoomForNumber = 40;
  paint::Box line = {kTextArea.left, kTextArea.bottom + 18, kTextArea.right, kTextArea.bottom + 32};
  paper.Line(std::to_string(page), kFont, line, paper::Align::kRight, paper::kFaintInk);
  line.right -= kRoomForNumber;
  paper.Line(ForFooter(title), kFont, line, paper::Align::kLeft, paper::kFaintInk);
}

}  // namespace

void AddHandout(std::span<const Guide> guides, Tutorial& tutorial) {
  paper::Paper paper(guides.front().title);
  for (const Guide& guide : guides) {
    const Strips strips = Layout(guide, paper.typesetter(), tutorial).Set();
    for (const Strips& page : paper::PagesOf(strips, kTextArea.height())) {
      paper.NewPage(paper::Orientation::kUpright);
      paper::Paint(page, paper.canvas(), kTextArea.top);
      PaintFooter(guide.title, ++tutorial.pages, paper);
    }
  }
  Picture pdf = paper.Finish();
  tutorial.pages = std::max(1, tutorial.pages);
  for (const Message& warning : pdf.warnings) NoteDropped(warning, guides.front(), 0, tutorial);
  tutorial.files[guides.front().stem() + ".pdf"] = std::move(pdf.bytes);
}

}  // namespace bokgi::guides
