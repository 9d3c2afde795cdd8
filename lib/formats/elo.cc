// The Othello federations' .ELO files: a tournament's players, and its results without moves.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <memory>

#include "formats/format.h"
#include "formats/source.h"
#include "record/builder.h"
#include "record/codes.h"
#include "record/conventions.h"
#include "record/entry.h"
#include "record/notation/result.h"
#include "text/dates.h"
#include "text/message.h"
#include "text/numbers.h"
#include "text/strings.h"
#include "text/unicode.h"

namespace bokgi {
namespace elo {
namespace {

struct Player {
  std::string name;
  std::optional<std::int64_t> listed_points;  // in millionths
};

struct Pairing {
  std::int64_t line = 0;
  BySide<std::string> ids{};  // White's is empty in a bye
  v1::Winner winner = v1::WINNER_UNSPECIFIED;
  std::optional<BySide<int>> discs{};
  int round = 0;
  std::string play_off{};
  bool is_added = false;
  std::string unread{};
};

struct Tournament {
  std::string name;
  std::string date;
  std::map<std::string, Player> players;
  std::vector<Pairing> pairings;
};

// Leading zeros and a plus sign are no part of it.
std::string IdOf(std::string_view text) {
  text = Trim(text);
  return std::string(text.substr(
      std::min(text.find_first_not_of("+0 "), std::max<std::size_t>(text.size(), 1) - 1)));
}

bool IsId(std::string_view id) {
  return !id.empty() && id.find_first_not_of("0123456789?") == std::string_view::npos;
}

// "101 (45)>(19) 102 B" or "101 > 102". The letter is the colour of the first.
bool ReadPairing(std::string_view line, Pairing& pairing) {
  std::string spaced;
  for (const char c : line)
    spaced += Contains("<>=", {&c, 1}) ? std::string{' ', c, ' '}
                                       : std::string{c == '(' || c == ')' ? ' ' : c};
  std::vector<std::string_view> words = Words(spaced);
  const bool first_is_white = !words.empty() && IsOneOf(words.back(), "W");
  if (!words.empty() && words.back().size() == 1 && IsLetter(words.back()[0])) words.pop_back();
  if (words.size() != 3 && words.size() != 5) return false;
  const std::string_view sign = words[words.size() / 2];
  pairing.ids = {IdOf(words.front()), IdOf(words.back())};
  if (!IsOneOf(sign, "<|>|=") || !IsId(pairing.ids.black) || !IsId(pairing.ids.white)) return false;
  if (words.size() == 5)
    pairing.discs = notation::ParseScore(fmt::format("{}-{}", words[1], words[3]));
  // Where the sign and the discs disagree, the listed points follow the sign.
  const int margin = (sign == ">" ? 1 : 0) - (sign == "<" ? 1 : 0);
  pairing.winner = WinnerByMargin(first_is_white ? -margin : margin);
  if (first_is_white) std::swap(pairing.ids.black, pairing.ids.white);
  if (first_is_white && pairing.discs) std::swap(pairing.discs->black, pairing.discs->white);
  return words.size() == 3 || pairing.discs;
}

class TournamentReader {
 public:
  explicit TournamentReader(Source& source) : source_(source) {}

  Tournament Read() && {
    while (const auto whole = source_.text().NextLine()) {
      const std::string text = Narrowed(Composed(*whole));
      std::string_view line = Trim(text);
      if (TakePrefix(line, "%_%")) {
        ReadPlayer(line);
      } else if (TakePrefix(line, "%%") && Contains(line, ":")) {
        ReadHeader(line);
      } else if (line.starts_with('%') || text.starts_with("%%")) {
        ReadHeading(Trim(line.substr(std::min(line.find_first_not_of('%'), line.size()))));
      } else if (!line.empty() && line != "\x1a") {
        Pairing& pairing = tournament_.pairings.emplace_back(Pairing{.line = source_.text().line(),
                                                                     .round = round_,
                                                                     .play_off = play_off_,
                                                                     .is_added = is_added_});
        if (!ReadPairing(line, pairing)) pairing.unread = line;
      }
    }
    return std::move(tournament_);
  }

