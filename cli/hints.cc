#include "cli/hints.h"

#include <algorithm>
#include <cctype>
#include <string_view>

#include "core/base/message.h"

namespace bokgi::cli {
namespace {

Message HintFor(Remedy remedy) {
  switch (remedy) {
    case Remedy::kNone:
      return {};
    case Remedy::kEncoding:
      return {"--encoding names another", "다른 인코딩이라면 --encoding으로 알려 주세요"};
    case Remedy::kReadAsOthello:
      return {"if it is a typing error, --game othello shows where",
              "오타라면 --game othello로 찾을 수 있습니다"};
    case Remedy::kReadAsOmok:
      return {"if this is Omok, --game omok reads it",
              "오목 기보라면 --game omok으로 읽을 수 있습니다"};
    case Remedy::kRule:
      return {"--rule names another", "다른 규칙이라면 --rule로 알려 주세요"};
    case Remedy::kFirstFigure:
      return {"--first-figure black or --first-figure white says which comes first",
              "누구를 먼저 적었는지는 --first-figure 흑, --first-figure 백으로 알려 주세요"};
    case Remedy::kAliases:
      return {"--aliases merges them", "--aliases로 합칠 수 있습니다"};
    case Remedy::kDropRepeats:
      return {"--unique counts it once", "--unique를 쓰면 한 번만 셉니다"};
    case Remedy::kOneStep:
      return {"--step chooses one shot", "--step으로 한 수만 골라 주세요"};
    case Remedy::kRecover:
      return {"\"bokgi recover\" saves what is intact",
              "온전한 부분은 \"bokgi recover\"로 살릴 수 있습니다"};
    case Remedy::kTitle:
      return {"--title gives it", "--title로 알려 주세요"};
    case Remedy::kForce:
      return {"choose another name, or give --force to replace it",
              "다른 이름을 쓰거나, 그래도 덮어쓰려면 --force를 써 주세요"};
    case Remedy::kRoot:
      return {"move it there, or give --root with a folder that holds both",
              "파일을 그 폴더로 옮기거나, 둘 다 들어 있는 폴더를 --root로 알려 주세요"};
    case Remedy::kEntryList:
      return {"--players names it", "--players로 알려 주세요"};
    case Remedy::kAllowMissing:
      return {"--allow-missing pairs all the same",
              "그대로 대진을 짜려면 --allow-missing을 써 주세요"};
    case Remedy::kPairAgain:
      return {"--reprint gives it as it stands, and --round pairs it anew",
              "그대로 다시 인쇄하려면 --reprint를, 새로 짜려면 --round를 써 주세요"};
  }
  return {};
}

std::string ShellWord(std::string_view text) {
  const auto is_safe = [](unsigned char c) {
    return c >= 0x80 || std::isalnum(c) != 0 || c == '.' || c == '_' || c == '-' || c == '/';
  };
  if (std::ranges::all_of(text, is_safe)) return std::string(text);
  std::string quoted = "'";
  for (const char c : text) quoted += c == '\'' ? std::string("'\\''") : std::string{c};
  return quoted + "'";
}

}  // namespace

Message WithHint(const Message& message, Remedy remedy) {
  return remedy == Remedy::kNone ? message : Say("{}; {}", "{}. {}", message, HintFor(remedy));
}

std::string RenderCommandFor(const GamePlace& place, int step) {
  const bool poses_as_option = place.file.starts_with('-') && place.file != "-";
  return fmt::format("bokgi render {} --index {} --step {} -o shot.png",
                     ShellWord(poses_as_option ? "./" + place.file : place.file), place.index,
                     step);
}

}  // namespace bokgi::cli
