#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "core/base/little_endian.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"
#include "core/io/charset.h"
#include "formats/format.h"
#include "formats/wthor/wthor.h"
#include "records/log/chunk.h"
#include "records/record/builder.h"

namespace bokgi::wthor {
namespace {

struct Header {
  explicit Header(std::string_view bytes)
      : century(LoadLittleEndian(bytes, 0, 1)),
        month(LoadLittleEndian(bytes, 2, 1)),
        games(LoadLittleEndian(bytes, 4, 4)),
        names(LoadLittleEndian(bytes, 8, 2)),
        year(LoadLittleEndian(bytes, 10, 2)),
        board(LoadLittleEndian(bytes, 12, 1)),
        is_puzzles(bytes[13] != 0),
        empties(LoadLittleEndian(bytes, 14, 1)) {}

  std::uint32_t century, month, games, names, year, board;
  bool is_puzzles;
  std::uint32_t empties;
};

struct Names {
  std::vector<std::string> names;
  std::vector<bool> is_shared;  // with another number, as names cut to 19 bytes can be
};

struct Context {
  Header header;
  std::string year;
  std::shared_ptr<const Names> players;
  std::shared_ptr<const Names> tournaments;
};

std::shared_ptr<const Names> Digest(std::vector<std::string> names) {
  auto digest = std::make_shared<Names>(Names{std::move(names), {}});
  std::unordered_map<std::string_view, int> uses(digest->names.size());
  for (const std::string& name : digest->names) ++uses[name];
  for (const std::string& name : digest->names) digest->is_shared.push_back(uses[name] > 1);
  return digest;
}

// Which of a folder's name files goes with each of its game files.
class NameFileIndex {
 public:
  NameFileIndex(const std::vector<std::string>& names, NameFile kind) {
    for (const std::string& name : names) {
      if (EndsWithIgnoringCase(name, kind.extension)) by_stem_.emplace(StemOf(name), name);
    }
  }

  // The one of its own name, else WTHOR's. Any other numbers its names differently. Empty if there
  // is none.
  std::string For(std::string_view game_file) const {
    auto found = by_stem_.find(StemOf(WithoutPacking(game_file)));
    if (found == by_stem_.end()) found = by_stem_.find("wthor");
    return found != by_stem_.end() ? found->second : "";
  }

 private:
  static std::string StemOf(std::string_view name) {
    return Lower(name.substr(0, name.rfind('.')));
  }

