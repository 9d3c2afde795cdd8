// Everyone meets everyone, by Berger's tables.
#pragma once

#include <vector>

#include "events/pairing/history.h"
#include "formats/entries/headings.h"

namespace bokgi::pairing {

// Whether the first round was the table's. A late entry may make it another table.
bool FollowsTable(const History& history);

// The games that a round of the table, from 0, gives and that have not been played. A second cycle
// has the colours reversed.
std::vector<Match> StillDueIn(const History& history, int cycles, int round);

// The table's next round, and any earlier games that those who are left over can make up. It has no
// match if all have been played. Where the table does not hold, it is as many of the games that are
// left as can be played at once.
Draw PairRoundRobin(const History& history, int cycles);

}  // namespace bokgi::pairing
