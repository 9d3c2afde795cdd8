#include "formats/entries/list_rows.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <limits>
#include <map>
#include <optional>
#include <set>
#include <tuple>
#include <utility>

#include "base/limits.h"
#include "base/message.h"
#include "base/numbers.h"
#include "base/strings.h"
#include "base/unicode.h"
#include "formats/table/header_cells.h"
#include "formats/table/rows.h"
#include "record/entry.h"

namespace bokgi::entries {
namespace {

// "3", "3R", "round 3" or "3라운드".
std::optional<int> RoundIn(std::string_view text) {
  text = Trim(text);
  const std::size_t digit = std::min(text.find_first_of("0123456789"), text.size());
  const std::string_view before = Trim(text.substr(0, digit));
  text = table::WithoutZeroFraction(text.substr(digit));
  const std::optional<int> round = ParseInteger(TakeDigits(text));
  const bool is_plain = (before.empty() || IsOneOf(before, "r|round")) &&
                        (text.empty() || IsOneOf(Trim(text), "r|라운드|회전|회"));
  return is_plain && round <= limits::kRounds ? round : std::nullopt;
}

// "2", "2, 4", "2 4" or "2-4".
std::optional<std::vector<int>> RoundsIn(std::string text) {
  if (const std::optional<int> only = RoundIn(text)) return std::vector{*only};
  std::ranges::replace_if(text, [](char c) { return c == ',' || c == ';'; }, ' ');
  std::ranges::replace(text, '~', '-');
  std::vector<int> rounds;
  for (std::string_view word : Words(text)) {
    const bool is_range = Contains(word, "-");
    const std::optional<int> first = RoundIn(TakeUntil(word, '-'));
    const std::optional<int> last = is_range ? RoundIn(word) : first;
    if (!first || !last || *last < *first || std::ssize(rounds) > limits::kRounds)
      return std::nullopt;
    for (int round = *first; round <= *last; ++round) rounds.push_back(round);
  }
  return rounds;
}

bool SaysNothing(std::string_view cell) { return cell.empty() || IsOneOf(cell, "-|–|없음"); }

// From 1 upward, so that the figures cannot be ratings or classes.
bool AreNumberedNames(std::span<const Row> rows) {
  int before = 0;
  for (const Row& row : rows) {
    const int number = row.size() == 2 ? ParseInteger(row[0]).value_or(0) : 0;
    if (number <= before || (before == 0 && number != 1)) return false;
    before = number;
  }
  return !rows.empty();
}

// A player, and what only serves to put the list in order.
struct Candidate {
  ListedPlayer player{};
  std::size_t row = 0;
  std::string number{};
  int seed = std::numeric_limits<int>::max();
};

class ListReader {
 public:
  explicit ListReader(const NumberedRows& table) : table_(table) {}

  EntryList Read() && {
    for (std::size_t row = ReadHeadings(); row < table_.rows.size(); ++row) {
      if (table_.rows[row] != headings_) ReadRow(row);
    }
    if (candidates_.empty())
      throw table_.ErrorAt(0, Say("the list has no players", "명단에 선수가 없습니다"));
    TellNamesakesApart();
    std::ranges::stable_sort(candidates_, {}, [](const Candidate& it) {
      return std::pair(it.seed, -it.player.rating.value_or(-1));
    });
    for (Candidate& it : candidates_) list_.players.push_back(std::move(it.player));
    return std::move(list_);
  }

 private:
  void Warn(std::size_t row, Code code, Message message) {
    list_.warnings.push_back({code, std::move(message), table_.file, table_.lines[row]});
  }

  // Returns the first row of data.
  std::size_t ReadHeadings() {
    const auto first_rows =
        std::span(table_.rows).first(std::min(table_.rows.size(), table::kRowsLookedAt));
    const std::optional<std::size_t> found = FindHeadingRow(first_rows);
    if (!found) return ReadWithoutHeadings();
    headings_ = table_.rows[*found];
    for (const Row& above : first_rows.first(*found)) {
      const std::string* lone = table::LoneCell(above);
      if (lone != nullptr && list_.title.empty()) list_.title = WithoutListWord(*lone);
    }
    std::vector<std::string> unused;
    for (const std::string& heading : headings_) {
      const bool is_of_event = std::ranges::count(terms_, Term::kStart) > 0 &&
                               std::ranges::count(terms_, Term::kDeviation) > 0;
      const std::optional<Term> term = is_of_event ? Term::kRemark : TermNamed(heading);
      const bool repeats = term && std::ranges::count(terms_, term) > 0;
      if (repeats && term == Term::kName) throw SideBySide(*found);
      const bool is_used = term && *term < Term::kSetting &&
                           (!repeats || term == Term::kClub || term == Term::kRemark);
      terms_.push_back(is_used ? term : std::nullopt);
      if (!is_used && !heading.empty()) unused.push_back(Quoted(heading));
    }
    if (!unused.empty())
      Warn(*found, Code::kAssumed,
           Say("these columns of the list are not used: {}", "명단에서 쓰지 않는 열: {}", unused));
    return *found + 1;
  }

