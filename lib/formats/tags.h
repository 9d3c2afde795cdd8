// Carrying tags and settings through formats that have names of their own for things.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bokgi/record.h"
#include "records/referee/verdict.h"

namespace bokgi {

// In the order of the columns of the table of synonyms.
enum class Dialect : std::uint8_t { kPgn, kSgf, kGgf };

// What a dialect calls a tag that several have: PGN's Site is SGF's PC. Any other key stays.
std::string_view KeyIn(Dialect dialect, std::string_view key);

struct Setting {
  std::string_view key;
  std::string value;
};

// The keys of the notation, with their values, that foreign formats have no word for. Those that
// allow private tags carry them so. Omok's are left out where they are what a reader assumes.
std::vector<Setting> UnusualSettingsOf(const Record& record, const Verdict& verdict);
bool IsSettingKey(std::string_view key);
// Reads one of those back. Returns false, and changes nothing, for any other key.
bool ReadSetting(std::string_view key, std::string_view value, Record& record);

// Whether the game would replay differently with fouls as mere warnings.
bool NeedsFoulsSetting(const Verdict& verdict);

// Sets the date in ISO form if it can be understood. A time of day after it becomes a tag.
void ReadDate(std::string_view text, Record& record);
// "2024.04.25" with that separator, or nothing if the date is not in ISO form.
std::optional<std::string> DottedDate(const std::string& date);

}  // namespace bokgi
