// From the inputs to tournaments: the reading that scoring, pairing and rating have in common.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "bokgi/entries.h"
#include "bokgi/inputs.h"
#include "bokgi/sink.h"
#include "formats/entries/files.h"
#include "tournament/ledger.h"

namespace bokgi {

struct Gathering {
  LedgerOptions ledger{};
  bool trusts_replay = false;
  bool may_be_empty = false;
  Sink* game_rows = nullptr;
  Sink* shot_rows = nullptr;
  // May change each game, in the order of the inputs, before it is counted.
  std::function<void(ScoredGame&)> prepare{};
};

struct Gathered {
  std::vector<Tournament> tournaments{};
  Audit audit{};
  Totals read{};
};

Gathered Gather(const Inputs& inputs, const Gathering& gathering);

// The list that is given, or else the one that a workbook among the inputs has, with that
// workbook's settings either way. A workbook that holds nothing else is taken out of the inputs.
// The list's warnings are reported.
std::optional<EntryList> SettleEntryList(std::optional<EntryList> given, entries::Wanted wanted,
                                         Inputs& inputs);

}  // namespace bokgi
