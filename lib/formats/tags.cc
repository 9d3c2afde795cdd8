#include "formats/tags.h"

#include <algorithm>
#include <array>

#include "core/base/dates.h"
#include "core/base/strings.h"
#include "records/notation/keys.h"
#include "records/notation/words.h"
#include "records/record/builder.h"

namespace bokgi {
namespace {

constexpr auto kSynonyms = std::to_array<std::array<std::string_view, 3>>({
    {"Site", "PC", "PC"},
    {"BlackElo", "BR", "RB"},
    {"WhiteElo", "WR", "RW"},
    {"Annotator", "AN", "AN"},
});

constexpr std::string_view kSettingKeys =
    "blackid|whiteid|perfectscore|perfectempties|komi|foreignrules|fouls|clock";

}  // namespace

std::string_view KeyIn(Dialect dialect, std::string_view key) {
  for (const auto& names : kSynonyms) {
    if (std::ranges::count(names, key) > 0) return names[static_cast<std::size_t>(dialect)];
  }
  return key;
}

bool NeedsFoulsSetting(const Verdict& verdict) {
  return (verdict.result && verdict.result->reason == Reason::kFoul) ||
         std::ranges::any_of(verdict.problems,
                             [](const GameProblem& it) { return it.code == Code::kForbiddenMove; });
}

std::vector<Setting> UnusualSettingsOf(const Record& record, const Verdict& verdict) {
  std::vector<Setting> settings;
  settings.reserve(record.has_perfect_score() ? 2 : 0);
  const auto add = [&](std::string_view key, bool is_set) {
    if (is_set) settings.push_back({key, notation::WriteKey(key, record)});
  };
  add("black-id", !record.black_id().empty());
  add("white-id", !record.white_id().empty());
  if (record.has_perfect_score())
    settings.push_back({"perfect-score", std::to_string(record.perfect_score())});
  if (record.perfect_empties() > 0)
    settings.push_back({"perfect-empties", std::to_string(record.perfect_empties())});
  add("komi", record.komi() != 0);
  add("foreign-rules", !record.foreign_rules().empty());
  add("clock", record.clock_us() > 0);
  if (NeedsFoulsSetting(verdict) || record.fouls() == v1::FOULS_LOSES)
    settings.push_back({"fouls", record.fouls() == v1::FOULS_LOSES ? "loses" : "rejected"});
  return settings;
}

bool IsSettingKey(std::string_view key) { return notation::Spells(key, kSettingKeys); }

bool ReadSetting(std::string_view key, std::string_view value, Record& record) {
  return IsSettingKey(key) && notation::ReadKey(key, value, record);
}

void ReadDate(std::string_view text, Record& record) {
  text = Trim(text);
  if (text.find_first_not_of("?.-0") == std::string_view::npos) return;
  std::optional<std::string> date = IsoDate(text);
  const std::size_t gap = text.substr(0, text.find(':')).find_last_of(" _T");
  if (!date && Contains(text, ":") && gap != std::string_view::npos) {
    date = IsoDate(text.substr(0, gap));
    if (date) AddTag(*record.mutable_tags(), "Time", text.substr(gap + 1));
  }
  record.set_date(date.value_or(std::string(text)));
}

std::optional<std::string> DottedDate(const std::string& date) {
  const bool is_year =
      date.size() == 4 && std::ranges::all_of(date, [](char c) { return IsDigit(c); });
  if (!is_year && IsoDate(date) != date) return std::nullopt;
  std::string dotted = date;
  std::ranges::replace(dotted, '-', '.');
  return dotted;
}

}  // namespace bokgi
