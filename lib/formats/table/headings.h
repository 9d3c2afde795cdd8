// The words that people put over the columns of a table.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "bokgi/types.h"

namespace bokgi::table {

using Row = std::vector<std::string>;

enum class Column : std::uint8_t {
  kGame,
  kEvent,
  kRound,
  kDate,
  kBlack,
  kWhite,
  kBlackId,
  kWhiteId,
  kResult,
  kWinner,
  kLoser,
  kReason,
  kBlackScore,
  kWhiteScore,
  kBlackLeft,
  kWhiteLeft,
  kMoves,
  kLength,
  // Of a table without colours, where they stand in for Black's and White's.
  kFirstPlayer,
  kSecondPlayer,
  kFirstScore,
  kSecondScore,
  // Of a score sheet.
  kMatch,
  kSet,
  kPlayer,
  kSide,
  kOwnLost,
  kTheirLost,
  kTteok,
  kStone,
  kVelocityX,
  kVelocityY,
  kThink,
  kDetails,
  kComment,
  kCount,
};

// Without any bracket, and whatever the letter case, the width and the spacing.
std::string KeyOfHeading(std::string_view heading);

std::string_view HeadingOf(Column column, Language language);

// A unit or a remark in brackets is no part of the name.
std::optional<Column> ColumnNamed(std::string_view heading);

// At the start of a row that sums up the others.
bool IsTotalLabel(std::string_view cell);

// "score" or "점수", which does not say whose.
bool IsBareScore(std::string_view heading);
// "final result" or "최종 결과", which may repeat what another column says.
bool MayHoldResult(std::string_view heading);

// Black for "result (black:white)", White for "결과(백 기준)".
std::optional<Side> FirstFigureIn(std::string_view heading);

// Where "black" stands over "class" and "name", the two rows as one: "black class", "black name".
std::optional<Row> JoinedHeadings(const Row& upper, const Row& lower);

}  // namespace bokgi::table
