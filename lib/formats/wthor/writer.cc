// Writes GAMES.wtb, and its names as GAMES.JOU and GAMES.TRN.
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "core/base/little_endian.h"
#include "core/base/numbers.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"
#include "core/io/charset.h"
#include "core/io/record_sink.h"
#include "formats/ending.h"
#include "formats/features.h"
#include "formats/format.h"
#include "formats/move_tree.h"
#include "formats/tags.h"
#include "formats/turns.h"
#include "formats/wthor/wthor.h"
#include "games/othello/board.h"
#include "records/record/codes.h"
#include "records/referee/verdict.h"

namespace bokgi {
namespace wthor {
namespace {

// The date of making is left as the year of the games, so that the same games give the same bytes.
std::string HeaderOf(std::size_t games, std::size_t names, unsigned year, unsigned empties) {
  const unsigned made = year >= 1900 && year < 2200 ? year : 2000;
  std::string header = {static_cast<char>(made / 100), static_cast<char>(made % 100), 1, 1};
  AppendLittleEndian(header, games, 4);
  AppendLittleEndian(header, names, 2);
  AppendLittleEndian(header, games > 0 ? year : 0, 2);
  return header + std::string{static_cast<char>(games > 0 ? othello::kSize : 0), 0,
                              static_cast<char>(empties), 0};
}

// It only ever grows, so the game files that used an older one keep their names.
class NameList {
 public:
  NameList(const RecordSink& games, NameFile kind)
      : kind_(kind), is_kept_(games.takes_companions()) {
    const std::string old = is_kept_ ? games.ReadCompanion(kind.extension) : "";
    for (std::size_t at = kHeaderSize; at + kind.width <= old.size(); at += kind.width)
      Add(old.substr(at, kind.width));
  }

  // `name` is already in the file's encoding, and short enough.
  std::optional<std::size_t> NumberOf(std::string name) {
    constexpr std::size_t kMostNames = 65535;
    name.resize(kind_.width);
    if (const auto found = numbers_.find(name); found != numbers_.end()) return found->second;
    if (size() == kMostNames || !is_kept_) return std::nullopt;
    Add(name);
    return size() - 1;
  }

  void WriteBeside(RecordSink& games, unsigned year) const {
    if (is_kept_) games.OpenCompanion(kind_.extension).Write(HeaderOf(0, size(), year, 0) + bytes_);
  }

 private:
  std::size_t size() const { return bytes_.size() / kind_.width; }

  void Add(const std::string& padded) {
    numbers_.emplace(padded, size());
    bytes_ += padded;
  }

  NameFile kind_;
  bool is_kept_;
  std::string bytes_;
  std::unordered_map<std::string, std::size_t> numbers_;
};

// A game has to have one, with the empty squares given away. A win without a count gets them all.
int BlackScoreOf(const Record& record, const Verdict& verdict, Features& lost) {
  const Ending ending = ScoredEndingOf(record, verdict);
  lost.Add(Feature::kScore, HasPartialScore(record, verdict));
  if (ending.score && ending.score->black + ending.score->white <= othello::kSquares) {
    const Result official = othello::FinalResult(*ending.score);
    lost.Add(Feature::kResult, WinnerOf(official.winner) != ending.winner);
    return official.score.value_or(BySide<int>{}).black;
  }
  lost.Add(Feature::kMissingResult);
  if (const auto side = SideOf(ending.winner)) return side == Side::kBlack ? othello::kSquares : 0;
  return othello::kSquares / 2;
}

// What Encode hands to Append: the year, the empties and the game, then the three names.
constexpr std::size_t kPrefixSize = 3;

class WthorWriter final : public Writer {
 public:
  WthorWriter(RecordSink& file, const WriteOptions& options)
      : Writer(file, options), players_(file, kPlayers), tournaments_(file, kTournaments) {}