 private:
  void ReadHeader(std::string_view line) {
    const std::string_view key = Trim(TakeUntil(line, ':'));
    if (IsOneOf(key, "Tournament")) tournament_.name = Trim(line);
    if (!IsOneOf(key, "Date")) return;
    // Always day first.
    const std::vector<std::string_view> parts = Split(Trim(line).substr(0, 10), '/');
    tournament_.date =
        IsoDate(parts.size() == 3 ? fmt::format("{}-{}-{}", parts[2], parts[1], parts[0]) : line)
            .value_or(std::string(Trim(line)));
  }

  void ReadPlayer(std::string_view line) {
    std::vector<std::string_view> fields = Split(line, ',');
    fields.resize(std::max<std::size_t>(fields.size(), 5));
    Player player{std::string(Trim(fmt::format("{} {}", Trim(fields[1]), Trim(fields[2])))),
                  ParseMillionths(Trim(fields[4]))};
    const auto [row, is_new] = tournament_.players.emplace(IdOf(fields[0]), player);
    if (is_new || row->second.name == player.name) return;
    source_.Report(Code::kAssumed,
                   Say("{} and {} share the id {}, so their games cannot be told apart",
                       "{}, {} 두 선수의 번호({})가 같아 대국을 구분할 수 없습니다",
                       row->second.name, player.name, row->first),
                   source_.text().line());
    row->second = {row->second.name + " / " + player.name, std::nullopt};
  }

  void ReadHeading(std::string_view text) {
    const std::string lower = Lower(text);
    std::string_view rest = lower;
    if (TakePrefix(rest, "round") || TakePrefix(rest, "ronde")) {
      rest.remove_prefix(std::min(rest.find_first_not_of(" :#\t"), rest.size()));
      if (const auto number = ParseInteger<std::uint16_t>(TakeDigits(rest));
          number > 0 && !NamesPlayOff(rest)) {
        round_ = number.value_or(0);
        play_off_.clear();
        is_added_ = false;
        return;
      }
    }
    is_added_ |= round_ > 0 && lower == "added results";
    if (round_ > 0 && NamesPlayOff(lower)) play_off_ = text;
  }

  // A heading, and not a remark that happens to have such a word in it.
  static bool NamesPlayOff(std::string_view lower) {
    constexpr std::size_t kLongestHeading = 7;
    std::string spaced(lower);
    std::ranges::replace_if(
        spaced, [](char c) { return !IsLetter(c) && !IsDigit(c) && c != '/'; }, ' ');
    const std::vector<std::string_view> words = Words(spaced);
    const auto has = [&](std::string_view choices) {
      return std::ranges::any_of(words,
                                 [&](std::string_view word) { return IsOneOf(word, choices); });
    };
    return words.size() <= kLongestHeading &&
           !has("standing|standings|ranking|rankings|score|scores") &&
           !Contains(spaced, "final round") &&
           (has("final|finals|finale|semi|semis|semifinal|semifinals|quarterfinal|quarterfinals|"
                "playoff|playoffs|3/4|3rd/4th") ||
            (has("play") && has("off|offs")) || (has("3rd|third") && has("place|4th")));
  }

