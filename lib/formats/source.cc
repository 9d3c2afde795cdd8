#include "formats/source.h"

#include "core/base/limits.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"
#include "records/log/chunk.h"

namespace bokgi {

void ReadGameOnEachLine(Source& source, GameTexts::Parse parse) {
  GameTexts texts(source, std::move(parse));
  while (const auto line = source.text().NextLine()) {
    if (!source.wants_more()) break;
    if (FirstLine(*line).empty()) continue;
    texts.Start(source.text().line());
    texts.Append(Trim(*line));
  }
  texts.Finish();
}

Message GameTooLong() {
  return Say("a game or a line is longer than {} MiB", "대국 하나나 줄 하나가 {} MiB를 넘습니다",
             limits::kGameBytes / limits::kMebibyte);
}

Source::Source(std::string name, Input& bytes, const ReadOptions& options, BlockSink& sink,
               std::function<Neighbours&()> neighbours)
    : name_(std::make_shared<const std::string>(std::move(name))),
      bytes_(bytes),
      options_(options),
      sink_(sink),
      neighbours_(std::move(neighbours)) {}

std::string_view Source::leaf() const {
  return std::string_view(name()).substr(name().rfind('/') + 1);
}

TextInput& Source::text(const std::string& usual) {
  if (!text_) text_.emplace(bytes_, options_.encoding.empty() ? usual : options_.encoding);
  return *text_;
}

void Source::Add(Block block) {
  block.file = name_;
  sink_.Add(std::move(block));
}

void Source::AddGames(int count, Block::Cursor read) {
  if (count > 0) Add({count, [read = std::move(read)] { return Block::Cursor(read); }});
}

void Source::AddGame(std::function<void(Entry&)> read) {
  const auto shared = std::make_shared<const decltype(read)>(std::move(read));
  AddGames(1, [shared](int /*index*/, Entry& entry) { (*shared)(entry); });
}

Source Source::Part(std::string_view part) const {
  return {part.empty() ? name() : fmt::format("{}[{}]", name(), part), bytes_, options_, sink_,
          neighbours_};
}

void Source::Report(Code code, Message message, std::int64_t line, Remedy remedy) {
  is_damaged_ |= code == Code::kDamaged;
  sink_.Report({.code = code,
                .message = std::move(message),
                .file = name(),
                .line = line,
                .remedy = remedy});
}

void Source::ReportCutOff(std::int64_t line) {
  if (is_damaged_) return;
  Report(Code::kDamaged,
         Say("the file is cut off or damaged here; the games before are intact",
             "파일이 여기서 끊겼거나 손상되었습니다. 그 앞의 대국은 온전합니다"),
         line);
}

void Source::ReportOnText() {
  if (!text_) return;
  TextInput& lines = *text_;
  if (std::optional<Message> warning = lines.TakeWarning())
    Report(Code::kAssumed, std::move(*warning), 0, Remedy::kEncoding);
  if (lines.overflowed()) Report(Code::kLimit, GameTooLong(), lines.line() + 1);
}

void GameTexts::Start(std::int64_t line) {
  if (starts_.size() == chunk::kMaxGames || text_.size() >= limits::kMebibyte) Flush();
  starts_.push_back({text_.size(), line});
  has_any_ = true;
}

void GameTexts::Append(std::string_view text) {
  Span& span = starts_.back();
  span.too_long |= text_.size() - span.offset + text.size() > limits::kGameBytes;
  if (!span.too_long) text_ += text;
}

void GameTexts::AppendLine(std::string_view line) {
  Append(line);
  Append("\n");
}

void GameTexts::FlushAllButCutOff() {
  if (starts_.empty()) return source_.ReportCutOff(source_.text().line());
  const Span cut = starts_.back();
  starts_.pop_back();
  text_.resize(cut.offset);
  Flush();
  source_.ReportCutOff(cut.line);
}

void GameTexts::Finish() {
  if (source_.bytes().is_broken() && source_.text().Ahead().empty()) {
    FlushAllButCutOff();
  } else {
    Flush();
  }
}

void GameTexts::Flush() {
  if (starts_.empty()) return;
  const int games = static_cast<int>(starts_.size());
  starts_.push_back({text_.size(), 0});
  const auto text = std::make_shared<const std::string>(std::exchange(text_, {}));
  const auto starts = std::make_shared<const std::vector<Span>>(std::exchange(starts_, {}));
  Block::Cursor read = [text, starts, parse = parse_](int index, Entry& entry) {
    const Span& span = (*starts)[index];
    entry.line = span.line;
    if (span.too_long) return entry.Lose(Code::kLimit, GameTooLong());
    parse(std::string_view(*text).substr(span.offset, (*starts)[index + 1].offset - span.offset),
          entry);
  };
  source_.AddGames(games, std::move(read));
}

GameTexts::Parse Composing(GameTexts::Parse parse) {
  return [parse = std::move(parse)](std::string_view text, Entry& entry) {
    if (IsAscii(text)) {
      parse(text, entry);
    } else {
      parse(Composed(text), entry);
    }
  };
}

std::string_view FirstLine(std::string_view text) {
  while (!text.empty()) {
    const std::string_view line = Trim(TakeUntil(text, '\n'));
    if (!line.empty() && !line.starts_with('#')) return line;
  }
  return {};
}

}  // namespace bokgi
