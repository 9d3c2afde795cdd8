// The reports that score, pair and rate write: one for each -o, or else one on the terminal.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "bokgi/outputs.h"
#include "bokgi/render.h"
#include "bokgi/score.h"
#include "cli/command.h"
#include "cli/console.h"

namespace bokgi::cli {

// How one result is put in each form.
struct ReportForms {
  std::function<std::vector<Section>()> sections{};
  // Each may be empty, if that form makes no sense for what was asked.
  std::function<std::string()> csv{};
  std::function<std::string()> json{};
  std::function<std::string()> html{};
  std::function<std::string()> workbook{};
  std::function<Picture()> pdf{};
};

class ReportOptions {
 public:
  void AddTo(Options& options, const Message& help);

  bool has_paths() const { return !paths_.empty(); }
  bool force() const { return force_; }
  // Before the work, so that a wrong name costs none.
  void Open(OutputFiles& outputs, bool may_use_terminal = true);
  void Write(const ReportForms& forms, Console& console) const;
  // After the outputs are committed. It shows the audit, unless the terminal has just had it.
  void NoteWritten(const Audit& audit, Console& console) const;
  bool is_on_terminal() const;

 private:
  enum class Form : std::uint8_t { kText, kMarkdown, kCsv, kJson, kHtml, kWorkbook, kPdf };

  static Form FormNamed(std::string name);
  static std::string BytesOf(Form form, const ReportForms& forms, Console& console);
  Form FormFor(const std::filesystem::path& path) const;

  std::vector<std::string> paths_;
  std::optional<Form> form_;
  bool as_json_ = false;
  bool force_ = false;
  std::vector<std::pair<Form, Sink*>> reports_;
};

// --aliases, --unique and --title.
class CountingOptions {
 public:
  void AddTo(Options& options);

  template <typename LibraryOptions>
  void Apply(const Inputs& inputs, OutputFiles& outputs, LibraryOptions& options) const {
    options.drops_repeats = drops_repeats_;
    options.title = title_;
    if (aliases_.empty()) return;
    options.aliases = ReadAliases(aliases_, inputs.read.encoding);
    outputs.Protect(aliases_);
  }

 private:
  std::string aliases_;
  std::string title_;
  bool drops_repeats_ = false;
};

void AddPoints(Options& options, std::optional<PointScale>& points);
// Nothing if there is no path.
std::optional<EntryList> ListAt(const std::string& path, const Inputs& inputs,
                                OutputFiles& outputs);
// Says in each item how the command line would settle it.
void AddHints(Audit& audit);
// Reports its warnings.
std::string BytesOf(Picture picture, Console& console);

}  // namespace bokgi::cli
