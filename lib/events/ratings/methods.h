// The two ways to a rating list. Each gives the players in any order, and adds to the notes.
#pragma once

#include <span>
#include <vector>

#include "bokgi/rate.h"
#include "events/ledger/tournament.h"

namespace bokgi::season {

// By Glickman's Glicko, with each event as one period.
void RateEventByEvent(std::span<const Tournament> events, std::span<const ListedPlayer> start,
                      RatingList& list);

// Sorts them too, since each is compared with the next.
void RateAtOnce(const Tournament& games, const std::optional<Anchor>& anchor, RatingList& list);

// Of the games that were played.
void AddResults(const Entrant& entrant, RatedPlayer& player);

}  // namespace bokgi::season
