// Standings, a pairing, a rating list, an exploration or a summary, as people read it. ReportOf
// makes one from each of those, and there is one writer for each form. Those of HTML and PDF are in
// <bokgi/pages.h>.
#pragma once

#include <string>
#include <vector>

#include "bokgi/table.h"
#include "bokgi/types.h"

namespace bokgi {

struct Report {
  std::string title{};  // of the file as a whole
  Language language = Language::kEnglish;
  std::vector<Section> sections{};
};

// Those that text shows.
std::vector<Section> TextSectionsOf(Report report);

inline std::string ReportAsText(const Report& report) { return SectionsAsText(report.sections); }
inline std::string ReportAsMarkdown(const Report& report) {
  return SectionsAsMarkdown(report.sections);
}
// Each table under its title, with an empty row between them. Notes are left out.
std::string ReportAsCsv(const Report& report);
// The bytes of an .xlsx file, with a sheet for each title. Sections with one title share a sheet.
std::string ReportAsWorkbook(const Report& report);

}  // namespace bokgi
