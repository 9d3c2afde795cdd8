#include "formats/entries/headings.h"

#include <algorithm>
#include <array>
#include <string>

#include "base/strings.h"
#include "notation/words.h"

namespace bokgi::entries {
namespace {

struct Spellings {
  std::string_view english;  // the first of each is the one that is written
  std::string_view korean;
};

// In the order of Term.
constexpr auto kSpellings = std::to_array<Spellings>({
    {"name|player|player name|full name|entrant|participant|pupil|student|engine|氏名|姓名|名前",
     "이름|성명|선수|선수명|선수 이름|참가자|참가자명|학생|학생명|학생 이름"},
    {"id|player id|member id|student id", "학번|선수 번호|회원 번호|참가 번호|아이디"},
    {"no|no.|number|#|rank", "번호|순번|연번|순위"},
    {"seed|seeding", "시드|시드 순위"},
    {"rating|elo|rtg", "레이팅"},
    {"deviation|rd", "편차"},
    {"games", "대국 수|대국|경기|경기 수"},
    {"club|class|team|school|grade|form|group", "소속|반|학급|학년|학년반|학교|클럽|동아리|팀"},
    {"first round|from round|joins|joins in", "첫 라운드|시작 라운드|합류|합류 라운드"},
    {"misses|missed rounds|rounds missed|missed|absent|absences|skips",
     "빠지는 라운드|결석|결석 라운드|불참|불참 라운드|결장"},
    {"last round|withdraws after|withdrawn after|withdrew after|withdraw after|withdraws|"
     "withdrawn|withdrew|withdraw",
     "마지막 라운드|기권|중도 기권|중도 포기|조퇴"},
    {"note|notes|remark|remarks|comment", "비고|메모"},
    {"start", "시작"},
    {"setting", "설정"},
    {"value", "값"},
    {"system", "방식"},
    {"points (win, draw, bye)", "승점(승, 무, 부전승)"},
});
static_assert(kSpellings.size() == static_cast<std::size_t>(Term::kCount));

bool IsAmong(std::string_view cell, std::string_view spellings) {
  const std::string key = table::KeyOfHeading(cell);
  return std::ranges::any_of(Split(spellings, '|'), [&](std::string_view spelling) {
    return table::KeyOfHeading(spelling) == key;
  });
}

}  // namespace

std::string_view Word(Term term, Language language) {
  const Spellings& spellings = kSpellings.at(static_cast<std::size_t>(term));
  return notation::FirstWord(language == Language::kKorean ? spellings.korean : spellings.english);
}

std::optional<Term> TermNamed(std::string_view cell) {
  for (std::size_t i = 0; i < kSpellings.size() && !cell.empty(); ++i) {
    if (IsAmong(cell, kSpellings.at(i).english) || IsAmong(cell, kSpellings.at(i).korean))
      return static_cast<Term>(i);
  }
  return std::nullopt;
}

std::optional<std::size_t> FindHeadingRow(std::span<const Row> rows) {
  const auto found = std::ranges::find_if(rows, [](const Row& row) {
    return std::ranges::any_of(row, [](auto& cell) { return TermNamed(cell) == Term::kName; });
  });
  if (found == rows.end()) return std::nullopt;
  return static_cast<std::size_t>(found - rows.begin());
}

bool IsSettingsSheet(std::span<const Row> rows) {
  return rows.size() >= 2 && rows[0].size() >= 2 && TermNamed(rows[0][0]) == Term::kSetting &&
         TermNamed(rows[0][1]) == Term::kValue && TermNamed(rows[1].front()) == Term::kSystem;
}

bool IsPlainlyList(std::string_view tab, std::span<const Row> rows) {
  if (IsAmong(tab,
              "players|player list|entries|entry list|entrants|participants|roster|"
              "명단|참가자|참가자 명단|선수|선수 명단|학생 명단|명렬표"))
    return true;
  const std::optional<std::size_t> headings = FindHeadingRow(rows);
  return headings && std::ranges::all_of(rows[*headings], [](const std::string& cell) {
           return cell.empty() || TermNamed(cell);
         });
}

}  // namespace bokgi::entries
