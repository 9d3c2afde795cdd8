#include "cli/selection_options.h"

#include <cstddef>

#include "bokgi/text.h"

namespace bokgi::cli {

void SelectionOptions::AddTo(Options& options, const OptionNames& taken) {
  options.Group({"Selecting", "고르기"});
  AddNames(options);
  AddDates(options, taken);
  AddPlay(options);
  if (!taken.contains("--position")) {
    options.Text("--position",
                 {"Reaching, under any symmetry, the position of these moves or this file",
                  "이 수순이나 파일의 국면을 거치는 대국만. 돌리거나 뒤집은 것도 찾습니다"},
                 position_);
  }
  AddRepeats(options, taken);
}

Selection SelectionOptions::For(const ReadOptions& read) const {
  Selection selection = selection_;
  if (!position_.empty()) selection.position = PositionNamed(position_, read);
  return selection;
}

void SelectionOptions::AddNames(Options& options) {
  options.List("--player",
               {"Words of either name, in any order, or an id; may be repeated",
                "선수 이름의 일부(순서는 상관없음)나 번호. 여러 번 쓸 수 있습니다"},
               selection_.players);
  options.List("--against", {"The same for that player's opponent", "그 선수의 상대"},
               selection_.opponents);
  options.Text("--black", {"Part of Black's name", "흑 선수 이름의 일부"}, selection_.black);
  options.Text("--white", {"Part of White's name", "백 선수 이름의 일부"}, selection_.white);
  options.Text("--event", {"Part of the event's name", "대회 이름의 일부"}, selection_.event);
}

void SelectionOptions::AddDates(Options& options, const OptionNames& taken) {
  options.Text("--since", {"From this date on", "이 날짜부터"}, selection_.since);
  options.Text("--until", {"Up to and including this date", "이 날짜까지"}, selection_.until);
  if (taken.contains("--date")) return;
  options.Parsed("--date",
                 {"2024, or a range: 2020..2024-06", "날짜나 기간. 예: 2024, 2020..2024-06"},
                 [this](const std::string& period) {
                   const std::size_t dots = period.find("..");
                   selection_.since = period.substr(0, dots);
                   selection_.until = dots == std::string::npos ? period : period.substr(dots + 2);
                 });
}

void SelectionOptions::AddPlay(Options& options) {
  options.Parsed(
      "--result", {"black, white, draw or none", "대국의 결과: 흑, 백, 무승부, 없음"},
      [this](const std::string& name) { selection_.results.push_back(WinnerNamed(name)); },
      Times::kAny);
  options.Parsed(
      "--length",
      {"Moves or shots played: 60, 20..40, ..15", "대국의 길이(수). 예: 60, 20..40, ..15"},
      [this](const std::string& range) { selection_.length = RangeNamed(range, 0); });
  options.Switch(
      "--valid,!--invalid",
      {"Only games without an error, or with one", "오류가 없는 대국만, 또는 있는 대국만"},
      [this](bool is_valid) { selection_.is_valid = is_valid; });
  options.Parsed(
      "--call",
      {"With this Alkkagi call: nongae, tteok, ilta-dapi, ...",
       "이 타법이 나온 알까기 경기만: 논개타법, 떡, 일타다피 등"},
      [this](const std::string& name) { selection_.calls.push_back(CallNamed(name)); },
      Times::kAny);
  options.List("--opening",
               {"With this opening: Tiger, Kagetsu, D4, ...",
                "이 정석으로 시작한 대국만: 호랑이, 화월, D4 등"},
               selection_.openings);
}

void SelectionOptions::AddRepeats(Options& options, const OptionNames& taken) {
  if (!taken.contains("--unique")) {
    options.Flag("--unique",
                 {"Drop games whose moves came before, mirrored ones too",
                  "앞에 나온 것과 수순이 같은 대국을 뺍니다. 돌리거나 뒤집은 것도 같다고 봅니다"},
                 selection_.unique);
  }
  options.Flag(
      "--drop-starts",
      {"Drop a game that is the start of another", "다른 대국의 앞부분일 뿐인 대국을 뺍니다"},
      selection_.drops_starts);
}

}  // namespace bokgi::cli
