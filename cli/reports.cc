#include "cli/reports.h"

#include <algorithm>
#include <cctype>
#include <span>

#include "bokgi/text.h"
#include "cli/hints.h"
#include "cli/say.h"
#include "cli/shared_options.h"

namespace bokgi::cli {
namespace {

// So that it is not missed by someone who only posts the table.
void NoteAudit(const Audit& audit, Console& console) {
  constexpr std::size_t kMostNoted = 20;
  for (const AuditItem& item :
       std::span(audit.items).first(std::min(kMostNoted, audit.items.size()))) {
    const std::string_view gap =
        !item.place.file.empty() && !item.subject.english.empty() ? ": " : "";
    console.Note(Say("audit: {}{}{}: {}; {}", "검증: {}{}{}: {}; {}", item.place.file, gap,
                     item.subject, item.finding, item.action));
  }
  const std::int64_t more =
      std::ssize(audit.items) + audit.unlisted - static_cast<std::int64_t>(kMostNoted);
  if (more > 0) console.Note(Say("audit: and {} more", "검증: 그 밖에 {}건", WithCommas(more)));
}

template <typename Make>
auto Made(const Make& make) {
  if (make) return make();
  throw Error({"--explain is written as text or markdown",
               "--explain은 text나 markdown으로만 쓸 수 있습니다"});
}

}  // namespace

void ReportOptions::AddTo(Options& options, const Message& help) {
  AddJson(options, as_json_);
  options.List("-o,--output", help, paths_);
  options.Parsed("--to",
                 {"The report's format; by default the extension's",
                  "보고서의 형식. 적지 않으면 확장자를 따릅니다"},
                 [this](const std::string& name) { form_ = FormNamed(name); });
  AddForce(options, force_);
}

ReportOptions::Form ReportOptions::FormNamed(std::string name) {
  std::ranges::transform(name, name.begin(), [](unsigned char c) { return std::tolower(c); });
  if (name == "text" || name == "txt") return Form::kText;
  if (name == "markdown" || name == "md") return Form::kMarkdown;
  if (name == "csv") return Form::kCsv;
  if (name == "json") return Form::kJson;
  if (name == "html" || name == "htm") return Form::kHtml;
  if (name == "xlsx") return Form::kWorkbook;
  if (name == "pdf") return Form::kPdf;
  throw Error(Say("a report is text, markdown (md), csv, json, html, xlsx or pdf, not {}",
                  "보고서 형식은 text, markdown(md), csv, json, html, xlsx, pdf입니다: {}",
                  Quoted(name)));
}

ReportOptions::Form ReportOptions::FormFor(const std::filesystem::path& path) const {
  if (form_) return *form_;
  if (path == "-") return as_json_ ? Form::kJson : Form::kText;
  return FormNamed(path.extension().string().substr(path.has_extension() ? 1 : 0));
}

void ReportOptions::Open(OutputFiles& outputs, bool may_use_terminal) {
  for (const std::string& path : paths_) {
    const Form form = FormFor(path);
    reports_.emplace_back(form, &outputs.Open(path));
  }
  if (paths_.empty() && may_use_terminal) reports_.emplace_back(FormFor("-"), &outputs.Open("-"));
}

std::string ReportOptions::BytesOf(Form form, const ReportForms& forms, Console& console) {
  switch (form) {
    case Form::kText:
      return SectionsAsText(forms.sections());
    case Form::kMarkdown:
      return SectionsAsMarkdown(forms.sections());
    case Form::kCsv:
      return Made(forms.csv);
    case Form::kJson:
      return Made(forms.json);
    case Form::kHtml:
      return Made(forms.html);
    case Form::kWorkbook:
      return Made(forms.workbook);
    case Form::kPdf:
      return cli::BytesOf(Made(forms.pdf), console);
  }
  return {};
}

void ReportOptions::Write(const ReportForms& forms, Console& console) const {
  for (const auto& [form, sink] : reports_) sink->Write(BytesOf(form, forms, console));
}

bool ReportOptions::is_on_terminal() const {
  return paths_.empty() && !reports_.empty() && reports_[0].first == Form::kText;
}

void ReportOptions::NoteWritten(const Audit& audit, Console& console) const {
  for (const std::string& path : paths_) console.NoteWritten(path);
  if (!is_on_terminal()) NoteAudit(audit, console);
}

void CountingOptions::AddTo(Options& options) {
  options.Text("--title",
               {"Of the reports; by default a sheet's title row",
                "보고서의 제목. 적지 않으면 표의 제목 줄을 씁니다"},
               title_);
  options.Text("--aliases",
               {"A file with a line for each player: the name, then other spellings",
                "한 줄에 한 선수씩 이름과 다른 표기를 적은 파일"},
               aliases_);
  options.Flag("--unique",
               {"Count identical games of one file once too, though they may be real repeats",
                "한 파일 안의 똑같은 대국도, 실제로 다시 둔 것일 수 있지만 한 번만 셉니다"},
               drops_repeats_);
}

void AddPoints(Options& options, std::optional<PointScale>& points) {
  options.Parsed(
      "--points",
      {"For a win, a draw and a bye: 1,0.5,1 by default", "승, 무, 부전승의 승점. 기본은 1,0.5,1"},
      [&points](const std::string& figures) { points = PointScaleNamed(figures); });
}

std::optional<EntryList> ListAt(const std::string& path, const Inputs& inputs,
                                OutputFiles& outputs) {
  if (path.empty()) return std::nullopt;
  outputs.Protect(path);
  return ReadEntryList(path, inputs.read.encoding);
}

void AddHints(Audit& audit) {
  for (AuditItem& item : audit.items) item.action = WithHint(item.action, item.remedy);
}

std::string BytesOf(Picture picture, Console& console) {
  for (Message& warning : picture.warnings) console.Report({Code::kDropped, std::move(warning)});
  return std::move(picture.bytes);
}

}  // namespace bokgi::cli