  Source& source_;
  Tournament tournament_;
  int round_ = 0;
  std::string play_off_;
  bool is_added_ = false;
};

constexpr std::int64_t kPoint = 1'000'000;

std::int64_t PointsOf(const Pairing& game, Side side) {
  if (game.winner == v1::WINNER_DRAW) return kPoint / 2;
  return game.winner == WinnerOf(side) ? kPoint : 0;
}

// World championships put their play-offs under "Added results", and leave them out of the points.
void FindAddedPlayOffs(Tournament& tournament) {
  std::map<std::string, std::int64_t> points;
  bool exceeds_list = false;
  for (const Pairing& game : tournament.pairings) {
    for (const Side side : {Side::kBlack, Side::kWhite}) {
      const std::int64_t total = points[game.ids[side]] +=
          game.play_off.empty() ? PointsOf(game, side) : 0;
      const auto player = tournament.players.find(game.ids[side]);
      exceeds_list |= game.is_added && player != tournament.players.end() &&
                      total > player->second.listed_points.value_or(total);
    }
  }
  for (Pairing& game : tournament.pairings) {
    if (exceeds_list && game.is_added && game.play_off.empty()) game.play_off = "Added results";
  }
}

// Byes are not listed, but a player's listed points include them.
void AddByes(Tournament& tournament) {
  std::map<std::string, std::pair<std::int64_t, std::multiset<int>>> played;  // points, and rounds
  std::size_t rounds = 0;
  bool is_numbered = false;
  for (const Pairing& game : tournament.pairings) {
    if (!game.unread.empty()) return;
    if (!game.play_off.empty()) continue;
    for (const Side side : {Side::kBlack, Side::kWhite}) {
      auto& [points, met] = played[game.ids[side]];
      points += PointsOf(game, side);
      met.insert(game.round);
      rounds = std::max(rounds, game.round > 0 ? static_cast<std::size_t>(game.round) : met.size());
      is_numbered |= game.round > 0;
    }
  }
  for (const auto& [id, tally] : played) {
    const auto player = tournament.players.find(id);
    std::int64_t owed = player == tournament.players.end()
                            ? 0
                            : player->second.listed_points.value_or(0) - tally.first;
    for (int round = 1; owed >= kPoint && std::cmp_less_equal(round, rounds); ++round) {
      if (is_numbered ? tally.second.contains(round)
                      : std::cmp_less_equal(round, tally.second.size()))
        continue;
      tournament.pairings.push_back(
          {.ids = {id, ""}, .winner = v1::WINNER_BLACK, .round = is_numbered ? round : 0});
      owed -= kPoint;
    }
  }
}

void FillEntry(const Tournament& tournament, const Pairing& pairing, Entry& entry) {
  entry.line = pairing.line;
  if (!pairing.unread.empty())
    return entry.Lose(Code::kSyntax,
                      CannotRead(pairing.unread, Say("a result such as 101 (45)>(19) 102 B",
                                                     "101 (45)>(19) 102 B 같은 결과")));
  Record& record = entry.record;
  const auto name = [&](const std::string& id) {
    return tournament.players.contains(id) ? tournament.players.at(id).name : "";
  };
  record.set_game(v1::GAME_OTHELLO);
  record.set_event(tournament.name);
  record.set_date(tournament.date);
  record.set_black(name(pairing.ids.black));
  record.set_white(name(pairing.ids.white));
  if (!pairing.ids.black.starts_with('?') || record.black().empty())
    record.set_black_id(pairing.ids.black);
  if (!pairing.ids.white.starts_with('?') || record.white().empty())
    record.set_white_id(pairing.ids.white);
  if (pairing.round > 0)
    record.set_round(pairing.play_off.empty() ? std::to_string(pairing.round) : pairing.play_off);
  if (!pairing.play_off.empty()) AddTag(*record.mutable_tags(), kStageTag, kPlayOffStage);
  if (pairing.discs) DeclareScore(record, *pairing.discs);
  record.set_winner(pairing.winner);
  if (pairing.ids.white.empty()) record.set_reason(std::string(kByeReason));
}

bool Recognises(Source& source) {
  const std::string_view head = Trim(source.text().Ahead());
  return head.starts_with('%') && (Contains(head, "%_%") || Contains(head, "%%Tournament"));
}

void Read(Source& source) {
  auto tournament = std::make_shared<Tournament>(TournamentReader(source).Read());
  FindAddedPlayOffs(*tournament);
  AddByes(*tournament);
  source.AddGames(static_cast<int>(tournament->pairings.size()),
                  [tournament](int index, Entry& entry) {
                    FillEntry(*tournament, tournament->pairings[index], entry);
                  });
}

}  // namespace

}  // namespace elo

const Format kEloFormat = {
    .name = "elo", .extensions = "elo", .recognise = elo::Recognises, .read = elo::Read};

}  // namespace bokgi
