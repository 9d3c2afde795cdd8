// A Markdown guide whose bokgi blocks become numbered figures.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/limits.h"
#include "base/markup.h"
#include "base/message.h"
#include "base/strings.h"
#include "base/unicode.h"
#include "base/web.h"
#include "batch/batch.h"
#include "batch/output_set.h"
#include "io/text_input.h"
#include "render/figure/figure.h"
#include "render/pages/guide_block.h"
#include "render/pages/html.h"
#include "render/pages/markdown.h"
#include "system/folders.h"

namespace bokgi {
namespace pages {
namespace {

namespace fs = std::filesystem;

Language LanguageOfText(std::string_view text) {
  int balance = 0;
  while (!text.empty()) {
    const char32_t character = TakeCharacter(text);
    // A syllable says more than a letter, and moves and options are letters in any language.
    if (character >= U'가' && character <= U'힣') balance += 12;
    if (character < 0x80 && IsLetter(static_cast<char>(character))) --balance;
  }
  return balance > 0 ? Language::kKorean : Language::kEnglish;
}

struct PlacedFigure {
  GuideBlock block;
  int last_line = 0;
  std::string indent{};  // what stands before the fence, in a list or a quotation
  std::string markdown{};
  std::string html{};
};

class TutorialBuilder {
 public:
  TutorialBuilder(const fs::path& guide, const TutorialOptions& options)
      : guide_(guide), options_(options), defaults_(ReadFigureWords(options.words)) {}

  Tutorial Build() && {
    ReadGuide();
    FindBlocks();
    std::optional<Record> game;
    for (std::size_t i = 0; i < figures_.size(); ++i) {
      ReportProgress(options_.on_progress,
                     {static_cast<std::int64_t>(i),
                      static_cast<double>(i) / static_cast<double>(figures_.size())});
      // What continues a broken game could only add to the confusion.
      if (i > 0 && !game && figures_[i].block.request.continues) continue;
      const std::optional<Record> before = std::exchange(game, std::nullopt);
      AtLine(figures_[i].block.line, [&] {
        game = GameOfBlock(figures_[i].block, guide_, before, result_.problems);
        if (game) DrawFigure(i, *game);
      });
    }
    WritePages();
    if (std::ranges::any_of(result_.problems, IsError, &Problem::code)) result_.files.clear();
    result_.figures = static_cast<int>(figures_.size());
    return std::move(result_);
  }

 private:
  template <typename Work>
  void AtLine(int line, Work work) {
    try {
      work();
    } catch (const Error& error) {
      result_.problems.push_back({Code::kSyntax, error.message(), guide_.string(), line});
    }
  }

  void ReadGuide() {
    result_.inputs.push_back(guide_);
    Input bytes = Input::OfFile(guide_);
    TextInput text(bytes, options_.encoding);
    while (const auto line = text.NextLine()) source_ += Composed(*line) + '\n';
    if (auto warning = text.TakeWarning())
      result_.problems.push_back({.code = Code::kAssumed,
                                  .message = *warning,
                                  .file = guide_.string(),
                                  .remedy = Remedy::kEncoding});
    lines_ = Split(source_, '\n');
    lines_.pop_back();
    is_code_.resize(lines_.size() + 2);
    language_ = options_.language.value_or(LanguageOfText(source_));
  }

  void FindBlocks() {
    for (CodeBlock& code : CodeBlocksOf(source_)) {
      code.last_line = std::clamp(code.last_line, code.first_line, static_cast<int>(lines_.size()));
      std::fill(is_code_.begin() + code.first_line, is_code_.begin() + code.last_line + 1, true);
      if (code.language != "bokgi") continue;
      const std::string_view fence = lines_[code.first_line - 1];
      AtLine(code.first_line, [&] {
        const std::string options(
            fence.substr(std::min(fence.size(), fence.find("bokgi") + code.language.size())));
        BlockRequest request = ReadFenceLine(options, defaults_);
        if (!request.name.empty() && !numbers_.emplace(request.name, figures_.size() + 1).second) {
          throw Error(Say("two figures are named {}", "이름이 같은 그림이 둘 있습니다: {}",
                          Quoted(request.name)));
        }
        GuideBlock block = {code.first_line, code.text, std::move(request)};
        if (const std::string file = FileOf(block); !file.empty())
          result_.inputs.push_back(guide_.parent_path() / file);
        figures_.push_back({std::move(block), code.last_line,
                            std::string(fence.substr(0, fence.find_first_of("`~")))});
      });
    }
  }

