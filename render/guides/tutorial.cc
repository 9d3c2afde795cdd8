#include <algorithm>
#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "batch/output_set.h"
#include "core/base/message.h"
#include "core/base/strings.h"
#include "core/system/folders.h"
#include "render/guides/forms.h"

namespace bokgi {
namespace guides {
namespace {

bool IsOneFile(GuideForm form) { return form == GuideForm::kPage || form == GuideForm::kHandout; }

bool HasError(const Tutorial& tutorial) {
  return std::ranges::any_of(tutorial.problems, IsError, &Problem::code);
}

void CheckNamesDiffer(std::span<const std::filesystem::path> paths) {
  std::map<std::filesystem::path, std::filesystem::path> by_stem;
  for (const std::filesystem::path& path : paths) {
    const auto [other, is_new] = by_stem.emplace(path.stem(), path);
    if (is_new) continue;
    throw Error(Say("{} and {} would be written to the same files; rename one",
                    "두 글의 결과가 같은 파일에 저장됩니다: {}, {}. 하나의 이름을 바꿔 주세요",
                    Quoted(other->second.string()), Quoted(path.string())));
  }
}

void AddFiles(std::span<const Guide> guides, const TutorialOptions& options, Tutorial& tutorial) {
  switch (options.form) {
    case GuideForm::kFolder:
      for (const Guide& guide : guides) {
        AddMarkdown(guide, options.figure_extension, tutorial);
        if (!HasError(tutorial)) AddPage({&guide, 1}, tutorial);
      }
      return;
    case GuideForm::kBlog:
      for (const Guide& guide : guides) AddBlogPost(guide, tutorial);
      return;
    case GuideForm::kPage:
      return AddPage(guides, tutorial);
    case GuideForm::kHandout:
      return AddHandout(guides, tutorial);
  }
}

}  // namespace
}  // namespace guides

GuideForm GuideFormOf(const std::filesystem::path& output) {
  const std::string extension = Lower(output.extension().string());
  if (IsFolder(output)) return GuideForm::kFolder;
  if (IsOneOf(extension, ".doc|.docx|.hwp|.hwpx|.odt|.pptx")) {
    throw Error(Say("bokgi cannot write {}; it makes a folder, a .pdf or an .html file",
                    "만들 수 없는 형식입니다: {}. 폴더나 .pdf, .html 파일로 만들 수 있습니다",
                    Quoted(output.string())));
  }
  if (extension == ".pdf") return GuideForm::kHandout;
  return IsOneOf(extension, ".html|.htm") ? GuideForm::kPage : GuideForm::kFolder;
}

Tutorial BuildTutorial(std::span<const std::filesystem::path> paths,
                       const TutorialOptions& options) {
  if (paths.empty()) throw Error(Say("there is no guide to read", "읽을 글이 없습니다"));
  if (!guides::IsOneFile(options.form)) guides::CheckNamesDiffer(paths);
  Tutorial tutorial = {.form = options.form};
  std::vector<guides::Guide> all;
  for (const std::filesystem::path& path : paths) {
    all.push_back(guides::ReadGuide(path, options, tutorial));
    tutorial.figures += static_cast<int>(all.back().figures.size());
  }
  if (!guides::HasError(tutorial)) guides::AddFiles(all, options, tutorial);
  if (guides::HasError(tutorial)) tutorial.files.clear();
  return tutorial;
}

Tutorial BuildTutorial(const std::filesystem::path& guide, const TutorialOptions& options) {
  return BuildTutorial(std::span(&guide, 1), options);
}

void SaveTutorial(const Tutorial& tutorial, const std::filesystem::path& output, bool force) {
  OutputSet outputs(force);
  for (const std::filesystem::path& input : tutorial.inputs) outputs.Protect(input);
  // A long series appears in parts, so what may be refused goes first.
  for (const bool wants_markdown : {true, false}) {
    for (const auto& [name, bytes] : tutorial.files) {
      if (name.ends_with(".md") != wants_markdown) continue;
      outputs.OpenNextOfMany(guides::IsOneFile(tutorial.form) ? output : output / name)
          .Write(bytes);
    }
  }
  outputs.Commit();
}

}  // namespace bokgi
