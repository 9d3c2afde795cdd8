// Compares where and when two games were played. What either leaves unsaid counts as the same.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "events/ledger/ledger_rows.h"

namespace bokgi {

class Occasions {
 public:
  // It must outlive them.
  explicit Occasions(const LedgerRows& ledger);

  // Each is 0 if it is unsaid, and else the same for all spellings. A later round is greater.
  struct Numbers {
    std::uint32_t event = 0;
    std::uint32_t title = 0;
    std::uint32_t round = 0;
  };
  const Numbers& of(const LedgerRow& row) const { return numbers_[row.stage]; }
  std::uint32_t source_of(const LedgerRow& row) const { return ledger_.stage_of(row).source; }

  bool MayBeOneEvent(const LedgerRow& a, const LedgerRow& b) const;
  bool MayBeOneRound(const LedgerRow& a, const LedgerRow& b) const;
  bool MayBeOneRoundButForTitle(const LedgerRow& a, const LedgerRow& b) const;
  // Whether one has only a title and the other only an event, and the two are not alike.
  bool AreNamedApart(const LedgerRow& a, const LedgerRow& b) const;
  // By name or by title.
  bool NameOneEvent(const LedgerRow& a, const LedgerRow& b) const;

 private:
  bool MayBeOneEventButForTitle(const LedgerRow& a, const LedgerRow& b) const;
  const LedgerRows& ledger_;
  std::vector<Numbers> numbers_;  // by stage
};

// Whether one is the other with something added, as "2026 Spring Cup" is.
bool MayBeOneTitle(std::string_view a, std::string_view b);

// Whether the same two players, or the same one, had the same result. The colours may differ.
bool HaveOneResult(const LedgerRow& a, const LedgerRow& b);

}  // namespace bokgi
