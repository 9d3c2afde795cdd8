// Names that differ only in letter case, width or spacing are one player's.
#pragma once

#include <cstdint>
#include <span>

#include "events/ledger/ledger_rows.h"
#include "events/ledger/roster.h"
#include "events/ledger/typing_errors.h"

namespace bokgi {

// Gives each such set of names one spelling, unless two of them meet or play in one round. The rows
// have the roster's first numbers, and `tables` says for each stage in which table it counts.
void MergeSpellings(const LedgerRows& ledger, std::span<const std::size_t> tables, Roster& roster,
                    const AuditSink& note);

}  // namespace bokgi
