#include "analysis/words.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <iterator>

#include "base/message.h"

namespace bokgi {

std::string_view ToString(ProvenOutcome outcome) {
  if (outcome == ProvenOutcome::kDraw) return "draw";
  return ToString(outcome == ProvenOutcome::kBlack ? Side::kBlack : Side::kWhite);
}

Message LeadWords(double lead) {
  const std::int64_t margin = std::lround(std::abs(lead));
  if (margin == 0) return Say("even", "동점");
  return Say("{} +{}", "{} +{}", lead > 0 ? Side::kBlack : Side::kWhite, margin);
}

Message OutcomeWords(ProvenOutcome outcome) {
  if (outcome == ProvenOutcome::kDraw) return Say("a draw", "무승부");
  return Say("a win for {}", "{}의 승리",
             outcome == ProvenOutcome::kBlack ? Side::kBlack : Side::kWhite);
}

std::vector<std::string> NamesOf(std::span<const Point> line) {
  std::vector<std::string> names;
  std::ranges::transform(line, std::back_inserter(names),
                         [](Point point) { return ToString(point); });
  return names;
}

std::string LineText(const std::vector<std::string>& line) {
  return fmt::format("{}", fmt::join(line, " "));
}

}  // namespace bokgi
