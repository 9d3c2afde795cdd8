#include "render/pages/tutorial.h"

#include <filesystem>
#include <optional>
#include <string>

#include "batch/output_set.h"
#include "cli/commands.h"
#include "cli/drawing.h"
#include "cli/inputs.h"
#include "cli/outputs.h"

namespace bokgi::cli {
namespace {

pages::BlockRequest RequestOf(const BlockOptions& block, Language language) {
  return {
      .name = block.name,
      .continues = block.continues,
      .beside = block.beside,
      .file = block.input.paths.empty() ? "" : block.input.paths.front(),
      .index = block.input.index.empty() ? 1 : ParseRange(block.input.index, "--index", 1).first,
      .moves = block.input.moves.value_or(""),
      .read = ReadOptionsOf(block.input),
      .picture = PictureOptionsOf(block.drawing),
      .panels = [drawing = block.drawing, language](const Record& game) {
        return PanelsOf(drawing, game, language);
      }};
}

}  // namespace

void RunTutorial(const TutorialOptions& options, Console& console) {
  const BlockOptions defaults{.drawing = {.width = options.width, .theme = options.theme}};
  const pages::Tutorial tutorial = pages::BuildTutorial(
      options.guide,
      {.language =
           console.options().language.empty() ? std::nullopt : std::optional(console.language()),
       .encoding = options.encoding,
       .figure_extension = "." + options.format,
       .theme = PictureOptionsOf(defaults.drawing).theme,
       .read_fence = [&](const std::string& text, Language language) {
         return RequestOf(ParseBlockOptions(text, defaults), language);
       }});
  for (const Problem& problem : tutorial.problems) console.Report(problem);
  if (tutorial.files.empty()) return;

  const std::filesystem::path folder = options.output;
  OutputSet outputs;
  for (const std::filesystem::path& input : tutorial.inputs) outputs.Protect(input);
  for (const auto& [name, bytes] : tutorial.files)
    outputs.OpenNextOfMany(folder / name).Write(bytes);
  outputs.Commit();
  const std::filesystem::path page =
      folder / (std::filesystem::path(options.guide).stem().string() + ".html");
  console.Note(Say("wrote {}, its Markdown and {}", "{} 파일과 Markdown, 그림 {}를 만들었습니다",
                   page.string(), Counted(tutorial.figures, "figure", "개")));
}

}  // namespace bokgi::cli
