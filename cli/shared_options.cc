#include "cli/shared_options.h"

#include <fmt/ranges.h>

#include <vector>

#include "bokgi/outputs.h"
#include "bokgi/text.h"
#include "cli/say.h"

namespace bokgi::cli {

void AddEngineTimes(Options& options, EngineOptions& engine) {
  constexpr double kDay = 86'400;
  options.Real("--engine-time",
               {"The seconds that an Omok engine is given for a move; 1",
                "오목 엔진이 한 수에 쓸 시간(초). 기본은 1"},
               kDay, engine.think_seconds);
  options.Real("--engine-timeout",
               {"An engine that answers so many seconds late has hung; 20",
                "엔진의 답이 이만큼(초) 늦으면 멈춘 것으로 봅니다. 기본은 20"},
               kDay, engine.timeout_seconds);
}

void AddForce(Options& options, bool& force) {
  options.Flag("--force",
               {"Replace even recorded games, an edited guide or a table with other results",
                "기록한 대국, 고친 글, 다른 결과가 든 표도 덮어씁니다"},
               force);
}

void AddPhysicsCheck(Options& options, bool& checks_physics) {
  options.Flag(
      "--check-physics,!--no-check-physics",
      {"Warn of watched Alkkagi shots that no engine could have played; on by default",
       "보고 적은 알까기 대국에서 물리적으로 나올 수 없는 수를 찾습니다. 기본으로 켜져 있습니다"},
      checks_physics);
}

void AddJson(Options& options, bool& as_json) {
  options.Flag("--json", {"Print JSON", "결과를 JSON으로 출력합니다"}, as_json);
}

void AddPaths(Options& options, bool& with_paths) {
  options.Flag(
      "--paths",
      {"With --json, each Alkkagi stone's motion", "--json에 알까기 알의 움직임도 넣습니다"},
      with_paths);
}

void AddGame(Options& options, const Message& help, std::optional<Game>& game, Times times) {
  options.Value("--game", help, [&game](const std::string& name) { game = GameNamed(name); }, times,
                {"othello", "omok", "alkkagi"});
}

void AddAssumptions(Options& options, ReadOptions& read) {
  options.Parsed("--rule",
                 {"Omok's: renju, freestyle, exact-five or korean",
                  "오목의 규칙: 렌주룰, 자유룰, 표준룰, 일반룰"},
                 [&read](const std::string& name) { read.rule = RuleNamed(name); });
  options.Integer("--size", {"Omok's board, from 5 to 26", "오목판의 크기(5줄부터 26줄까지)"}, 5,
                  26, [&read](int size) { read.size = size; });
  options.Text("--encoding",
               {"Of text that is not UTF-8: cp949, gbk, shift_jis, ...",
                "UTF-8이 아닌 글의 인코딩: cp949, gbk, shift_jis 등"},
               read.encoding);
}

void AddFigureWord(Options& options, const FigureWord& word, FigureWords& words) {
  const std::string name = fmt::format("--{}", word.name);
  if (word.kind == FigureWord::Kind::kValue) {
    const auto add = [name, &words](const std::string& value) {
      words.insert(words.end(), {name, value});
    };
    const bool repeats = name == "--caption" || name == "--mark" || name == "--panel";
    options.Value(name, word.help, add, repeats ? Times::kAny : Times::kAtMostOnce,
                  name == "--theme" ? std::vector<std::string>{"screen", "dark", "print"}
                                    : std::vector<std::string>());
    return;
  }
  const bool has_no = word.kind == FigureWord::Kind::kSwitchWithNo;
  options.Switch(has_no ? fmt::format("{},!--no-{}", name, word.name) : name, word.help,
                 [name, has_no, &words](bool is_on) {
                   if (is_on || has_no) words.push_back(is_on ? name : name + "=false");
                 });
}

void InputOptions::AddTo(Options& options, const OptionNames& taken) {
  ReadOptions& read = inputs_.read;
  options.Parsed(
      "IN",
      {"Files, folders, archives, or - for standard input", "파일, 폴더, 압축 파일. 표준 입력은 -"},
      [this](const std::string& path) { inputs_.paths.emplace_back(path); }, Times::kAny);
  options.Group({"Reading", "읽기"});
  options.Parsed(
      "--moves", {"Moves in place of a file: f5d6c3", "파일 대신 수순을 바로 적습니다. 예: f5d6c3"},
      [this](const std::string& moves) { inputs_.contents.push_back({"--moves", moves, "text"}); });
  options.Parsed("--index",
                 {"Only game 3, or games 3..10", "그 번호의 대국만 읽습니다. 예: 3, 3..10"},
                 [this](const std::string& range) {
                   inputs_.index = RangeNamed(range, 1);
                   has_index_ = true;
                 });
  AddGame(options,
          {"Only games of that kind, and what to assume",
           "그 종목만 읽고, 종목이 적혀 있지 않으면 그 종목으로 봅니다"},
          read.game);
  options.Text("--from",
               {"The format; by default detected", "읽을 형식. 적지 않으면 내용을 보고 알아냅니다"},
               read.format);
  AddAssumptions(options, read);
  options.Flag("--rows-from-top",
               {"Bare Omok points count rows as Gomocup does",
                "오목 좌표의 줄을 Gomocup처럼 위에서부터 셉니다"},
               read.rows_from_top);
  options.Value("--first-figure",
                {"Whose figure comes first in a table's or a PGN file's 1-0",
                 "표나 PGN의 1-0에서 먼저 적은 쪽: 흑, 백"},
                [&read](const std::string& side) { read.first_figure = SideNamed(side); },
                Times::kAtMostOnce, {"black", "white"});
  selection_.AddTo(options, taken);
}

Inputs InputOptions::For(Console& console) const {
  if (is_empty()) {
    throw Error({"name a file, a folder or - to read, or give --moves",
                 "읽을 파일이나 폴더, 또는 -를 적거나 --moves를 써 주세요"});
  }
  return EvenIfEmpty(console);
}

Inputs InputOptions::EvenIfEmpty(Console& console) const {
  Inputs inputs = inputs_;
  inputs.selection = selection_.For(inputs.read);
  inputs.position_file = selection_.position();
  inputs.jobs = console.options().jobs;
  inputs.on_problem = [&console](const Problem& problem) { console.Report(problem); };
  inputs.on_progress = console.ProgressBar();
  return inputs;
}

void OutputOptions::AddTo(Options& options) {
  options.Text("-o,--output",
               {"The file to write, or - for standard output", "만들 파일. 표준 출력은 -"}, path_,
               Times::kOnce);
  options.Text("--to",
               Say("The format; by default the extension's: {}",
                   "쓸 형식. 적지 않으면 확장자를 따릅니다: {}",
                   fmt::to_string(fmt::join(WritableFormats(), ", "))),
               write_.format);
  options.Text("--output-encoding",
               {"For old programs: cp949, gbk, shift_jis, ...",
                "옛 프로그램에서 열 때 쓸 인코딩: cp949, gbk, shift_jis 등"},
               write_.encoding);
  options.Flag("--output-rows-from-top",
               {"Write pos strings as Gomocup counts rows",
                "오목 좌표의 줄을 Gomocup처럼 위에서부터 세어 씁니다"},
               write_.rows_from_top);
  options.Flag("--sgf-square-names",
               {"Write Othello's squares in SGF as [f5], which Edax needs, instead of [fe]",
                "SGF의 오델로 좌표를 [fe] 대신 Edax가 읽는 [f5]로 씁니다"},
               write_.sgf_square_names);
  AddForce(options, write_.force);
}

WriteOptions OutputOptions::For(const Console& console) const {
  WriteOptions write = write_;
  write.language = console.language();
  return write;
}

}  // namespace bokgi::cli
