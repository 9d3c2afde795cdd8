// Players who have results but are not on the entry list.
#pragma once

#include <vector>

#include "bokgi/score.h"
#include "events/ledger/tournament.h"

namespace bokgi {

struct Unlisted {
  PlayerIndex player = 0;
  PlayerIndex nearest = kNobody;  // of those who are listed
  // The two names are nearly the same, and never occur in one round.
  bool is_likely_slip = false;
};

std::vector<Unlisted> FindUnlisted(const Tournament& tournament);

// "is not on the list; the nearest name on it is ..."
Message FindingOf(const Unlisted& unlisted, const Tournament& tournament);
void AuditUnlisted(const Tournament& tournament, Audit& audit);

}  // namespace bokgi
