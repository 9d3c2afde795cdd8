#include "formats/table/headings.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <unordered_map>

#include "core/base/strings.h"
#include "core/base/unicode.h"
#include "records/notation/result/words.h"
#include "records/notation/words.h"

namespace bokgi::table {
namespace {

struct Heading {
  std::string_view english;  // the first of each is the one that is written
  std::string_view korean;
  std::string_view chinese_and_japanese{};
};

// In the order of Column.
constexpr auto kHeadings = std::to_array<Heading>({
    {"game|kind", "종목"},
    {"event|tournament", "대회|대회명"},
    {"round|rd", "라운드|회전|회차", "轮次|輪次|回戦"},
    {"date", "날짜|일자"},
    {"black|black player|black name", "흑|흑 선수|흑번|흑돌|흑 이름|흑 성명", "黑方|黑|黒|黒番"},
    {"white|white player|white name", "백|백 선수|백번|백돌|백 이름|백 성명", "白方|白|白番"},
    {"black_id", "흑 번호|흑 id|흑 학번"},
    {"white_id", "백 번호|백 id|백 학번"},
    {"result|outcome", "결과|승패|경기 결과|대국 결과", "结果|結果"},
    {"winner", "승자|승리자|이긴 사람", "胜者|胜方|勝者"},
    {"loser", "패자|패배자|진 사람", "负者|负方|敗者"},
    {"reason", "사유"},
    {"black_score|black discs", "흑 점수|흑 돌 수|흑 득점"},
    {"white_score|white discs", "백 점수|백 돌 수|백 득점"},
    {"black_left|black stones|black stones left|black remaining",
     "흑 남은 알|흑 잔여|흑 잔여 알|흑 알|흑 남은 돌|남은 흑|흑 남은 알 수"},
    {"white_left|white stones|white stones left|white remaining",
     "백 남은 알|백 잔여|백 잔여 알|백 알|백 남은 돌|남은 백|백 남은 알 수"},
    {"moves|game moves|transcript|move list", "수순|기보"},
    {"length", "수"},
    {"player 1|player a|player one|first player|p1|name 1|home",
     "선수 1|선수 a|참가자 1|학생 1|이름 1|대국자 1|선공"},
    {"player 2|player b|player two|second player|p2|name 2|away",
     "선수 2|선수 b|참가자 2|학생 2|이름 2|대국자 2|후공"},
    {"score 1|score a|player 1 score|home score", "점수 1|점수 a|선수 1 점수"},
    {"score 2|score b|player 2 score|away score", "점수 2|점수 b|선수 2 점수"},
    {"match|match no|match id", "경기|경기 번호|대국|시합"},
    {"set", "판|세트"},
    {"player|shooter|name", "선수|이름|친 사람|선수명|선수 이름|성명|학생"},
    {"side|colour|color", "색|흑백"},
    {"own_lost|own stones lost|own|own stones|my stones", "내 알|자기 알|내 알 낙하|떨어진 내 알"},
    {"their_lost|their stones lost|their|theirs|their stones|opponent lost|opponent stones lost",
     "상대 알|상대 알 낙하|떨어진 상대 알"},
    {"tteok", "떡"},
    {"stone", "친 알|알|돌"},
    {"velocity_x|vx", "속도 x"},
    {"velocity_y|vy", "속도 y"},
    {"think", "생각"},
    {"details", "상세"},
    {"comment|note|notes", "비고|메모"},
});
static_assert(kHeadings.size() == static_cast<std::size_t>(Column::kCount));

std::unordered_map<std::string, Column> ColumnsByKey() {
  std::unordered_map<std::string, Column> columns;
  for (std::size_t i = 0; i < kHeadings.size(); ++i) {
    const Heading& heading = kHeadings.at(i);
    for (std::string_view rest : {heading.english, heading.korean, heading.chinese_and_japanese}) {
      while (!rest.empty())
        columns.emplace(KeyOfHeading(TakeUntil(rest, '|')), static_cast<Column>(i));
    }
  }
  return columns;
}

}  // namespace

std::string KeyOfHeading(std::string_view heading) {
  std::string key = Lower(IsAscii(heading) ? heading : Narrowed(heading));
  key.resize(std::min(key.find('('), key.size()));
  std::erase_if(key, [](char c) { return IsSpace(c) || c == '_' || c == '-'; });
  return key;
}

std::string_view HeadingOf(Column column, Language language) {
  const Heading& heading = kHeadings.at(static_cast<std::size_t>(column));
  return notation::FirstWord(language == Language::kKorean ? heading.korean : heading.english);
}

std::optional<Column> ColumnNamed(std::string_view heading) {
  static const auto kColumns = ColumnsByKey();
  // Each cell of a table is asked about. No heading has two digits, and most results do.
  if (std::ranges::count_if(heading.substr(0, heading.find('(')),
                            [](char c) { return IsDigit(c); }) > 1 &&
      IsAscii(heading))
    return std::nullopt;
  const auto found = kColumns.find(KeyOfHeading(heading));
  return found == kColumns.end() ? std::nullopt : std::optional(found->second);
}

bool IsTotalLabel(std::string_view cell) {
  return IsOneOf(cell, "total|totals|합계|총계|소계|계|合计|合計");
}

bool IsBareScore(std::string_view heading) {
  return IsOneOf(KeyOfHeading(heading), "score|discs|점수|스코어|득점|돌수|比分");
}

bool MayHoldResult(std::string_view heading) {
  return IsBareScore(heading) ||
         IsOneOf(KeyOfHeading(heading),
                 "finalresult|finalscore|최종결과|최종점수|확정결과|수정결과");
}

std::optional<Side> FirstFigureIn(std::string_view heading) {
  using result::Meaning;
  const std::string narrow = Narrowed(heading);
  const std::size_t bracket = narrow.find('(');
  if (bracket == std::string::npos) return std::nullopt;
  const std::vector<result::Word> words = result::WordsOf(narrow.substr(bracket + 1));
  // "(흑승/백승/무)" lists what may be written.
  const auto is_outcome = [](const result::Word& word) {
    return word.meaning == Meaning::kWin || word.meaning == Meaning::kDraw;
  };
  if (words.empty() || std::ranges::any_of(words, is_outcome)) return std::nullopt;
  if (words[0].meaning == Meaning::kBlack) return Side::kBlack;
  return words[0].meaning == Meaning::kWhite ? std::optional(Side::kWhite) : std::nullopt;
}

std::optional<Row> JoinedHeadings(const Row& upper, const Row& lower) {
  const auto is_name = [](const std::string& cell) { return ColumnNamed(cell) == Column::kPlayer; };
  if (std::ranges::count_if(lower, is_name) != 2) return std::nullopt;
  Row joined = upper;
  joined.resize(std::max(upper.size(), lower.size()));
  std::string over;
  for (std::size_t i = 0; i < lower.size(); ++i) {
    if (!joined[i].empty()) over = joined[i];
    if (lower[i].empty() || lower[i] == over) continue;
    joined[i] = is_name(lower[i]) ? over : std::string(Trim(over + " " + lower[i]));
  }
  return joined;
}

}  // namespace bokgi::table
