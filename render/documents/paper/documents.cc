// What each of an event's PDFs is made of.
#include <algorithm>
#include <string>
#include <vector>

#include "bokgi/pages.h"
#include "core/base/message.h"
#include "events/pairing/details.h"
#include "events/pairing/elimination.h"
#include "events/standings/sections.h"
#include "render/documents/paper/bracket.h"
#include "render/documents/paper/paper.h"
#include "render/documents/paper/rating_plot.h"
#include "render/documents/paper/score_cards.h"
#include "render/documents/paper/tables.h"

namespace bokgi {
namespace paper {
namespace {

constexpr double kWallSize = 18;
constexpr double kDeskSize = 12;

// With empty ties up to the final, to be filled in by hand.
Bracket ToTheFinal(Bracket bracket) {
  for (std::size_t ties = bracket.rounds.back().ties.size(); ties > 1; ties /= 2) {
    const std::vector<Tie> before = bracket.rounds.back().ties;
    BracketRound& round = bracket.rounds.emplace_back(BracketRound{pairing::NameOfRoundOf(ties)});
    for (std::size_t i = 0; i + 1 < ties; i += 2)
      round.ties.push_back(
          {.players = {before[i].winner(), before[i + 1].winner()}, .is_unfinished = true});
  }
  return bracket;
}

template <typename Players>
std::vector<std::string> NamesOf(const Players& players) {
  std::vector<std::string> names(players.size());
  std::ranges::transform(players, names.begin(), [](const auto& it) { return it.name; });
  return names;
}

void AddStandings(const Standings& standings, Language language, Paper& paper) {
  const std::string title = TitleOf(standings, language);
  TableFlow flow(paper, title, kDeskSize);
  for (const Section& section : SectionsForPaper(standings, language)) {
    // The one is drawn, and the other is not worth a sheet of paper.
    if (section.kind != Section::Kind::kBracket && section.kind != Section::Kind::kStatistics)
      flow.Add(section);
  }
  if (standings.bracket)
    AddBracket(*standings.bracket, NamesOf(standings.tournament.entrants), title, language, paper);
}

}  // namespace
}  // namespace paper

Picture PairingAsPdf(const Pairing& pairing, Language language) {
  const PairingDetails& details = pairing::DetailsOf(pairing);
  const std::string title = pairing::TitleOf(pairing, language);
  paper::Paper paper(title);
  paper::TableFlow wall(paper, title, paper::kWallSize);
  wall.Add(pairing::ByBoard(pairing, language));
  wall.Break();
  wall.Add(pairing::ByName(pairing, language));
  if (details.bracket)
    paper::AddBracket(paper::ToTheFinal(*details.bracket), paper::NamesOf(details.history.players),
                      title, language, paper);
  paper::AddScoreCards(pairing, language, paper);
  return paper.Finish();
}

Picture ScoresAsPdf(const Scores& scores, Language language) {
  const std::span<const Standings> tables = StandingsOf(scores);
  const std::string title =
      tables.size() == 1 ? TitleOf(tables[0], language) : Say("Results", "대회 결과").In(language);
  paper::Paper paper(title);
  for (const Standings& standings : tables) paper::AddStandings(standings, language, paper);
  // On a page of its own, since it is for the organiser and not for the wall.
  if (!scores.audit.items.empty())
    paper::TableFlow(paper, title, paper::kDeskSize).Add(AuditSection(scores.audit, language));
  return paper.Finish();
}

Picture RatingsAsPdf(const RatingList& list, Language language) {
  const std::vector<Section> sections = RatingSections(list, language);
  paper::Paper paper(sections[0].title);
  paper::TableFlow flow(paper, sections[0].title, paper::kDeskSize);
  flow.Add(sections[1]);
  if (const double height = paper::HeightOfPlot(list); height > 0) {
    const paper::Box room = flow.Reserve(paper::TitleOfPlot(list).In(language), height);
    paper::PaintPlot(list, language, room, paper.canvas());
  }
  flow.Break();
  for (const Section& section : std::span(sections).subspan(2)) flow.Add(section);
  return paper.Finish();
}

}  // namespace bokgi