  // Returns the first row of names. They may have a running number before them, as on a class roll.
  std::size_t ReadWithoutHeadings() {
    const std::size_t first = ReadTitleOfNames();
    if (AreNumberedNames(std::span(table_.rows).subspan(first))) {
      headings_ = {"", ""};
      terms_ = {Term::kNumber, Term::kName};
    }
    return first;
  }

  // A list without headings may still begin with a title. Returns the first row of names.
  std::size_t ReadTitleOfNames() {
    const std::string* first = table_.rows.empty() ? nullptr : table::LoneCell(table_.rows[0]);
    if (first == nullptr) return 0;
    const bool is_title = table_.is_numbered_below_first || WithoutListWord(*first) != *first ||
                          first->ends_with("대회");
    if (is_title) list_.title = WithoutListWord(*first);
    return is_title ? 1 : 0;
  }

  // The list's title is the event's.
  static std::string WithoutListWord(std::string_view title) {
    for (const std::string_view word :
         {"명단", "참가자", "entry list", "players", "entries", ":"}) {
      if (EndsWithIgnoringCase(title, word))
        title = Trim(title.substr(0, title.size() - word.size()));
    }
    return std::string(title);
  }

  Error SideBySide(std::size_t row) const {
    return table_.ErrorAt(row, Say("two columns hold names; put the players one below the other",
                                   "이름 열이 둘입니다. 선수를 한 열에 위아래로 적어 주세요"));
  }

  void ReadRow(std::size_t row) {
    const Row& cells = table_.rows[row];
    Candidate candidate = {.row = row};
    if (headings_.empty()) {
      const std::string* name = table::LoneCell(cells);
      if (name == nullptr) throw NeedsHeadings(row);
      candidate.player.name = *name;
    }
    if (!headings_.empty()) ReadCells(candidate);
    const std::string& name = candidate.player.name;
    // Some lists are evened out with a dummy.
    const bool is_nobody =
        name.empty() || table::IsTotalLabel(name) || IsOneOf(name, "bye|부전|부전승");
    if (!is_nobody && !table::IsTotalLabel(cells.front())) {
      candidates_.push_back(std::move(candidate));
    } else if (candidate.number.empty() || table::LoneCell(cells) == nullptr) {
      Warn(row, Code::kDropped,
           Say("this row names no player, and is left out: {}", "선수 이름이 없어 뺀 행입니다: {}",
               Quoted(fmt::to_string(fmt::join(cells, ",")))));
    }
  }

  void ReadCells(Candidate& candidate) {
    Row cells = table_.rows[candidate.row];
    cells.resize(std::max(cells.size(), terms_.size()));
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if (i < terms_.size()) FillDown(i, candidate.row, cells[i]);
      if (SaysNothing(cells[i])) continue;
      if (i >= terms_.size()) throw TooManyCells(candidate.row);
      const Term term = terms_[i].value_or(Term::kRemark);
      if ((term == Term::kRemark || term == Term::kNumber) && !headings_[i].empty())
        candidate.player.other_cells.emplace_back(headings_[i], cells[i]);
      ReadCell(term, headings_[i], cells[i], candidate);
    }
  }

  // Every pupil has a year and a class, so an empty cell there was merged with the one above.
  void FillDown(std::size_t column, std::size_t row, std::string& cell) {
    if (!IsOneOf(headings_[column], "학년|반")) return;
    std::string& above = last_cells_[column];
    if (cell.empty() && !above.empty() && !std::exchange(has_filled_down_, true))
      Warn(row, Code::kAssumed,
           Say("an empty cell under {} is taken to be as the one above",
               "{} 열의 빈칸은 바로 위와 같은 것으로 봅니다", Quoted(headings_[column])));
    if (cell.empty()) cell = above;
    above = cell;
  }

  Error NeedsHeadings(std::size_t row) const {
    return table_.ErrorAt(
        row, Say("a list with several columns needs a row of headings, with \"name\" among them",
                 "열이 여럿인 명단에는 \"이름\"이 들어 있는 제목 행이 있어야 합니다"));
  }

  Error TooManyCells(std::size_t row) const {
    return table_.ErrorAt(
        row, Say("the row has more cells than there are headings; put quotes round a cell with a "
                 "comma",
                 "제목보다 칸이 많은 행입니다. 쉼표가 든 칸은 큰따옴표로 감싸 주세요"));
  }

