#include "formats/entries/papp.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <string_view>

#include "core/base/message.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"
#include "records/record/entry.h"

namespace bokgi::entries {
namespace papp {
namespace {

// "pays = KOR"
std::optional<std::string_view> CountryOn(std::string_view line) {
  const bool has_sign = Contains(line, "=");
  if (!has_sign || !IsOneOf(Trim(TakeUntil(line, '=')), "pays|country")) return std::nullopt;
  return Trim(line.substr(0, line.find_first_of("%;")));
}

// "900001 SAMPLE, Ana  {KOR}  %_<1500>". The name is spelt as it is read from an .ELO file.
std::optional<Row> PlayerOn(std::string_view line, std::string_view country) {
  std::string_view player = Trim(TakeUntil(line, '%'));
  const std::string_view id = TakeDigits(player);
  if (id.empty() || player.empty() || !IsSpace(player[0])) return std::nullopt;
  std::string name(TakeUntil(player, '{'));
  std::ranges::replace(name, ',', ' ');
  TakeUntil(line, '<');
  return Row{std::string(id), Composed(fmt::to_string(fmt::join(Words(name), " "))),
             std::string(player.empty() ? country : TakeUntil(player, '}')),
             std::string(TakeUntil(line, '>'))};
}

}  // namespace
}  // namespace papp

std::optional<NumberedRows> PappRowsOf(std::span<const std::string> lines,
                                       const std::string& file) {
  const auto is_telling = [](const std::string& line) {
    return papp::CountryOn(line) || Contains(line, "%_<");
  };
  if (std::ranges::none_of(lines, is_telling)) return std::nullopt;
  NumberedRows table = {file, {{"id", "name", "club", "rating"}}, {1}};
  std::string_view country;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const std::string_view line = Trim(lines[i]);
    const std::optional<std::string_view> named = papp::CountryOn(line);
    country = named.value_or(country);
    if (named || line.empty() || line.starts_with('%') || line.starts_with('#')) continue;
    const std::optional<Row> player = papp::PlayerOn(line, country);
    table.Add(player.value_or(Row{std::string(line)}), static_cast<std::int64_t>(i) + 1);
    if (player) continue;
    throw table.ErrorAt(table.lines.size() - 1,
                        CannotRead(line, Say("a number and a name", "선수 번호와 이름")));
  }
  return table;
}

}  // namespace bokgi::entries