  std::unordered_map<std::string, std::string> by_stem_;
};

std::string ChooseNameFile(Neighbours& folder, std::string_view game_file, NameFile kind) {
  // No file's name has a slash.
  std::shared_ptr<const void>& index = folder.digested[fmt::format("index/{}", kind.extension)];
  if (!index) index = std::make_shared<const NameFileIndex>(folder.names, kind);
  return std::static_pointer_cast<const NameFileIndex>(index)->For(game_file);
}

std::vector<std::string> ReadNameFile(Source& source, const std::string& name, NameFile kind) {
  const std::string bytes = source.neighbours().read(name);
  std::vector<std::string> names = ReadNames(bytes, kind, source.options().encoding);
  if (bytes.size() < kHeaderSize || names.size() < Header(bytes).names) {
    source.Report(
        Code::kAssumed,
        Say("{} is cut off, so some games may have numbers for names",
            "{} 파일이 잘려 있어 일부 대국은 이름 대신 번호만 읽을 수 있습니다", Quoted(name)));
  }
  return names;
}

std::shared_ptr<const Names> LoadNames(Source& source, NameFile kind) {
  Neighbours& folder = source.neighbours();
  const std::string name = ChooseNameFile(folder, source.leaf(), kind);
  std::shared_ptr<const void>& digest =
      folder.digested[name.empty() ? std::string(kind.extension) : name];
  if (!digest && name.empty()) {
    source.Report(
        Code::kAssumed,
        Say("there is no WTHOR{0} beside it, nor a {0} file of its own name, so its games have "
            "numbers for names",
            "같은 폴더에 WTHOR{0} 파일도, 이름이 같은 {0} 파일도 없어 이름 대신 번호만 읽습니다",
            kind.extension));
    digest = Digest({});
  }
  if (!digest) digest = Digest(ReadNameFile(source, name, kind));
  return std::static_pointer_cast<const Names>(digest);
}

void NamePlayer(const Names& players, std::uint32_t number, Side side, Record& record) {
  const bool is_known = number < players.names.size();
  if (is_known)
    *(side == Side::kBlack ? record.mutable_black() : record.mutable_white()) =
        players.names[number];
  if (is_known && !players.is_shared[number]) return;
  *(side == Side::kBlack ? record.mutable_black_id() : record.mutable_white_id()) =
      std::to_string(number);
}

// In bytes and without branches, so that the compiler checks sixteen at once.
constexpr bool IsSquare(std::uint8_t byte) {
  const auto place = static_cast<std::uint8_t>(byte - 11);
  const auto column =
      static_cast<std::uint8_t>(place - 10 * (static_cast<std::uint16_t>(place * 205) >> 11U));
  return std::max(place, static_cast<std::uint8_t>(11 * column)) <= 77;
}

bool AreAllSquares(std::string_view bytes) {
  std::uint8_t others = 0;
  for (const char byte : bytes) others |= IsSquare(static_cast<std::uint8_t>(byte)) ? 0 : 1;
  return others == 0;
}

void ReadMoves(std::string_view bytes, Entry& entry) {
  bytes = bytes.substr(0, bytes.find_last_not_of('\0') + 1);
  // WTHOR's bytes are the schema's own numbers for squares.
  auto& moves = *entry.record.mutable_moves();
  moves.Reserve(static_cast<int>(kMaxMoves));
  MoveCode* codes = moves.AddNAlreadyReserved(static_cast<int>(bytes.size()));

  for (std::size_t i = 0; i < bytes.size(); ++i) codes[i] = static_cast<unsigned char>(bytes[i]);
  if (AreAllSquares(bytes)) return;
  moves.Clear();
  Builder builder(entry);
  for (const char c : bytes) {
    const auto byte = static_cast<std::uint8_t>(c);
    if (IsSquare(byte)) {
      builder.Add(byte);
    } else {
      builder.AddUnread(
          fmt::format("byte {}", byte),
          Say("the byte {} is no square; WTHOR has 11 for a1 up to 88 for h8",
              "바이트 값 {}에 해당하는 칸이 없습니다. WTHOR에서는 a1이 11, h8이 88입니다", byte));
    }
  }
}

void ReadOccasion(std::string_view bytes, const Context& context, Record& record) {
  const std::uint32_t tournament = LoadLittleEndian(bytes, 0, 2);
  if (tournament < context.tournaments->names.size()) {
    *record.mutable_event() = context.tournaments->names[tournament];
  } else {
    record.set_event(fmt::format("#{}", tournament));
  }
  NamePlayer(*context.players, LoadLittleEndian(bytes, 2, 2), Side::kBlack, record);
  NamePlayer(*context.players, LoadLittleEndian(bytes, 4, 2), Side::kWhite, record);
  *record.mutable_date() = context.year;
}

void ReadGame(std::string_view bytes, const Context& context, Entry& entry) {
  constexpr std::uint32_t kDiscs = 64;
  Record& record = entry.record;
  record.set_game(v1::GAME_OTHELLO);
  if (context.header.board == 10) {
    return entry.Lose(Code::kUnsupported,
                      Say("Othello on a 10x10 board is not supported, only on 8x8",
                          "10x10 오델로는 지원하지 않습니다. 8x8만 됩니다"));
  }
  if (entry.needs_names) ReadOccasion(bytes, context, record);
  if (const std::uint32_t score = LoadLittleEndian(bytes, 6, 1); score <= kDiscs) {
    DeclareScore(record, {static_cast<int>(score), static_cast<int>(kDiscs - score)});
  } else {
    entry.KeepUnread(
        fmt::format("score {}", score),
        Say("a score is from 0 to 64, not {}", "점수는 0에서 64 사이여야 합니다(지금은 {})", score),
        0);
  }
  if (context.header.empties > 0 || bytes[7] != 0)
    record.set_perfect_score(LoadLittleEndian(bytes, 7, 1));
  record.set_perfect_empties(context.header.empties);
  ReadMoves(bytes.substr(kMovesOffset), entry);
}

}  // namespace

// There is no magic number, but little else begins with a century and has these zeros.
bool Recognises(Source& source) {
  const std::string_view bytes = source.bytes().Peek(kHeaderSize);
  if (bytes.size() < kHeaderSize) return false;
  const Header header(bytes);
  const bool is_dated = header.century >= 19 && header.century <= 21 && header.month <= 12;
  return (is_dated || EndsWithIgnoringCase(source.name(), ".wtb")) &&
         (header.names == 0 || header.is_puzzles) && header.games > 0 &&
         header.games < (1U << 24U) &&
         (header.board == 0 || header.board == 8 || header.board == 10);
}

void Read(Source& source) {
  Input& input = source.bytes();
  if (input.Peek(kHeaderSize).size() < kHeaderSize) {
    return source.Report(Code::kDamaged, Say("the file is cut off in its header",
                                             "파일이 머리말 도중에 끊겼습니다"));
  }
  const Header header(input.Peek(kHeaderSize));
  input.Skip(kHeaderSize);
  if (header.is_puzzles) {
    return source.Report(Code::kUnsupported, Say("WTHOR's puzzle files are not supported",
                                                 "WTHOR 묘수풀이 파일은 지원하지 않습니다"));
  }
  const auto context = std::make_shared<const Context>(
      Context{header, header.year == 0 ? "" : std::to_string(header.year),
              LoadNames(source, kPlayers), LoadNames(source, kTournaments)});
  const std::size_t size = header.board == 10 ? 104 : kGameSize;
  std::size_t games = 0;
  while (input.Peek(size).size() == size) {
    if (!source.wants_more()) return;
    const std::string_view ahead = input.Peek(chunk::kMaxGames * size);
    const auto bytes =
        std::make_shared<const std::string>(ahead.substr(0, ahead.size() / size * size));
    source.AddGames(
        static_cast<int>(bytes->size() / size), [bytes, context, size](int index, Entry& entry) {
          ReadGame(std::string_view(*bytes).substr(static_cast<std::size_t>(index) * size, size),
                   *context, entry);
        });
    games += bytes->size() / size;
    input.Skip(bytes->size());
  }
  if (games == header.games && input.Peek(1).empty()) return;
  source.Report(Code::kDamaged,
                Say("the header counts {} games, but the file holds {} and {} more bytes",
                    "머리말에는 {}판이라고 되어 있는데 파일에는 {}판과 {}바이트가 있습니다",
                    header.games, games, input.Peek(size).size()));
}

std::vector<std::string> ReadNames(std::string_view bytes, NameFile kind,
                                   const std::string& encoding) {
  const std::string charset = CharsetNamed(encoding).value_or("CP1252");
  std::vector<std::string> names;
  for (std::size_t at = kHeaderSize; at + kind.width <= bytes.size(); at += kind.width) {
    std::string_view name = bytes.substr(at, kind.width);
    name = TakeUntil(name, '\0');
    const bool as_is = encoding.empty() ? IsUtf8(name) : IsAscii(name);
    names.emplace_back(Trim(as_is ? std::string(name) : Decode(name, charset).text));
  }
  return names;
}

}  // namespace bokgi::wthor
