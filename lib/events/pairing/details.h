// What the reports of a pairing need beyond its public values.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "bokgi/pair.h"
#include "events/pairing/history.h"
#include "events/standings/knockout.h"

namespace bokgi {

struct PairingDetails {
  pairing::History history{};
  std::vector<pairing::Match> matches{};  // with the byes among them, where a bracket has them
  std::optional<Bracket> bracket{};
  bool is_by_hand = false;
  // For the next workbook.
  bool has_third_place = true;
  std::vector<OtherSheet> other_sheets{};
  std::string date{};
  std::optional<std::vector<Tiebreak>> tiebreaks{};
};

namespace pairing {

// Pair takes these two steps. The history goes into `details`.
Pairing ReadEvent(const Inputs& results, const PairOptions& options, PairingDetails& details);
Pairing PairNextRound(Pairing event, PairingDetails details, const PairOptions& options);

// Throws Error if Pair did not make it.
const PairingDetails& DetailsOf(const Pairing& pairing);

// "Spring Open: Round 3"
std::string TitleOf(const Pairing& pairing, Language language);
// "bye", or in a round robin "rests".
Message WordForBye(const Pairing& pairing);
// Of the column that stands in for the sheet of settings in a CSV file.
Message SystemHeading();

}  // namespace pairing
}  // namespace bokgi
