// The entry lists and the settings that the workbooks among a run's inputs hold.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "bokgi/entries.h"
#include "bokgi/inputs.h"
#include "formats/entries/files.h"

namespace bokgi {

struct EventFile {
  std::string name{};  // as problems give it
  entries::EventWorkbook book{};
};

// Also from folders and zip files. A workbook that was named, and holds nothing but a list, is
// taken out of the inputs.
std::vector<EventFile> TakeEventFiles(Inputs& inputs, entries::Wanted wanted);

// The list that is given, or else that of the workbook that has got furthest, with that workbook's
// settings either way. It has no players if the workbooks are of different events, unless any list
// is wanted. Its warnings are reported.
std::optional<EntryList> SettleEntryList(std::optional<EntryList> given,
                                         std::span<const EventFile> files, entries::Wanted wanted,
                                         const Inputs& inputs);

}  // namespace bokgi
