#include "app/operations/input_options.h"

#include <cstddef>

#include "batch/read_options.h"
#include "bokgi/text.h"

namespace bokgi::operations {
namespace {

void AddNames(Options& options, Selection& selection) {
  options.List("player",
               {"Words of either name, in any order, or an id; may be repeated",
                "선수 이름의 일부(순서는 상관없음)나 번호. 여러 번 쓸 수 있습니다"},
               selection.players);
  options.List("against", {"The same for that player's opponent", "그 선수의 상대"},
               selection.opponents);
  options.Text("black", {"Part of Black's name", "흑 선수 이름의 일부"}, selection.black);
  options.Text("white", {"Part of White's name", "백 선수 이름의 일부"}, selection.white);
  options.Text("event", {"Part of the event's name", "대회 이름의 일부"}, selection.event);
  options.Text("search",
               {"Words from one player's name, the event and the date; or \"Kim vs Lee\"",
                "한 선수의 이름과 대회, 날짜에 든 낱말. 두 선수는 \"김 대 이\"처럼 적습니다"},
               selection.search);
}

void AddDates(Options& options, Selection& selection) {
  options.Text("since", {"From this date on", "이 날짜부터"}, selection.since, Type::kDate);
  options.Text("until", {"Up to and including this date", "이 날짜까지"}, selection.until,
               Type::kDate);
  if (options.Find("date") != nullptr) return;
  options.Value("date", Type::kDate,
                {"2024, or a range: 2020..2024-06", "날짜나 기간. 예: 2024, 2020..2024-06"},
                [&selection](const std::string& period) {
                  const std::size_t dots = period.find("..");
                  selection.since = period.substr(0, dots);
                  selection.until = dots == std::string::npos ? period : period.substr(dots + 2);
                });
}

void AddPlay(Options& options, Selection& selection) {
  options
      .Value(
          "result", Type::kText,
          {"black, white, draw or none", "대국의 결과: 흑, 백, 무승부, 없음"},
          [&selection](const std::string& name) { selection.results.push_back(WinnerNamed(name)); })
      .Repeated();
  options.Value(
      "length", Type::kRange,
      {"Moves or shots played: 60, 20..40, ..15", "대국의 길이(수). 예: 60, 20..40, ..15"},
      [&selection](const std::string& range) { selection.length = RangeNamed(range, 0); });
  options
      .Flag("valid",
            {"Only games without an error, or with one", "오류가 없는 대국만, 또는 있는 대국만"},
            selection.is_valid)
      .NegatedBy("invalid");
  options
      .Value("call", Type::kText,
             {"With this Alkkagi call: nongae, tteok, ilta-dapi, ...",
              "이 타법이 나온 알까기 경기만: 논개타법, 떡, 일타다피 등"},
             [&selection](const std::string& name) { selection.calls.push_back(CallNamed(name)); })
      .Repeated();
  options.List("opening",
               {"With this opening: Tiger, Kagetsu, D4, ...",
                "이 정석으로 시작한 대국만: 호랑이, 화월, D4 등"},
               selection.openings);
}

void AddRepeats(Options& options, Selection& selection) {
  if (options.Find("unique") == nullptr) {
    options.Flag("unique",
                 {"Drop games whose moves came before, mirrored ones too",
                  "앞에 나온 것과 수순이 같은 대국을 뺍니다. 돌리거나 뒤집은 것도 같다고 봅니다"},
                 selection.unique);
  }
  options.Flag(
      "drop-starts",
      {"Drop a game that is the start of another", "다른 대국의 앞부분일 뿐인 대국을 뺍니다"},
      selection.drops_starts);
}

}  // namespace

void InputOptions::DeclareOperand(Options& options, const std::string& name, const Message& help) {
  const auto add = [this](const std::string& path) { inputs_.paths.emplace_back(path); };
  options.Value(name, Type::kOperand, help, add).Repeated();
}

void InputOptions::Declare(Options& options) {
  DeclareOperand(options, "IN",
                 {"Files, folders, archives, or - for standard input",
                  "파일, 폴더, 압축 파일. 표준 입력은 -"});
  options.Group({"Reading", "읽기"});
  options.Value(
      "moves", Type::kText,
      {"Moves in place of a file: f5d6c3", "파일 대신 수순을 바로 적습니다. 예: f5d6c3"},
      [this](const std::string& moves) { inputs_.contents.push_back({"--moves", moves, "text"}); });
  options.Value("index", Type::kRange,
                {"Only game 3, or games 3..10", "그 번호의 대국만 읽습니다. 예: 3, 3..10"},
                [this](const std::string& range) {
                  inputs_.index = RangeNamed(range, 1);
                  has_index_ = true;
                });
  AddReadOptions(options, inputs_.read);

  options.Group({"Selecting", "고르기"});
  AddNames(options, inputs_.selection);
  AddDates(options, inputs_.selection);
  AddPlay(options, inputs_.selection);
  if (options.Find("position") == nullptr) {
    options.Text("position",
                 {"Reaching, under any symmetry, the position of these moves or this file",
                  "이 수순이나 파일의 국면을 거치는 대국만. 돌리거나 뒤집은 것도 찾습니다"},
                 position_, Type::kPosition);
  }
  AddRepeats(options, inputs_.selection);
}

Inputs InputOptions::Settled() const {
  Inputs inputs = inputs_;
  if (position_.empty()) return inputs;
  inputs.selection.position = PositionNamed(position_, inputs.read);
  inputs.position_file = position_;
  return inputs;
}

Inputs InputOptions::For(Caller& caller) const {
  if (caller.settings().is_terminal && inputs_.paths.empty() && inputs_.contents.empty()) {
    throw Error({"name a file, a folder or - to read, or give --moves",
                 "읽을 파일이나 폴더, 또는 -를 적거나 --moves를 써 주세요"});
  }
  return EvenIfEmpty(caller);
}

Inputs InputOptions::EvenIfEmpty(Caller& caller) const {
  Inputs inputs = Settled();
  if (caller.settings().jobs > 0) inputs.jobs = caller.settings().jobs;
  inputs.on_problem = [&caller](const Problem& problem) { caller.Report(problem); };
  inputs.on_progress = caller.progress();
  return inputs;
}

}  // namespace bokgi::operations
