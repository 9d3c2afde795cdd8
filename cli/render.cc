#include <algorithm>
#include <cstdint>
#include <iterator>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "cli/commands.h"
#include "cli/drawing.h"
#include "cli/inputs.h"
#include "cli/outputs.h"
#include "io/limits.h"
#include "record/referee.h"
#include "render/figure/figure.h"
#include "text/strings.h"

namespace bokgi::cli {
namespace {

struct Drawn {
  std::vector<std::pair<std::string, Picture>> files;
  std::vector<Figure> panels;  // of a picture that several games share
};

class Renderer {
 public:
  Renderer(const InputOptions& input, const RenderOptions& options, Console& console)
      : options_(options),
        console_(console),
        batch_(MakeBatch(input, console)),
        format_(PictureFormatOf(options.output)),
        picture_(PictureOptionsOf(options.drawing)),
        file_a_game_(Contains(options.output, "{index}")),
        file_a_step_(Contains(options.output, "{step}")),
        first_only_(!file_a_game_ && input.index.empty()) {
    WriteTo(outputs_, batch_);
    batch_.games_per_task = file_a_step_ || format_ == PictureFormat::kGif ? 1 : 8;
    if (first_only_ && !batch_.read.game) batch_.index.last = 1;
    shares_picture_ = !file_a_game_ && !first_only_ && batch_.index.last > batch_.index.first;
    if (shares_picture_ && (file_a_step_ || format_ == PictureFormat::kGif)) {
      throw Error(Say("for several games, put {{index}} in the output's name",
                      "여러 대국을 그리려면 출력 파일 이름에 {{index}}를 넣어 주세요"));
    }
    if (first_only_ && batch_.read.game) batch_.index.first = batch_.index.last = FirstOfItsKind();
  }

  void Run() {
    const Totals totals = RunBatch<Drawn>(
        batch_, [&](Entry& entry, const Verdict& /*verdict*/, Drawn& drawn) { Take(entry, drawn); },
        [&](Drawn& drawn) { Deliver(drawn); });
    Conclude(batch_, totals, console_);
    if (!shared_.empty()) Write(options_.output, Draw(shared_, format_, picture_));
    outputs_.Commit();
    if (first_only_ && totals.games_met > 1 && written_ > 0) {
      console_.Note(
          Say("note: drew the first game; --index chooses another, and {{index}} in the name draws "
              "each",
              "참고: 첫 대국만 그렸습니다. --index로 고르거나 파일 이름에 {{index}}를 넣으면 모두 "
              "그립니다"));
    }
  }

 private:
  std::int64_t FirstOfItsKind() const {
    Batch search = batch_;
    search.jobs = 1;
    search.referees = false;
    search.on_problem = nullptr;
    if (std::ranges::count(search.paths, "-") > 0) return 1;
    std::int64_t first = 0;
    RunBatch<int>(
        search,
        [&](Entry& entry, const Verdict&, int) {
          if (first == 0) first = search.index.last = entry.number;
        },
        [](int) {});
    return std::max<std::int64_t>(first, 1);
  }

  void Take(const Entry& entry, Drawn& drawn) const {
    // A game with no legal start has nothing to draw, and its problem is reported.
    if (Referee().SetUp(entry.record, Detail::kVerdict)) return;
    try {
      DrawGame(entry, drawn);
    } catch (const Error& error) {
      throw Error(Say("game {}: {}", "{}번 대국: {}", entry.number, error.message()));
    }
  }

  void DrawGame(const Entry& entry, Drawn& drawn) const {
    const std::string name = FillIn(options_.output, "{index}", entry.number);
    std::map<std::string, std::vector<FigureOptions>> files;
    for (FigureOptions& panel :
         PanelsOf(options_.drawing, entry.record, console_.language(), file_a_step_)) {
      panel.caption = FillIn(panel.caption, "{index}", entry.number);
      files[FillIn(name, "{step}", panel.step.value_or(0))].push_back(std::move(panel));
    }
    for (const auto& [path, panels] : files) {
      if (format_ == PictureFormat::kGif) {
        if (panels.size() > 1)
          throw Error(
              Say("an animation has one panel", "움직이는 그림에는 판을 하나만 넣을 수 있습니다"));
        drawn.files.emplace_back(path, Animate(entry.record, panels.front(), picture_));
        continue;
      }
      for (const FigureOptions& panel : panels)
        drawn.panels.push_back(MakeFigure(entry.record, panel));
      if (!shares_picture_)
        drawn.files.emplace_back(path, Draw(std::exchange(drawn.panels, {}), format_, picture_));
    }
  }

  void Deliver(Drawn& drawn) {
    for (const auto& [path, picture] : drawn.files) Write(path, picture);
    std::ranges::move(drawn.panels, std::back_inserter(shared_));
    if (shared_.size() > limits::kPanels) {
      throw Error(Say(
          "a picture has at most {} panels; put {{index}} in the output's name for a file a game",
          "그림 하나에는 판을 {}개까지 넣을 수 있습니다. 파일 이름에 {{index}}를 넣으면 따로 "
          "그립니다",
          limits::kPanels));
    }
  }

  void Write(const std::string& path, const Picture& picture) {
    (file_a_game_ || file_a_step_ ? outputs_.OpenNextOfMany(path) : outputs_.Open(path))
        .Write(picture.bytes);
    ++written_;
    for (const Message& warning : picture.warnings)
      console_.Report({.code = Code::kDropped, .message = warning, .file = path});
  }

  const RenderOptions& options_;
  Console& console_;
  OutputSet outputs_;
  Batch batch_;
  PictureFormat format_;
  PictureOptions picture_;
  bool file_a_game_;
  bool file_a_step_;
  bool first_only_;
  bool shares_picture_ = false;
  std::vector<Figure> shared_;
  int written_ = 0;
};

}  // namespace

void RunRender(const InputOptions& input, const RenderOptions& options, Console& console) {
  Renderer(input, options, console).Run();
}

}  // namespace bokgi::cli