  void ReadCell(Term term, const std::string& heading, const std::string& cell,
                Candidate& candidate) const {
    const std::string narrow = Narrowed(cell);
    const std::string_view figure = table::WithoutZeroFraction(narrow);
    const auto require = [&](auto value, const Message& expected) {
      if (value) return *value;
      throw table_.ErrorAt(candidate.row,
                           Say("{}: {}", "{} 열: {}", Quoted(heading), CannotRead(cell, expected)));
    };
    const Message round = Say("a round's number", "라운드 번호");
    const Message number = Say("a number", "숫자");
    ListedPlayer& player = candidate.player;
    switch (term) {
      case Term::kName:
        player.name = cell;
        break;
      case Term::kId:
        player.id = table::WithoutZeroFraction(cell);
        break;
      case Term::kNumber:
        candidate.number = figure;
        break;
      case Term::kSeed:
        candidate.seed = require(ParseInteger(figure), number);
        break;
      case Term::kRating:
        if (!IsOneOf(cell, "unrated|unr|0")) player.rating = require(RatingIn(figure), number);
        break;
      case Term::kDeviation:
        player.deviation = require(RatingIn(figure), number);
        break;
      case Term::kGames:
        player.rated_games = require(ParseInteger<std::uint32_t>(figure), number);
        break;
      case Term::kClub:
        AddToClub(narrow, heading, player.club);
        break;
      case Term::kFirstRound:
        player.first_round = require(RoundIn(narrow), round);
        break;
      case Term::kMissedRounds:
        player.missed_rounds = require(
            RoundsIn(narrow), Say("rounds such as 2 or 2,4 or 2-4, in a cell formatted as text",
                                  "텍스트 서식의 칸에 적은 2나 2,4나 2-4 같은 라운드"));
        break;
      case Term::kLastRound:
        if (IsOneOf(narrow, "no|n|x|×|아니요")) break;
        player.last_round =
            IsOneOf(narrow, "yes|y|o|○|withdrawn|예|기권")
                ? 0
                : require(RoundIn(narrow), Say("the last round that they play, or yes",
                                               "마지막으로 두는 라운드의 번호나 O"));
        break;
      default:
        break;
    }
  }

  static std::optional<double> RatingIn(std::string_view text) {
    constexpr double kFarthest = 100'000;
    const std::optional<double> rating = ParseDouble(text);
    return rating && std::abs(*rating) < kFarthest ? rating : std::nullopt;
  }

  // 학년 3 and 반 2 make "3학년 2반".
  static void AddToClub(std::string_view cell, std::string_view heading, std::string& club) {
    cell = table::WithoutZeroFraction(cell);
    club.append(club.empty() ? "" : " ").append(cell);
    if (ParseInteger(cell) && IsOneOf(heading, "학년|반")) club += heading;
  }

  void TellNamesakesApart() {
    std::map<std::string_view, std::vector<Candidate*>> by_name;
    for (Candidate& it : candidates_) by_name[it.player.name].push_back(&it);
    for (const auto& [name, namesakes] : by_name) {
      if (namesakes.size() > 1) GiveIds(namesakes);
    }
  }

  // Rows that differ only in a running number are as likely one player entered twice.
  void GiveIds(const std::vector<Candidate*>& namesakes) {
    using IdOf = const std::string& (*)(const Candidate&);
    constexpr std::array<IdOf, 3> kWays = {
        [](const Candidate& it) -> auto& { return it.player.id; },
        [](const Candidate& it) -> auto& { return it.player.club; },
        [](const Candidate& it) -> auto& { return it.number; }};
    const Candidate& second = *namesakes[1];
    for (const IdOf id_of : kWays) {
      std::set<std::string> ids;
      for (const Candidate* it : namesakes) ids.insert(id_of(*it));
      if (ids.size() < namesakes.size() || ids.contains("")) continue;
      for (Candidate* it : namesakes) it->player.id = id_of(*it);
      if (id_of == kWays.back())
        Warn(second.row, Code::kAmbiguous,
             Say("{} is listed again, and is taken to be a namesake",
                 "같은 이름({})이 또 나와 동명이인으로 봅니다", Quoted(second.player.name)));
      return;
    }
    throw table_.ErrorAt(
        second.row,
        Say("{} is also on line {}; give namesakes an id or a club each",
            "같은 이름({})이 {}번째 줄에도 있습니다. 동명이인이면 학번이나 소속을 따로 적어 주세요",
            Quoted(second.player.name), table_.lines[namesakes[0]->row]));
  }

  const NumberedRows& table_;
  Row headings_;
  std::vector<std::optional<Term>> terms_;
  std::map<std::size_t, std::string> last_cells_;
  bool has_filled_down_ = false;
  std::vector<Candidate> candidates_;
  EntryList list_;
};

}  // namespace

Error NumberedRows::ErrorAt(std::size_t row, const Message& message) const {
  if (file.empty())
    return Error(row < lines.size() ? Say("line {}: {}", "{}번째 줄: {}", lines[row], message)
                                    : message);
  const std::string line = row < lines.size() ? fmt::format(":{}", lines[row]) : "";
  return Error(Say("{}{}: {}", "{}{}: {}", Printable(file), line, message));
}

EntryList ListIn(const NumberedRows& table) { return ListReader(table).Read(); }

}  // namespace bokgi::entries
