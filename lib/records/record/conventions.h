// Words in a record's free-text fields that readers and scoring agree on.
#pragma once

#include <string_view>

#include "bokgi/types.h"

namespace bokgi {

// As the reason of a result that no game was played for. A bye has one player.
inline constexpr std::string_view kByeReason = "bye";
inline constexpr std::string_view kForfeitReason = "forfeit";

// An id of question marks, with no name, may be a different player in each game.
constexpr bool IsUnknownId(std::string_view id) {
  return !id.empty() && id.find_first_not_of('?') == std::string_view::npos;
}

// A tag and its value, for a game after an event's rounds that counts toward no standings.
inline constexpr std::string_view kStageTag = "stage";
inline constexpr std::string_view kPlayOffStage = "play-off";

// Tags for the Alkkagi stones that each side had left, in a result without shots.
inline constexpr BySide<std::string_view> kStonesLeftTags = {"black_left", "white_left"};

}  // namespace bokgi
