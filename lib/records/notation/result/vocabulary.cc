#include "records/notation/result/vocabulary.h"

#include <array>
#include <map>
#include <string>

#include "core/base/strings.h"
#include "records/record/conventions.h"

namespace bokgi::result {
namespace {

using enum Meaning;

struct Spellings {
  Word word;
  std::string_view texts;
};

constexpr std::string_view kResign = "resign";
constexpr std::string_view kTimeout = "timeout";
constexpr std::string_view kFoul = "foul";
constexpr std::string_view kForfeit = kForfeitReason;

constexpr auto kVocabulary = std::to_array<Spellings>({
    {{kBlack}, "black|b|흑|흑번|흑돌|검은 돌|선공|黑|黑方|黑棋|黒|黒番|执黑|執黑|先手"},
    {{kWhite}, "white|w|백|백번|백돌|흰 돌|후공|白|白方|白棋|白番|执白|執白|後手|后手"},
    {{kFirstSeat}, "player 1|player one|선수 1|선수 a"},
    {{kSecondSeat}, "player 2|player two|선수 2|선수 b"},
    {{kOpponent}, "opponent|상대|상대방|对方|對方|对手|相手"},
    {{kBoth}, "both|double|양|양측|양쪽|쌍방|둘 다|双方|雙方|双|両者"},
    {{kObjectMark}, "에게|한테|을|를"},

    {{kWin},
     "win|wins|won|winning|victory|승|승리|승리함|완승|압승|신승|역전승|진출|이김|이겼다|이겼음|"
     "이겼습니다|胜|勝|胜利|勝利|"
     "获胜|獲勝|胜出|赢|贏|勝ち"},
    {{kLoss},
     "lose|loses|lost|loss|beaten|was "
     "defeated|패|패배|완패|대패|석패|역전패|탈락|패함|짐|졌다|졌음|졌습니다|负|負|败|敗|告负|输|"
     "輸|負け|"
     "敗北"},
    {{kWinnerLabel}, "winner|승자|胜者|勝者|胜方"},
    {{kLoserLabel}, "loser|패자|负者|负方|敗者"},
    {{kDraw},
     "draw|a draw|drawn|drew|tie|tied|jigo|무|무승부|비김|비겼음|비겼다|동점|和|和棋|和局|平|平局|"
     "平手|引き分け|引分|引分け|持碁|満局"},
    {{kNoResult},
     "none|?|*|no result|unfinished|unterminated|void|없음|결과 "
     "없음|미정|무효|재경기|재대국|无效|無効|無勝負"},
    {{kBeat}, "beat|beats|defeats|defeated|def|战胜|戰勝|击败"},
    {{kLostTo}, "lost to|loses to|beaten by|defeated by|was defeated by|负于|負於|输给|不敌"},
    {{kAgainst}, "against|over"},

    {{kLoss, kResign}, "resigned|resigns|gave up|gives up|conceded|concedes|surrendered"},
    {{kLoss, kTimeout}, "timed out|times out|ran out of time|out of time|flagged"},
    {{kLoss, kForfeit},
     "forfeits|forfeited|defaulted|defaults|withdrew|withdraws|withdrawn|absent|no show|no-show|"
     "did not show"},
    {{kLoss, kFoul}, "fouled|fouls"},
    {{kLoss, "disqualified"}, "disqualified"},
    {{kLoss, "crash"}, "crashed|crashes"},
    {{kLoss, "disconnection"}, "disconnected"},

    {{kAct, kResign}, "포기|항복|투료|认输|認輸|投了|投子"},
    {{kAct, kTimeout}, "시간 초과|타임아웃|超时|超時|時間切れ"},
    {{kAct, kWithdrawal}, "기권"},
    {{kAct, kForfeit}, "불참|지각|결석|결장|미출전|弃权|棄權|棄権|缺席|欠席|欠場"},
    {{kAct, kFoul},
     "illegal move|forbidden move|double three|double four|반칙|금수|삼삼|쌍삼|사사|犯规|犯規|禁手|"
     "反則|三三|四四|三々|四々|三三禁|四四禁|三々禁|四々禁|长连禁手|長連禁"},
    {{kAct, "disqualified"}, "실격|失格"},
    {{kAct, "wiped out"}, "전멸|全滅"},

    {{kNoun, kResign}, "resign|resignation|r"},
    {{kNoun, kTimeout}, "timeout|time out|time|t|time forfeit|시간|时间|時間"},
    {{kNoun, kForfeit}, "forfeit|f|ff|default|walkover|w/o|w.o.|부전|몰수|不战|不戰|不戦"},
    {{kNoun, kFoul}, "foul|overline|rules infraction|장목|육목|长连|長連"},
    {{kNoun, "disqualified"}, "disqualification|dq"},
    {{kNoun, "crash"}, "crash"},
    {{kNoun, "disconnection"}, "disconnect|disconnection"},
    {{kNoun, "abandoned"}, "abandoned"},

    {{kManner, kResign}, "불계|中盘|中盤|中押し|中押"},
    {{kManner, "adjudication"}, "adjudication|adjudicated|decision|판정|判定|判"},
    {{kManner, "agreed"}, "agreed|agreement|mutual|mutual agreement|합의|合意|议和"},
    {{kManner, "five"}, "five|five in a row|five connection|오목|5목|오목 완성|5목 완성|五连|五連"},
    {{kManner, "full board"}, "full board|fullfilled board"},
    {{kManner, kByeReason}, "bye|轮空|輪空"},

    {{kBy}, "by|on|via|due to|+"},
    {{kThrough}, "로|으로|로 인한|으로 인한|により|による|で"},

    {{kFigures, "", {.lead = 0}}, "=|=-=|=:="},
    {{kFigures, kForfeit, {.lead = 1}}, "+-|+/-|+:-|+--|1f-0f|1-0f"},
    {{kFigures, kForfeit, {.lead = -1}}, "-+|-/+|-:+|--+|0f-1f|0-1f"},
    {{kFigures, kForfeit, {}}, "--|-/-|-:-|---|0f-0f"},

    {{kPause}, ",|;|:|.|!|-|/|(|)|[|]|、|。|·|→"},
    {{kFiller},
     "the|a|is|was|has|for|and|with|after|'s|’s|game|match|play|plays|played|made|disc|discs|stone|"
     "stones|point|points|move|moves|in|normal|이|가|은|는|의|선수|님|집|점|알|개|돌|수|차|차이|"
     "の|が|は|石|差|目|子|手|了|因|先"},
});

std::map<std::string, Word, std::less<>> WordsByText() {
  std::map<std::string, Word, std::less<>> words;
  for (const Spellings& spellings : kVocabulary) {
    for (const std::string_view spelling : Split(spellings.texts, '|')) {
      std::string text(spelling);
      std::erase(text, ' ');
      words.emplace(std::move(text), spellings.word);
    }
  }
  return words;
}

}  // namespace

const Word* FindWord(std::string_view text) {
  static const auto kWords = WordsByText();
  const auto found = kWords.find(text);
  return found == kWords.end() ? nullptr : &found->second;
}

}  // namespace bokgi::result
