// A rating list names each event that is in it by a mark, so that none is rated twice.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <unordered_set>

#include "bokgi/entries.h"
#include "bokgi/problem.h"
#include "events/ledger/tournament.h"

namespace bokgi::season {

// Ten letters that stand for the event's name, date and games; none where there is too little to go
// by. If it has a name and a day, a second word stands for those alone. Stored lists hold these, so
// they must never change.
std::string MarksOf(const Tournament& event, const std::string& name, const std::string& date);

// Of the column in which each player has the marks of their events.
Message MarksHeading();
std::string MarksOf(const ListedPlayer& player);
std::unordered_set<std::string> MarksIn(std::span<const ListedPlayer> players);

// The latest, as many as a workbook's cell can hold.
std::string MarksThatFit(const std::string& marks);

}  // namespace bokgi::season
