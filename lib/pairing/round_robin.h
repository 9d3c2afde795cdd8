// Everyone meets everyone, by Berger's tables.
#pragma once

#include <vector>

#include "pairing/history.h"

namespace bokgi::pairing {

// 1 or 2 for a round robin, and else 0.
int CyclesOf(PairingSystem system);

// The games that a round of the table, from 0, gives and that have not been played. A second cycle
// has the colours reversed.
std::vector<Match> StillDueIn(const History& history, int cycles, int round);

// The table's next round, and any earlier games that those who are left over can make up. It has no
// match if all have been played.
Draw PairRoundRobin(const History& history, int cycles);

}  // namespace bokgi::pairing
