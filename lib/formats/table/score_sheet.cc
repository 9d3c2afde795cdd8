// Alkkagi's score sheet: finds which of its rows make each match.
#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <ranges>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/base/strings.h"
#include "formats/source.h"
#include "formats/table/columns.h"
#include "formats/table/header_cells.h"
#include "formats/table/match_rows.h"
#include "formats/table/rows.h"
#include "records/record/bounds.h"

namespace bokgi::table {
namespace {

// Rows of matches that were played at once may be mixed, so the latest matches stay open.
class MatchGatherer {
 public:
  MatchGatherer(Source& source, const Layout& layout, const Titles& titles)
      : source_(source),
        layout_(layout),
        occasion_(titles.occasion),
        identity_{titles.event, titles.round, ""} {}

  // For a row that only names the event, the round or the match of those below.
  bool TakeTitle(const Row& row) {
    const std::string* lone = LoneCell(row);
    if (lone != nullptr && IsRoundLabel(*lone)) {
      identity_[kRoundAt] = *lone;
      return true;
    }
    return TakeIdentity(row) == std::ranges::count_if(row, std::not_fn(&std::string::empty));
  }

  // An empty cell is as the one above, since that is how merged cells are saved.
  void Add(NumberedRow row) {
    TakeIdentity(row.cells);
    for (std::size_t i = 0; i < kIdentity.size() && !layout_.has(Column::kDetails); ++i)
      layout_.Set(row.cells, kIdentity[i], identity_[i]);
    auto match =
        std::ranges::find(open_ | std::views::reverse, identity_, &OpenMatch::identity).base();
    if (match == open_.begin() || HasOtherPlayers(std::prev(match)->rows, row.cells)) {
      if (open_.size() == 2 * kMatchesABlock) Release(kMatchesABlock);
      open_.push_back({identity_, {}});
      match = open_.end();
    }
    Match& rows = std::prev(match)->rows;
    if (!rows.empty() && layout_.Get(row.cells, Column::kSet).empty() &&
        !layout_.has(Column::kDetails))
      layout_.Set(row.cells, Column::kSet, layout_.Get(rows.back().cells, Column::kSet));
    RequireShort(List::kRows, rows.size());
    rows.push_back(std::move(row));
  }

  void Release(std::size_t count = SIZE_MAX) {
    const auto block = std::make_shared<std::vector<OpenMatch>>();
    for (; !open_.empty() && block->size() < count; open_.pop_front())
      block->push_back(std::move(open_.front()));
    source_.AddGames(static_cast<int>(block->size()),
                     [block, layout = layout_, occasion = occasion_](int index, Entry& entry) {
                       entry.occasion = occasion;
                       entry.is_typed_row = layout.is_typed();
                       const auto& [identity, rows] = (*block)[index];
                       if (!layout.has(Column::kEvent)) entry.record.set_event(identity[kEventAt]);
                       if (!layout.has(Column::kRound)) entry.record.set_round(identity[kRoundAt]);
                       ReadMatch(rows, layout, entry);
                     });
  }

 private:
  static constexpr std::size_t kMatchesABlock = 128;
  static constexpr std::array kIdentity = {Column::kEvent, Column::kRound, Column::kMatch};
  static constexpr std::size_t kEventAt = 0;
  static constexpr std::size_t kRoundAt = 1;
  using Identity = std::array<std::string, kIdentity.size()>;

  struct OpenMatch {
    Identity identity;
    Match rows;
  };

  // Returns how many of its cells the row has.
  int TakeIdentity(const Row& row) {
    int filled = 0;
    for (std::size_t i = 0; i < kIdentity.size(); ++i) {
      const std::string_view cell = layout_.Get(row, kIdentity[i]);
      if (cell.empty()) continue;
      identity_[i] = cell;
      ++filled;
    }
    return filled;
  }

  // A number that comes again after others, with a stranger, is another match's.
  bool HasOtherPlayers(const Match& match, const Row& row) const {
    std::set<std::string_view> names = {layout_.Get(row, Column::kPlayer)};
    for (const NumberedRow& earlier : match | std::views::take(16))
      names.insert(layout_.Get(earlier.cells, Column::kPlayer));
    return names.size() > 2 && &match != &open_.back().rows;
  }

  Source& source_;
  const Layout& layout_;
  std::shared_ptr<const Occasion> occasion_;
  Identity identity_;
  std::deque<OpenMatch> open_;
};

bool IsOfMatch(const Row& row, const Layout& layout) {
  using enum Column;
  const auto has = [&](Column column) { return !layout.Get(row, column).empty(); };
  return IsShotRow(row, layout) || std::ranges::any_of(std::array{kBlack, kResult, kWinner}, has);
}

}  // namespace

void ReadScoreSheet(Source& source, Rows& rows, const Layout& layout, const Titles& titles) {
  MatchGatherer matches(source, layout, titles);
  Row cells;
  for (std::optional<std::string_view> row; source.wants_more() && (row = rows.Next(cells));) {
    if (std::ranges::all_of(cells, &std::string::empty) || IsTotalLabel(cells.front())) continue;
    if (!rows.is_whole()) {
      source.Report(Code::kSyntax, UnclosedQuote(*row), rows.line());
    } else if (layout.IsHeading(cells)) {
      matches.Release();
    } else if (IsOfMatch(cells, layout)) {
      matches.Add({rows.line(), cells});
    } else if (!matches.TakeTitle(cells)) {
      source.Report(Code::kDropped, RowLeftOut(cells), rows.line());
    }
  }
  matches.Release();
}

}  // namespace bokgi::table
