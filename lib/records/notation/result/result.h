// The one parser of declared results, for the notation, tables, SGF and PGN, and their writer.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "bokgi/record.h"
#include "records/notation/result/phrase.h"
#include "records/record/entry.h"

namespace bokgi::result {

// bokgi writes the winner and then any reason at all, so its own words are not read as a phrase.
enum class Author : std::uint8_t { kAnyone, kMaybeBokgi, kBokgi };

struct Context {
  Author author = Author::kAnyone;
  BySide<std::string_view> names{};
  Side first = Side::kBlack;  // whose figure comes first
  bool has_moves = true;
};

struct Stated {
  v1::Winner winner = v1::WINNER_UNSPECIFIED;
  std::optional<BySide<int>> score{};
  std::string reason{};
  Basis basis = Basis::kNamed;
  std::optional<Message> warning{};  // if it could be meant another way

  // "승" and "timeout" do not.
  bool stands_alone() const { return basis != Basis::kBareWord && basis != Basis::kCauseOnly; }
};

// Nothing unless all of `text` is understood.
std::optional<Stated> Parse(std::string_view text, const Context& context);

// If not, a result that is understood without the names means the same with them.
bool MentionsPlayer(std::string_view text, BySide<std::string_view> names);

// Says which spellings are known.
Message NotAResult(std::string_view text);

// Puts it in the entry's record, and any warning among its problems.
void Declare(const Stated& stated, Entry& entry, std::int64_t line = 0);

// Declares a result that stands alone, going by the names in the entry's record. Returns false,
// and changes nothing, if `text` is none.
bool Read(std::string_view text, Author author, Entry& entry, std::int64_t line = 0);

// A spreadsheet would take "12-52" for a date, so a cell starts with the winner.
enum class Start : std::uint8_t { kShortest, kWithWinner };

// "black resign", "33-31", "white, reason: foul". Empty if the record declares nothing.
std::string Write(const Record& record, Start start = Start::kShortest);

// "33-31" or "33:31"
std::optional<BySide<int>> ParseScore(std::string_view text);

// "black", "백승", "1-0", "1/2" and their like, with no score or reason.
std::optional<v1::Winner> ParseWinner(std::string_view text);

}  // namespace bokgi::result
