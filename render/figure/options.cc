#include "render/figure/options.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <iterator>
#include <span>
#include <string_view>
#include <utility>

#include "bokgi/text.h"
#include "core/base/message.h"
#include "core/base/numbers.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"
#include "core/io/charset.h"
#include "records/notation/marks.h"
#include "records/record/entry.h"
#include "records/referee/steps.h"

namespace bokgi::pages {
namespace {

// "--step 3", "--legal" with the value "true", or a file's name with no name.
struct Setting {
  std::string name;
  std::string value;
};

bool IsQuote(char c) { return c == '"' || c == '\'' || c == '`'; }

// A backslash is text, except before the quote.
std::string TakeQuoted(std::string_view& line) {
  const std::string quote(1, line.front());
  line.remove_prefix(1);
  std::string text;
  while (!line.empty() && !TakePrefix(line, quote)) {
    if (line.starts_with('\\' + quote)) line.remove_prefix(1);
    text += line.front();
    line.remove_prefix(1);
  }
  return text;
}

// A quote opens at the start of a word or of an option's value; elsewhere it is an apostrophe.
std::string TakeFenceWord(std::string_view& line) {
  std::string word;
  while (!line.empty() && !IsSpace(line.front())) {
    const bool may_open = word.empty() || (word.starts_with('-') && word.ends_with('='));
    if (may_open && IsQuote(line.front())) return word + TakeQuoted(line);
    word += line.front();
    line.remove_prefix(1);
  }
  return word;
}

// CLI11's splitter is no part of its interface, and its releases treat quotes differently.
FigureWords SplitWords(std::string_view line) {
  FigureWords words;
  for (line = Trim(line); !line.empty(); line = Trim(line)) words.push_back(TakeFenceWord(line));
  return words;
}

std::optional<FigureWord::Kind> KindOf(std::string_view name) {
  if (IsOneOf(name, "continue|beside|rows-from-top")) return FigureWord::Kind::kSwitch;
  if (IsOneOf(name, "name|moves|index|game|from|rule|size|encoding|first-figure"))
    return FigureWord::Kind::kValue;
  const std::span<const FigureWord> known = KnownFigureWords();
  const auto word = std::ranges::find(known, name, &FigureWord::name);
  return word == known.end() ? std::nullopt : std::optional(word->kind);
}

bool IsRange(std::string_view word) {
  return Contains(word, "..") && word != ".." &&
         word.find_first_not_of("0123456789.") == std::string_view::npos;
}

Error UnknownWord(std::string_view word) {
  return Error(Say("{} was not expected", "알 수 없는 옵션입니다: {}", Quoted(word)));
}

Setting TakeSetting(std::span<const std::string>& words) {
  const std::string& word = words.front();
  words = words.subspan(1);
  std::string_view value = word;
  if (!TakePrefix(value, "--")) return {"", word};
  const bool has_value = Contains(value, "=");
  std::string_view name = TakeUntil(value, '=');
  if (name.starts_with("no-") && KindOf(name.substr(3)) == FigureWord::Kind::kSwitchWithNo)
    return {std::string(name.substr(3)), "false"};
  if (name == "numbers" &&
      ((has_value && value != "false") || (!words.empty() && IsRange(words.front()))))
    name = "number-range";
  const std::optional<FigureWord::Kind> kind = KindOf(name);
  if (!kind) throw UnknownWord(word);
  if (has_value) return {std::string(name), std::string(value)};
  if (kind != FigureWord::Kind::kValue) return {std::string(name), "true"};
  if (words.empty()) throw Error(Say("{} needs a value", "{} 뒤에 값을 적어 주세요", word));
  Setting setting = {std::string(name), words.front()};
  words = words.subspan(1);
  return setting;
}

// `apply` returns false for a setting that it does not take.
template <typename Apply>
void ForEachSetting(std::span<const std::string> words, Apply apply) {
  while (!words.empty()) {
    const std::string& word = words.front();
    const Setting setting = TakeSetting(words);
    bool is_taken = false;
    try {
      is_taken = apply(setting);
    } catch (const Error& error) {
      throw Error(Say("--{}: {}", "--{}: {}", setting.name, error.message()));
    }
    if (!is_taken) throw UnknownWord(word);
  }
}

int NumberIn(const std::string& text, int least, int most) {
  const std::optional<int> number = ParseInteger(text);
  if (number && *number >= least && *number <= most) return *number;
  throw Error(CannotRead(text, Say("a number from {} to {}", "{}부터 {}까지의 수", least, most)));
}

double SpeedIn(const std::string& text) {
  if (const std::optional<double> speed = ParseDouble(text)) return *speed;
  throw Error(CannotRead(text, Say("a number such as 2 or 0.5", "2나 0.5 같은 수")));
}

constexpr int kAnyNumber = 1'000'000'000;

int Narrow(std::int64_t value) {
  return static_cast<int>(std::min<std::int64_t>(value, kAnyNumber));
}

bool IsOn(const std::string& value) { return !IsOneOf(value, "false|off|no|0"); }

// A shell needs no quotes for "circle:h8" or "label:h8:A".
std::vector<Mark> MarksOf(std::string text) {
  if (Words(text).size() == 1) std::ranges::replace(text, ':', ' ');
  std::vector<Mark> marks = notation::ParseMarks(text);
  if (!marks.empty()) return marks;
  throw Error(
      Say("cannot read the mark {}; expected circle, triangle, square, cross or highlight and "
          "places or a range such as a1..h1, \"label h8 A\", \"arrow h8 k11\" or \"line h8 k11\", "
          "with red, blue, green or yellow before it if you like",
          "읽을 수 없는 표시입니다: {}. 동그라미, 세모, 네모, 가위표, 강조 뒤에 자리나 a1..h1 같은 "
          "범위를 적거나 \"글자 h8 A\", \"화살표 h8 k11\", \"선 h8 k11\"처럼 적어 주세요. 앞에 "
          "빨강, 파랑, 초록, 노랑을 붙일 수 있습니다",
          Quoted(text)));
}

Theme ThemeNamed(const std::string& name) {
  if (name == "screen") return Theme::kScreen;
  if (name == "dark") return Theme::kDark;
  if (name == "print") return Theme::kPrint;
  throw Error(CannotRead(name, Say("screen, dark or print", "screen, dark, print")));
}

bool ApplySwitch(const Setting& setting, FigureOptions& figure) {
  using Switch = std::pair<std::string_view, bool FigureOptions::*>;
  static constexpr auto kSwitches = std::to_array<Switch>({
      {"numbers", &FigureOptions::numbers},
      {"legal", &FigureOptions::legal},
      {"mirror", &FigureOptions::mirror},
      {"coordinates", &FigureOptions::coordinates},
      {"last-move", &FigureOptions::last_move},
      {"forbidden-labels", &FigureOptions::forbidden_labels},
      {"threats", &FigureOptions::threats},
      {"names", &FigureOptions::names},
      {"paths", &FigureOptions::paths},
      {"pull", &FigureOptions::pull},
      {"banner", &FigureOptions::banner},
      {"inset", &FigureOptions::inset},
      {"measures", &FigureOptions::measures},
      {"players", &FigureOptions::players},
      {"best-line", &FigureOptions::best_line},
      {"notes", &FigureOptions::notes},
      {"stable", &FigureOptions::stable},
      {"frontier", &FigureOptions::frontier},
      {"corners", &FigureOptions::corners},
      {"values", &FigureOptions::values},
      {"false-threes", &FigureOptions::false_threes},
  });
  if (const auto found = std::ranges::find(kSwitches, setting.name, &Switch::first);
      found != kSwitches.end()) {
    figure.*found->second = IsOn(setting.value);
  } else if (setting.name == "status") {
    figure.status = IsOn(setting.value);
  } else if (setting.name == "forbidden") {
    figure.forbidden = IsOn(setting.value);
  } else {
    return false;
  }
  return true;
}

bool ApplyToPanel(const Setting& setting, PanelRequest& panel) {
  const auto& [name, value] = setting;
  FigureOptions& figure = panel.figure;
  if (name == "step") {
    for (const std::string_view range : Split(value, ',')) RangeNamed(range, 0);
    panel.steps = value;
  } else if (name == "every") {
    panel.every = NumberIn(value, 1, kAnyNumber);
  } else if (name == "variation") {
    figure.variation = NumberIn(value, 0, kAnyNumber);
  } else if (name == "caption") {
    panel.captions.push_back(value);
  } else if (name == "number-range") {
    const IndexRange range = RangeNamed(value, 1);
    figure.numbers = true;
    figure.numbers_from = Narrow(range.first);
    figure.numbers_to = Narrow(range.last);
  } else if (name == "preview") {
    figure.preview = value;
  } else if (name == "mark") {
    std::ranges::move(MarksOf(value), std::back_inserter(figure.marks));
  } else if (name == "crop") {
    figure.crop = value;
  } else if (name == "rotate") {
    figure.rotate = NumberIn(value, -kAnyNumber, kAnyNumber);
  } else {
    return ApplySwitch(setting, figure);
  }
  return true;
}

bool ApplyToFigure(const Setting& setting, FigureRequest& request) {
  const auto& [name, value] = setting;
  if (name == "width") {
    request.picture.width = NumberIn(value, 1, kAnyNumber);
  } else if (name == "theme") {
    request.picture.theme = ThemeNamed(value);
  } else if (name == "columns") {
    request.picture.columns = NumberIn(value, 1, 100);
  } else if (name == "speed") {
    request.picture.speed = SpeedIn(value);
  } else if (name == "panel") {
    request.panels.push_back(value);
  } else {
    return ApplyToPanel(setting, request.panel);
  }
  return true;
}

bool ApplyToReading(const Setting& setting, ReadOptions& read) {
  const auto& [name, value] = setting;
  if (name == "game") {
    read.game = GameNamed(value);
  } else if (name == "from") {
    read.format = value;
  } else if (name == "rule") {
    read.rule = RuleNamed(value);
  } else if (name == "size") {
    read.size = NumberIn(value, 5, 26);
  } else if (name == "encoding") {
    read.encoding = RequireCharset(value);
  } else if (name == "first-figure") {
    read.first_figure = SideNamed(value);
  } else if (name == "rows-from-top") {
    read.rows_from_top = IsOn(value);
  } else {
    return false;
  }
  return true;
}

bool ApplyToBlock(const Setting& setting, BlockRequest& block) {
  const auto& [name, value] = setting;
  if (name.empty() && block.file.empty() && !value.starts_with('-')) {
    block.file = value;
  } else if (name == "name") {
    block.name = value;
  } else if (name == "continue") {
    block.continues = IsOn(value);
  } else if (name == "beside") {
    block.beside = IsOn(value);
  } else if (name == "moves") {
    block.moves = value;
  } else if (name == "index") {
    block.index = RangeNamed(value, 1).first;
  } else {
    return ApplyToReading(setting, block.read) || ApplyToFigure(setting, block.figure);
  }
  return true;
}

// A panel's own captions and marks take the place of the common ones.
PanelRequest OwnPanel(const PanelRequest& common, const std::string& line) {
  PanelRequest own = common;
  own.captions.clear();
  own.figure.marks.clear();
  ForEachSetting(SplitWords(line), [&](const Setting& it) { return ApplyToPanel(it, own); });
  if (own.captions.empty()) own.captions = common.captions;
  if (own.figure.marks.empty()) own.figure.marks = common.figure.marks;
  return own;
}

int LastStep(const Record& record, int variation) {
  int last = 0;
  ForEachStep(record, variation, Detail::kVerdict, [&](const Referee& referee, auto /*notes*/) {
    last = referee.step();
    return true;
  });
  return last;
}

std::vector<int> StepsIn(std::string_view steps, int end) {
  std::vector<int> named;
  while (!steps.empty()) {
    const IndexRange range = RangeNamed(TakeUntil(steps, ','), 0);
    const int last = std::max(Narrow(range.first), std::min(Narrow(range.last), end));
    for (int step = Narrow(range.first); step <= last; ++step) named.push_back(step);
  }
  return named;
}

// As a book prints a long game. A lone step is where it ends, and a range where it begins too.
std::vector<FigureOptions> Instalments(const PanelRequest& panel, const std::vector<int>& steps,
                                       int end) {
  const int last = steps.empty() ? end : steps.back();
  std::vector<FigureOptions> figures;
  for (int first = steps.size() > 1 ? std::max(1, steps.front()) : 1;
       first <= last || figures.empty(); first += panel.every) {
    // A step that the game does not have is refused when its figure is made.
    if (!figures.empty() && figures.back().step > end) break;
    FigureOptions& figure = figures.emplace_back(panel.figure);
    figure.step = std::min(last, first + panel.every - 1);
    figure.numbers = true;
    figure.numbers_from = first;
  }
  return figures;
}

Message NameOfStep(const FigureOptions& panel) {
  const int step = panel.step.value_or(0);
  if (step == 0) return Say("The start", "처음");
  if (panel.numbers && panel.numbers_from < step)
    return Say("Moves {}–{}", "{}~{}수", panel.numbers_from, step);
  return Say("Move {}", "{}수", step);
}

std::vector<FigureOptions> FiguresOf(const PanelRequest& panel, const Record& record,
                                     bool every_step) {
  const std::string steps = panel.steps.empty() && every_step ? "0.." : panel.steps;
  const bool needs_end = !steps.empty() || !panel.captions.empty() || panel.every > 0;
  const int end = needs_end ? LastStep(record, panel.figure.variation) : 0;
  std::vector<FigureOptions> figures;
  if (panel.every > 0) {
    figures = Instalments(panel, StepsIn(steps, end), end);
  } else if (steps.empty()) {
    figures = {panel.figure};
  } else {
    for (const int step : StepsIn(steps, end)) figures.emplace_back(panel.figure).step = step;
  }
  for (std::size_t i = 0; i < figures.size() && !panel.captions.empty(); ++i) {
    const std::string& caption = panel.captions[std::min(i, panel.captions.size() - 1)];
    figures[i].caption = FillIn(caption, "{step}", figures[i].step.value_or(end));
  }
  return figures;
}

}  // namespace

FigureRequest ReadFigureWords(const FigureWords& words) {
  FigureRequest request;
  ForEachSetting(words, [&](const Setting& it) { return ApplyToFigure(it, request); });
  return request;
}

BlockRequest ReadFenceLine(const std::string& line, FigureRequest defaults) {
  BlockRequest block = {.figure = std::move(defaults)};
  ForEachSetting(SplitWords(line), [&](const Setting& it) { return ApplyToBlock(it, block); });
  return block;
}

std::string FenceLineOf(const FigureWords& words) {
  const auto is_plain = [](char c) { return IsLetter(c) || IsDigit(c) || c == '-' || c == '.'; };
  std::string line;
  for (const std::string& word : words) {
    if (!word.empty() && std::ranges::all_of(word, is_plain)) {
      line += ' ' + word;
      continue;
    }
    line += " \"";
    for (const char c : word) line += c == '"' ? "\\\"" : std::string(1, IsSpace(c) ? ' ' : c);
    // A backslash would take the closing quote for text.
    line += word.ends_with('\\') ? " \"" : "\"";
  }
  return line;
}

std::vector<FigureOptions> PanelsOf(const FigureRequest& request, const Record& record,
                                    Language language, bool every_step) {
  std::vector<FigureOptions> panels;
  if (request.panels.empty()) panels = FiguresOf(request.panel, record, every_step);
  for (const std::string& line : request.panels)
    std::ranges::move(FiguresOf(OwnPanel(request.panel, line), record, every_step),
                      std::back_inserter(panels));
  for (FigureOptions& panel : panels) panel.language = language;
  return panels;
}

void NumberByStep(std::vector<FigureOptions>& panels) {
  const auto is_bare = [](const FigureOptions& it) { return it.step && it.caption.empty(); };
  const auto is_of_first_step = [&](const FigureOptions& it) { return it.step == panels[0].step; };
  if (std::ranges::all_of(panels, is_of_first_step) || !std::ranges::all_of(panels, is_bare))
    return;
  for (FigureOptions& panel : panels) panel.caption = NameOfStep(panel).In(panel.language);
}

}  // namespace bokgi::pages