  std::string Label(std::size_t number) const {
    return Say("Figure {}", "[그림 {}]", number).In(language_);
  }

  // Replaces each [@name] outside `code`.
  std::string WithReferences(std::string_view text,
                             const std::function<std::string(std::size_t)>& spell) const {
    std::string out;
    for (std::size_t at = 0; (at = text.find_first_of("`[\\")) != std::string_view::npos;) {
      out += text.substr(0, at);
      text.remove_prefix(at);
      const std::string_view ticks = text.substr(0, text.find_first_not_of('`'));
      const std::size_t end = ticks.empty() ? text.find(']') : text.find(ticks, ticks.size());
      std::size_t length = text.starts_with('\\') ? 2 : std::max<std::size_t>(ticks.size(), 1);
      if (!ticks.empty() && end != std::string_view::npos) length = end + ticks.size();
      if (text.starts_with("[@") && end != std::string_view::npos &&
          !text.substr(end).starts_with("](")) {
        out += spell(NumberOf(text.substr(2, end - 2)));
        length = end + 1;
      } else {
        out += text.substr(0, length);
      }
      text.remove_prefix(std::min(length, text.size()));
    }
    return out.append(text);
  }

  std::size_t NumberOf(std::string_view name) const {
    if (const auto found = numbers_.find(std::string(name)); found != numbers_.end())
      return found->second;
    throw Error(Say("no figure is named {}; --name on a fence line names one",
                    "이런 이름의 그림이 없습니다: {}. 블록 첫 줄의 --name으로 이름을 붙입니다",
                    Quoted(name)));
  }

  bool IsBesideTheOneBefore(std::size_t i) const {
    return i > 0 && i < figures_.size() && figures_[i].block.request.beside;
  }

  // The file carries its caption, so that it can be used anywhere. On the page, the caption is
  // text.
  void DrawFigure(std::size_t i, const Record& game) {
    PlacedFigure& figure = figures_[i];
    std::vector<Figure> panels;
    for (FigureOptions& panel : PanelsOf(figure.block.request.figure, game, language_)) {
      panel.caption =
          WithReferences(panel.caption, [this](std::size_t number) { return Label(number); });
      panels.push_back(MakeFigure(game, panel));
    }
    const std::string label = Label(i + 1) + (language_ == Language::kKorean ? "" : ".");
    const std::string caption = panels.size() == 1 ? std::exchange(panels[0].caption, {}) : "";
    PictureOptions picture = figure.block.request.figure.picture;
    if (picture.width == 0 && panels.size() == 1) picture.width = 640;
    panels.front().description.insert(0, label + " ");
    figure.html = HtmlFigure(fmt::format("figure-{}", i + 1),
                             Draw(panels, PictureFormat::kSvg, picture), label, caption);

    panels[0].caption = Trim(label + " " + caption + panels[0].caption);
    const std::string name =
        fmt::format("{}-figure-{}{}", guide_.stem().string(), i + 1, options_.figure_extension);
    Picture drawn = Draw(panels, PictureFormatOf(name), picture);
    for (Message& warning : drawn.warnings) {
      result_.problems.push_back(
          {Code::kDropped, std::move(warning), guide_.string(), figure.block.line});
    }
    result_.files[name] = std::move(drawn.bytes);
    figure.markdown =
        fmt::format("![{}]({})", EscapeMarkdown(panels[0].caption), PercentEncoded(name));
  }

  // Figures that stand together, from `first`. Markdown has only tables to set them side by side.
  void WriteRow(std::size_t first, std::string& markdown, std::string& for_html) {
    std::vector<std::string_view> images;
    std::string html;
    for (std::size_t i = first; i == first || IsBesideTheOneBefore(i); ++i) {
      images.push_back(figures_[i].markdown);
      html += figures_[i].html;
    }
    const std::string& indent = figures_[first].indent;
    std::string under = indent;
    std::ranges::replace_if(under, [](char c) { return c != '>' && c != '\t'; }, ' ');
    const std::string gap = std::string(Trim(under)) + '\n';
    const std::string lead =
        under == indent && !markdown.empty() && !markdown.ends_with("\n\n") ? gap : "";
    markdown +=
        lead + indent +
        (images.size() == 1
             ? fmt::format("{}\n", images[0])
             : fmt::format("| {} |\n{}|{}|\n", fmt::join(images, " | "), under,
                           fmt::join(std::vector<std::string_view>(images.size(), ":-:"), "|")));
    markdown += gap;
    // A private-use character marks the place, since raw HTML would come out as text.
    for_html += fmt::format("{}{}\ue000{}\ue000\n{}", lead, indent, rows_.size(), gap);
    rows_.push_back(fmt::format("<div class=\"figures\">\n{}</div>\n", html));
  }

