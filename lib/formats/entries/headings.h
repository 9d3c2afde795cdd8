// The words over the columns of an entry list, and on the tabs of an event's workbook.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "bokgi/entries.h"
#include "bokgi/types.h"
#include "formats/table/headings.h"

namespace bokgi {

// "Swiss" or "스위스 리그"
std::string_view Word(PairingSystem system, Language language);

namespace entries {

using table::Row;

enum class Term : std::uint8_t {
  // Over columns.
  kName,
  kId,
  kNumber,  // of the row, or within a class
  kSeed,
  kRating,
  kDeviation,
  kGames,
  kClub,
  kFirstRound,
  kMissedRounds,
  kLastRound,
  kRemark,
  kStart,  // of a rating list, whose further columns are named for events
  // Of the sheet of settings.
  kSetting,
  kValue,
  kSystem,
  kPoints,
  kCount,
};

std::string_view Word(Term term, Language language);
std::optional<Term> TermNamed(std::string_view cell);

// Of the first of these rows that has a heading for names.
std::optional<std::size_t> FindHeadingRow(std::span<const Row> rows);

// Each takes a sheet's first rows.
bool IsSettingsSheet(std::span<const Row> rows);
// Whether the tab or the headings leave no doubt of it.
bool IsPlainlyList(std::string_view tab, std::span<const Row> rows);

}  // namespace entries
}  // namespace bokgi
