// Finds an entry list in a text file or among the sheets of a workbook.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bokgi/entries.h"

namespace bokgi::entries {

struct EventWorkbook {
  std::optional<EntryList> list{};
  bool is_only_list = false;  // and perhaps settings
  std::string title{};        // above its games
  std::size_t rows_of_games = 0;
  std::size_t cells_of_games = 0;  // that are filled
  std::vector<OtherSheet> other_sheets{};
};

enum class Wanted : std::uint8_t { kAnyList, kSureList, kListWithSettings };

// Nothing if the bytes are no workbook. Throws Error if its list or its settings are wrong.
std::optional<EventWorkbook> ReadEventWorkbook(std::string_view bytes, const std::string& name,
                                               Wanted wanted);

// Throws Error if the file is too large to be a list or a workbook.
std::string BytesOfList(const std::filesystem::path& path);

}  // namespace bokgi::entries
