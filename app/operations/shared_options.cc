#include "app/operations/shared_options.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include "bokgi/outputs.h"
#include "bokgi/text.h"
#include "render/figure/options.h"

namespace bokgi::operations {

void AddEngineTimes(Options& options, EngineOptions& engine) {
  constexpr double kDay = 86'400;
  options
      .Real("engine-time",
            {"The seconds that an Omok engine is given for a move; 1",
             "오목 엔진이 한 수에 쓸 시간(초). 기본은 1"},
            0, kDay, engine.think_seconds)
      .NeedsSystem();
  options
      .Real("engine-timeout",
            {"An engine that answers so many seconds late has hung; 20",
             "엔진의 답이 이만큼(초) 늦으면 멈춘 것으로 봅니다. 기본은 20"},
            0, kDay, engine.timeout_seconds)
      .NeedsSystem();
}

void AddForce(Options& options, bool& force) {
  options
      .Flag("force",
            {"Replace even recorded games, an edited guide or a table with other results",
             "기록한 대국, 고친 글, 다른 결과가 든 표도 덮어씁니다"},
            force)
      .NeedsSystem();
}

void AddPhysicsCheck(Options& options, bool& checks_physics) {
  options.Flag(
      "check-physics",
      {"Warn of watched Alkkagi shots that no engine could have played; on by default",
       "보고 적은 알까기 대국에서 물리적으로 나올 수 없는 수를 찾습니다. 기본으로 켜져 있습니다"},
      checks_physics);
}

void AddPaths(Options& options, bool& with_paths) {
  options.Flag("paths",
               {"In JSON, each Alkkagi stone's motion", "JSON에 알까기 알의 움직임도 넣습니다"},
               with_paths);
}

void AddFigureWords(Options& options, FigureWords& words,
                    const std::vector<std::string_view>& only) {
  const auto checked = std::make_shared<pages::FigureRequest>();
  Options of_figure;
  pages::AddFigureOptions(of_figure, *checked);
  for (Option option : of_figure.all()) {
    if (!only.empty() && std::ranges::count(only, option.name) == 0) continue;
    if (!only.empty()) option.group = {};
    option.set = [checked, check = option.set, name = option.name,
                  &words](const std::string& value) {
      check(value);
      words.push_back(fmt::format("--{}={}", name, value));
    };
    options.Add(std::move(option));
  }
}

void OutputOptions::Declare(Options& options) {
  options
      .Text("output", {"The file to write, or - for standard output", "만들 파일. 표준 출력은 -"},
            path_, Type::kOutput)
      .Required();
  options.Text("to",
               Say("The format; by default the extension's: {}",
                   "쓸 형식. 적지 않으면 확장자를 따릅니다: {}",
                   fmt::to_string(fmt::join(WritableFormats(), ", "))),
               write_.format);
  options.Text("output-encoding",
               {"For old programs: cp949, gbk, shift_jis, ...",
                "옛 프로그램에서 열 때 쓸 인코딩: cp949, gbk, shift_jis 등"},
               write_.encoding);
  options.Flag("output-rows-from-top",
               {"Write pos strings as Gomocup counts rows",
                "오목 좌표의 줄을 Gomocup처럼 위에서부터 세어 씁니다"},
               write_.rows_from_top);
  options.Flag("sgf-square-names",
               {"Write Othello's squares in SGF as [f5], which Edax needs, instead of [fe]",
                "SGF의 오델로 좌표를 [fe] 대신 Edax가 읽는 [f5]로 씁니다"},
               write_.sgf_square_names);
  AddForce(options, write_.force);
}

WriteOptions OutputOptions::For(const Caller& caller) const {
  WriteOptions write = write_;
  write.language = caller.language();
  return write;
}

std::string AsLog(const std::vector<Record>& records) {
  return Serialize(records, {.format = "bokgi"}).bytes;
}

}  // namespace bokgi::operations
