#include <fmt/format.h>

#include <algorithm>

#include "core/base/numbers.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"
#include "core/io/charset.h"
#include "formats/ending.h"
#include "formats/features.h"
#include "formats/format.h"
#include "formats/move_tree.h"
#include "formats/psq/psq.h"
#include "records/referee/omok_referee.h"
#include "records/referee/verdict.h"

namespace bokgi {
namespace psq {
namespace {

// The rule is stored nowhere but in the league's name.
std::string LeagueOf(const Record& record, Features& lost) {
  const v1::Rule rule = record.rule() == v1::RULE_UNSPECIFIED ? v1::RULE_RENJU : record.rule();
  const bool is_caro = record.foreign_rules() == "caro";
  const bool event_fits = !record.event().empty() && !Contains(record.event(), "\n") &&
                          RuleOfLeague(record.event()) == rule &&
                          Contains(Lower(record.event()), "caro") == is_caro;
  lost.Add(Feature::kEvent, !event_fits && !record.event().empty());
  lost.Add(Feature::kRule,
           rule == v1::RULE_KOREAN || (!is_caro && !record.foreign_rules().empty()));
  if (event_fits) return record.event();
  if (is_caro) return "Caro";
  if (rule == v1::RULE_RENJU) return "Renju";
  return rule == v1::RULE_FREESTYLE ? "Freestyle" : "Standard";
}

std::string NameLine(std::string name, Features& lost) {
  const std::string given = name;
  std::ranges::replace_if(name, IsSpace, ' ');
  // "1,2" would be taken for a move.
  if (ParseInteger(Trim(Narrowed(name.substr(0, name.find(','))))))
    std::ranges::replace(name, ',', ' ');
  lost.Add(Feature::kCharacters, name != given);
  return Trim(name).empty() ? "?" : name;
}

class PsqWriter final : public Writer {
 public:
  using Writer::Writer;

  // The player types are not the judge's, which tells a reader that the first seat is Black.
  Features Encode(const Record& record, const Verdict& verdict, std::string& out) const override {
    const int size = OmokSize(record);
    Features lost;
    out += fmt::format("Piskvorky {0}x{0}, 0:0, 0\r\n", size);
    for (const MoveNode& node : MainLineOf(record)) {
      if (node.kind == MoveNode::Kind::kPass) break;
      out += fmt::format("{},{},{}\r\n", node.point.column, size + 1 - node.point.row,
                         node.time_ms.value_or(0));
    }
    const v1::Winner winner = EndingOf(record, verdict).winner;
    out += NameLine(record.black(), lost) + "\r\n" + NameLine(record.white(), lost) + "\r\n-1\r\n";
    out += fmt::format("{},{}\r\n", "?120"[v1::Winner_IsValid(winner) ? winner : 0],
                       LeagueOf(record, lost));
    lost.Add(Feature::kSettings, std::ranges::any_of(verdict.problems, [](const GameProblem& it) {
               return it.code == Code::kUnclaimedFoul || it.code == Code::kForbiddenMove;
             }));
    return lost;
  }
};

}  // namespace

}  // namespace psq

const Format kPsqFormat = {
    .name = "psq",
    .extensions = "psq",
    .recognise = psq::Recognises,
    .read = psq::Read,
    .make_writer = MakeWriter<psq::PsqWriter>,
    .only_game = Game::kOmok,
    .keeps = {Feature::kNames, Feature::kEvent, Feature::kResult, Feature::kRule, Feature::kTimes},
};

}  // namespace bokgi
