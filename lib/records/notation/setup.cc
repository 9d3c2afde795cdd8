#include "records/notation/setup.h"

#include <algorithm>

#include "core/base/numbers.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"
#include "games/othello/board.h"
#include "records/notation/keys.h"
#include "records/notation/words.h"
#include "records/record/alkkagi_settings.h"
#include "records/record/board_setup.h"
#include "records/record/codes.h"

namespace bokgi::notation {
namespace {

// "9.8,3.8" or "j4", perhaps after the stone's number: "7=j4".
bool AddStone(std::string_view word, Side side, v1::Setup& setup) {
  const auto number = Contains(word, "=") ? ParseInteger<std::uint32_t>(TakeUntil(word, '=')) : 0;
  const std::optional<Point> point = ParsePoint(word);
  const auto place = point ? std::optional(alkkagi::PlaceOf(*point)) : ParsePair(word);
  if (!place || !number) return false;
  AddPiece(setup, side, place->x, place->y);
  setup.mutable_pieces()->rbegin()->set_number(*number);
  return true;
}

bool AddPlaces(std::string_view word, Side side, v1::Game game, v1::Setup& setup) {
  if (game == v1::GAME_ALKKAGI) {
    // Commas part names, but join coordinates.
    if (!IsLetter(word[0])) return AddStone(word, side, setup);
    return std::ranges::all_of(Split(word, ','), [&](std::string_view name) {
      return name.empty() || AddStone(name, side, setup);
    });
  }
  while (const auto point = TakePoint(word)) {
    AddPiece(setup, side, point->column, point->row);
    TakePrefix(word, ",");
  }
  return word.empty();
}

std::vector<std::string> PictureRows(std::string_view text) {
  std::vector<std::string> rows(1);
  for (const char c : Upper(Narrowed(text))) {
    if (c == '/' || c == '\n') rows.emplace_back();
    if (c != '/' && !IsSpace(c)) rows.back() += c;
  }
  std::erase(rows, "");
  return rows;
}

}  // namespace

bool IsPictureRow(std::string_view line) {
  const std::string row = Narrowed(line);
  return !Trim(row).empty() && row.find_first_not_of("XOxo./ \t") == std::string::npos;
}

bool ReadSetup(std::string_view text, Record& record) {
  std::string narrow = Narrowed(text);
  if (GameOf(record) == Game::kAlkkagi) narrow = CloseUpCommas(narrow);
  v1::Setup setup;
  std::optional<Side> side;
  for (const std::string_view word : Words(narrow)) {
    if (const auto named = ParseSide(word)) {
      side = named;
    } else if (!side || !AddPlaces(word, *side, record.game(), setup)) {
      return false;
    }
  }
  record.mutable_setup()->MergeFrom(setup);
  return true;
}

bool ReadPicture(std::string_view text, Record& record) {
  const std::vector<std::string> rows = PictureRows(text);
  const auto size = static_cast<std::uint32_t>(rows.size());
  const auto is_row = [&](const std::string& row) {
    return row.size() == size && IsPictureRow(row);
  };
  if (size == 0 || size > 26 || GameOf(record) == Game::kAlkkagi ||
      !std::ranges::all_of(rows, is_row) || (record.has_size() && record.size() != size)) {
    return false;
  }
  const bool is_othello = GameOf(record) == Game::kOthello;
  if (!is_othello || size != othello::kSize) record.set_size(size);
  v1::Setup& setup = *record.mutable_setup();
  for (const Side side : {Side::kBlack, Side::kWhite}) {
    for (std::uint32_t y = 0; y < size; ++y) {
      for (std::uint32_t x = 0; x < size; ++x) {
        if (rows[y][x] != (side == Side::kBlack ? 'X' : 'O')) continue;
        AddPiece(setup, side, x + 1, is_othello ? y + 1 : size - y);
      }
    }
  }
  return true;
}

std::string WriteSetup(const Record& record) {
  if (!record.has_setup()) return "";
  std::string text;
  std::optional<Side> side;
  for (const v1::Piece& piece : record.setup().pieces()) {
    if (side != OwnerOf(piece)) text += OwnerOf(piece) == Side::kBlack ? " b" : " w";
    side = OwnerOf(piece);
    text += piece.number() != 0 && GameOf(record) == Game::kAlkkagi
                ? fmt::format(" {}=", piece.number())
                : " ";
    text += GameOf(record) == Game::kAlkkagi ? ToText(alkkagi::Fixed{piece.x(), piece.y()})
                                             : ToString(PointOf(piece));
  }
  return text.empty() ? "b w" : text.substr(1);
}

}  // namespace bokgi::notation
