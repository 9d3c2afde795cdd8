#include "analysis/openings.h"

#include <algorithm>
#include <array>
#include <ranges>

#include "base/message.h"
#include "formats/move_tree.h"
#include "games/othello/board.h"
#include "games/othello/position.h"
#include "notation/words.h"
#include "record/codes.h"
#include "record/symmetry.h"

namespace bokgi {
namespace {

struct Opening {
  std::string_view moves;
  std::string_view english;
  std::string_view korean;
};

// Shorter ones first. They are matched by position, so another order of the moves will do.
constexpr auto kOthelloOpenings = std::to_array<Opening>({
    {"f5f6", "Diagonal", "대각 정석"},
    {"f5d6", "Perpendicular", "직각 정석"},
    {"f5f4", "Parallel", "평행 정석"},
    {"f5d6c3d3c4", "Tiger", "호랑이 정석"},
    {"f5d6c5f4e3", "Rabbit", "토끼 정석"},
    {"f5d6c5f4d3", "Horse", "말 정석"},
    {"f5d6c4d3c5", "Cat", "고양이 정석"},
    {"f5d6c4d3e6", "Italian", "이탈리안"},
    {"f5f6e6f4e3", "Cow", "소 정석"},
    {"f5f6e6f4c3", "Buffalo", "버펄로"},
    {"f5f6e6f4g5", "Heath", "히스"},
    {"f5f6e6f4g6", "Snake", "뱀 정석"},
    {"f5f6e6f4g4", "Raccoon Dog", "너구리 정석"},
    {"f5f6e6f4e3d6", "Chimney", "굴뚝 정석"},
    {"f5d6c3d3c4b3", "Aubrey", "오브리"},
    {"f5d6c3d3c4f4f6", "Stephenson", "스티븐슨"},
    {"f5d6c3d3c4f4e6", "Leader's Tiger", "리더스 타이거"},
    {"f5d6c3d3c4f4f6f3e6e7", "No-Kung", "노쿵"},
    {"f5d6c5f4e3c6d3f6e6d7", "Rose", "로즈"},
});

// In the standard orientation: the direct ones after h8 h9, then the indirect ones after h8 i9.
constexpr auto kRenjuOpenings = std::to_array<Opening>({
    {"h10", "Kansei", "한성"},     {"i10", "Keigetsu", "계월"}, {"j10", "Sosei", "소성"},
    {"i9", "Kagetsu", "화월"},     {"j9", "Zangetsu", "잔월"},  {"i8", "Ugetsu", "우월"},
    {"j8", "Kinsei", "금성"},      {"h7", "Shogetsu", "송월"},  {"i7", "Kyugetsu", "구월"},
    {"j7", "Shingetsu", "신월"},   {"h6", "Zuisei", "서성"},    {"i6", "Sangetsu", "산월"},
    {"j6", "Yusei", "유성(遊星)"}, {"j10", "Chosei", "장성"},   {"j9", "Kyogetsu", "협월"},
    {"j8", "Kosei", "항성"},       {"j7", "Suigetsu", "수월"},  {"j6", "Ryusei", "유성(流星)"},
    {"i8", "Ungetsu", "운월"},     {"i7", "Hogetsu", "포월"},   {"i6", "Rangetsu", "남월"},
    {"h7", "Gingetsu", "은월"},    {"h6", "Myojo", "명성"},     {"g7", "Shagetsu", "사월"},
    {"g6", "Meigetsu", "명월"},    {"f6", "Suisei", "혜성"},
});

BySide<othello::Bits> DiscsAfter(std::span<const Point> moves, Symmetry symmetry) {
  othello::Position position;
  for (const Point move : moves) {
    if (!position.IsLegal(symmetry(move, othello::kSize))) return {};
    position.Play(othello::BitOf(symmetry(move, othello::kSize)));
  }
  return position.discs();
}

std::optional<Message> OthelloOpeningOf(const std::vector<Point>& moves) {
  for (const Opening& opening : kOthelloOpenings | std::views::reverse) {
    std::vector<Point> book;
    for (std::string_view rest = opening.moves; const auto point = TakePoint(rest);)
      book.push_back(*point);
    const auto leads_there = [&](Symmetry symmetry) {
      return symmetry.keeps_othello_start() &&
             DiscsAfter(book, symmetry) == DiscsAfter(std::span(moves).first(book.size()), {});
    };
    if (book.size() <= moves.size() && std::ranges::any_of(kSymmetries, leads_there))
      return Say("{0}", "{1}", opening.english, opening.korean);
  }
  return std::nullopt;
}

std::optional<Message> RenjuOpeningOf(const std::vector<Point>& moves, int size) {
  constexpr std::size_t kOfEachKind = 13;
  const int shift = 8 - (size + 1) / 2;
  if (moves.size() < 3 || size % 2 == 0) return std::nullopt;
  for (const Symmetry symmetry : kSymmetries) {
    const auto name = [&](std::size_t i) {
      return ToString(
          Point{symmetry(moves[i], size).column + shift, symmetry(moves[i], size).row + shift});
    };
    if (name(0) != "h8" || (name(1) != "h9" && name(1) != "i9")) continue;
    const bool is_direct = name(1) == "h9";
    const auto kind = std::span(kRenjuOpenings).subspan(is_direct ? 0 : kOfEachKind, kOfEachKind);
    if (const auto found = std::ranges::find(kind, name(2), &Opening::moves); found != kind.end())
      return Say("{0} ({2}{3})", "{1} ({2}{3})", found->english, found->korean,
                 is_direct ? 'D' : 'I', found - kind.begin() + 1);
  }
  return std::nullopt;
}

}  // namespace

std::optional<Message> OpeningOf(const Record& record) {
  const std::optional<Game> game = GameOf(record);
  if (!game || record.has_setup() || FirstSide(record) != Side::kBlack) return std::nullopt;
  const int size = BoardSizeOf(record);
  switch (*game) {
    case Game::kOthello:
      return OthelloOpeningOf(PlainMovesOf(record, size));
    case Game::kOmok:
      return RenjuOpeningOf(PlainMovesOf(record, size), size);
    case Game::kAlkkagi:
      break;
  }
  return std::nullopt;
}

}  // namespace bokgi
