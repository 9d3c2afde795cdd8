// A file of games in the text notation (record/notation).
#include "core/base/strings.h"
#include "core/base/unicode.h"
#include "formats/assumptions.h"
#include "formats/format.h"
#include "records/notation/keys.h"
#include "records/notation/notation.h"
#include "records/notation/words.h"
#include "records/record/unknown_values.h"

namespace bokgi {
namespace text_format {
namespace {

// A guide that quotes a game is no record, so a record has to begin with its header, or nearly.
bool Recognises(Source& source) {
  constexpr int kMostOtherLines = 1;
  int other_lines = 0;
  for (std::string_view head = source.text().Ahead();
       !head.empty() && other_lines <= kMostOtherLines;) {
    const std::string_view line = FirstLine(TakeUntil(head, '\n'));
    if (notation::StartsGame(line)) return true;
    if (line.starts_with("```") || line.starts_with("(;") || line.starts_with('[')) return false;
    if (!line.empty() && !notation::SplitHeader(line)) ++other_lines;
  }
  return false;
}

void Read(Source& source) {
  GameTexts texts(source,
                  Composing([options = source.options()](std::string_view text, Entry& entry) {
                    notation::Read(text, options.game, entry);
                    if (entry.subjects.empty()) AssumeForBarePoints(options, entry.record);
                  }));
  // Text that names no game at all is one game, if the user says that it is notation.
  const bool is_headless = !Recognises(source);
  bool warned = false;
  while (const auto line = source.text().NextLine()) {
    if (notation::StartsGame(*line) ||
        (is_headless && !texts.has_any() && !FirstLine(*line).empty())) {
      if (!source.wants_more()) break;
      texts.Start(source.text().line());
    }
    if (texts.has_any()) {
      texts.AppendLine(*line);
    } else if (!FirstLine(*line).empty() && !std::exchange(warned, true)) {
      source.Report(notation::SplitHeader(*line) ? Code::kSyntax : Code::kAssumed,
                    Say("{} stands before the first \"game:\" line, so it belongs to no game",
                        "첫 \"종목:\" 줄보다 앞에 있어 어느 대국에도 넣지 않았습니다: {}",
                        Quoted(Trim(*line))),
                    source.text().line());
    }
  }
  texts.Finish();
}

class TextWriter final : public Writer {
 public:
  using Writer::Writer;

  Features Encode(const Record& record, const Verdict& /*verdict*/,
                  std::string& out) const override {
    notation::Write(record, out);
    return Features::Only(Feature::kUnknownValues, HasUnknownValues(record));
  }

  Features Append(std::string_view game) override {
    if (!std::exchange(is_first_, false)) WriteText("\n");
    return WriteText(game);
  }

 private:
  bool is_first_ = true;
};

}  // namespace
}  // namespace text_format

const Format kTextFormat = {
    .name = "text",
    .extensions = "txt",
    .recognise = text_format::Recognises,
    .read = text_format::Read,
    .make_writer = MakeWriter<text_format::TextWriter>,
};

}  // namespace bokgi