  void WritePages() {
    std::string markdown;
    std::string for_html;
    std::size_t next = 0;
    for (int line = 1; line <= std::ssize(lines_); ++line) {
      const std::string_view text = lines_[line - 1];
      if (next < figures_.size() && figures_[next].block.line == line) {
        if (!IsBesideTheOneBefore(next)) WriteRow(next, markdown, for_html);
        line = figures_[next++].last_line;
      } else if (is_code_[line]) {
        markdown.append(text) += '\n';
        for_html.append(text) += '\n';
      } else if (!text.empty() || !markdown.ends_with("\n\n")) {
        AtLine(line, [&] {
          markdown +=
              WithReferences(text, [this](std::size_t number) { return Label(number); }) + '\n';
          for_html += WithReferences(text,
                                     [this](std::size_t number) {
                                       return fmt::format("[{}](#figure-{})",
                                                          EscapeMarkdown(Label(number)), number);
                                     }) +
                      '\n';
        });
      }
    }
    result_.files[guide_.stem().string() + ".md"] = markdown;
    const std::string title = TitleOf(markdown);
    result_.files[guide_.stem().string() + ".html"] =
        HtmlPage(title.empty() ? guide_.stem().string() : title, BodyOf(for_html), language_,
                 defaults_.picture.theme);
  }

  std::string BodyOf(std::string_view markdown) {
    std::string body =
        MarkdownToHtml(markdown, [this](const std::string& address) { return Embed(address); });
    std::size_t at = 0;
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      std::string marker = fmt::format("\ue000{}\ue000", i);
      const std::string paragraph = fmt::format("<p>{}</p>", marker);
      if (Contains(std::string_view(body).substr(at), paragraph)) marker = paragraph;
      at = std::min(body.find(marker, at), body.size());
      body.replace(at, marker.size(), rows_[i]);
    }
    return body;
  }

  // An image beside the guide goes into the page, and is copied for the Markdown.
  std::string Embed(const std::string& address) {
    const fs::path path = fs::path(PercentDecoded(address)).lexically_normal();
    const std::string extension = Lower(path.extension().string());
    if (!IsOneOf(extension, ".png|.jpg|.jpeg|.gif|.webp") ||
        !IsPlainFile(guide_.parent_path() / path))
      return address;
    result_.inputs.push_back(guide_.parent_path() / path);
    const std::string bytes(Input::OfFile(guide_.parent_path() / path).Peek(limits::kGameBytes));
    if (path.is_relative() && *path.begin() != "..") result_.files.emplace(path.string(), bytes);
    return fmt::format("data:image/{};base64,{}",
                       extension == ".jpg" ? "jpeg" : extension.substr(1), Base64(bytes));
  }

  const fs::path& guide_;
  const TutorialOptions& options_;
  FigureRequest defaults_;
  Language language_ = Language::kEnglish;
  std::string source_;
  std::vector<std::string_view> lines_;
  std::vector<bool> is_code_;  // by line, from 1
  std::vector<PlacedFigure> figures_;
  std::map<std::string, std::size_t> numbers_;
  std::vector<std::string> rows_;
  Tutorial result_;
};

}  // namespace

}  // namespace pages

Tutorial BuildTutorial(const std::filesystem::path& guide, const TutorialOptions& options) {
  return pages::TutorialBuilder(guide, options).Build();
}

void SaveTutorial(const Tutorial& tutorial, const std::filesystem::path& folder) {
  OutputSet outputs;
  for (const std::filesystem::path& input : tutorial.inputs) outputs.Protect(input);
  for (const auto& [name, bytes] : tutorial.files)
    outputs.OpenNextOfMany(folder / name).Write(bytes);
  outputs.Commit();
}

}  // namespace bokgi