  Features Encode(const Record& record, const Verdict& verdict, std::string& out) const override {
    if (!Turns(record).is_following()) return {Feature::kWholeGame};
    // Any score would read as a result.
    if (EndingOf(record, verdict).winner == v1::WINNER_UNSPECIFIED) return {Feature::kWholeGame};
    Features lost;
    const unsigned year = DottedDate(record.date())
                              ? ParseInteger<unsigned>(record.date().substr(0, 4)).value_or(0)
                              : 0;
    lost.Add(Feature::kDate, !record.date().empty() && (year == 0 || record.date().size() > 4));
    AppendLittleEndian(out, year, 2);
    AppendLittleEndian(out, record.perfect_empties(), 1);
    out += static_cast<char>(BlackScoreOf(record, verdict, lost));
    AppendLittleEndian(out, record.perfect_score(), 1);
    std::string moves;
    for (const Point point : PlainMovesOf(record, othello::kSize))
      moves += static_cast<char>(10 * point.row + point.column);
    lost.Add(Feature::kUnread, moves.size() > kMaxMoves || HasPointBeyond(record, othello::kSize));
    moves.resize(kMaxMoves);
    out += moves;
    out += Fitted(record.event(), kTournaments, lost) + '\0';
    for (const std::string* name : {&record.black(), &record.white()})
      out += Fitted(*name, kPlayers, lost) + '\0';
    return lost;
  }

  Features Append(std::string_view game) override {
    constexpr std::size_t kScoresAndMoves = kMaxMoves + 2;
    const unsigned year = LoadLittleEndian(game, 0, 2);
    const unsigned empties = LoadLittleEndian(game, 2, 1);
    if (games_.empty()) year_ = year;
    if (empties_ == 0) empties_ = empties;
    Features lost;
    lost.Add(Feature::kDate, year != year_);
    lost.Add(Feature::kPerfectScore, empties != 0 && empties != empties_);
    std::string_view names = game.substr(kPrefixSize + kScoresAndMoves);
    for (NameList* list : {&tournaments_, &players_, &players_}) {
      const std::optional<std::size_t> number = list->NumberOf(std::string(TakeUntil(names, '\0')));
      lost.Add(Feature::kNames, !number);
      AppendLittleEndian(games_, number.value_or(0), 2);
    }
    games_ += game.substr(kPrefixSize, kScoresAndMoves);
    return lost;
  }

  Features Finish() override {
    players_.WriteBeside(file(), year_);
    tournaments_.WriteBeside(file(), year_);
    file().Write(HeaderOf(games_.size() / kGameSize, 0, year_, empties_));
    file().Write(games_);
    return {};
  }

 private:
  // Latin-1 as in the federation's files, or UTF-8 for a name that it cannot spell.
  std::string Fitted(const std::string& name, NameFile kind, Features& lost) const {
    const bool is_latin =
        !IsAscii(name) && options().encoding.empty() && bokgi::Encode(name, "CP1252").exact;
    std::string bytes;
    for (std::string_view rest = name; !rest.empty();) {
      std::string character;
      AppendCharacter(character, TakeCharacter(rest));
      std::string encoded = is_latin ? bokgi::Encode(character, "CP1252").text : "";
      if (!is_latin) lost = lost | AppendEncoded(character, encoded);
      if (bytes.size() + encoded.size() >= kind.width || encoded.find('\0') != std::string::npos) {
        lost.Add(Feature::kCharacters);
        break;
      }
      bytes += encoded;
    }
    return bytes;
  }

  NameList players_;
  NameList tournaments_;
  std::string games_;  // the header counts them, so they wait
  unsigned year_ = 0;
  unsigned empties_ = 0;
};

}  // namespace

}  // namespace wthor

const Format kWthorFormat = {
    .name = "wthor",
    .extensions = "wtb",
    .is_text = false,
    .recognise = wthor::Recognises,
    .read = wthor::Read,
    .make_writer = MakeWriter<wthor::WthorWriter>,
    .only_game = Game::kOthello,
    .keeps = {Feature::kNames, Feature::kEvent, Feature::kDate, Feature::kResult, Feature::kScore,
              Feature::kPerfectScore},
};

}  // namespace bokgi
