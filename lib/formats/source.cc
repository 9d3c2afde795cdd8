#include "formats/source.h"

#include "io/limits.h"
#include "record/chunk.h"
#include "text/strings.h"
#include "text/unicode.h"

namespace bokgi {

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

TextInput& Source::text() {
  if (!text_) text_.emplace(bytes_, options_.encoding);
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

void Source::Report(Code code, Message message, std::int64_t line) {
  is_damaged_ |= code == Code::kDamaged;
  sink_.Report({.code = code, .message = std::move(message), .file = name(), .line = line});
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
  if (std::optional<Message> doubt = text_->TakeDoubt()) Report(Code::kAssumed, std::move(*doubt));
  if (text_->overflowed()) Report(Code::kLimit, GameTooLong(), text_->line() + 1);
}

void Pieces::Start(std::int64_t line) {
  if (starts_.size() == chunk::kMaxGames || text_.size() >= limits::kMebibyte) Flush();
  starts_.push_back({text_.size(), line});
  has_any_ = true;
}

void Pieces::Append(std::string_view text) {
  Piece& piece = starts_.back();
  piece.too_long |= text_.size() - piece.offset + text.size() > limits::kGameBytes;
  if (!piece.too_long) text_ += text;
}

void Pieces::AppendLine(std::string_view line) {
  Append(line);
  Append("\n");
}

void Pieces::FlushAllButCutOff() {
  if (starts_.empty()) return source_.ReportCutOff(source_.text().line());
  const Piece cut = starts_.back();
  starts_.pop_back();
  text_.resize(cut.offset);
  Flush();
  source_.ReportCutOff(cut.line);
}

void Pieces::Finish() {
  source_.bytes().is_broken() && source_.text().Ahead().empty() ? FlushAllButCutOff() : Flush();
}

void Pieces::Flush() {
  if (starts_.empty()) return;
  const int games = static_cast<int>(starts_.size());
  starts_.push_back({text_.size(), 0});
  const auto text = std::make_shared<const std::string>(std::exchange(text_, {}));
  const auto starts = std::make_shared<const std::vector<Piece>>(std::exchange(starts_, {}));
  Block::Cursor read = [text, starts, parse = parse_](int index, Entry& entry) {
    const Piece& piece = (*starts)[index];
    entry.line = piece.line;
    if (piece.too_long) return entry.Lose(Code::kLimit, GameTooLong());
    parse(std::string_view(*text).substr(piece.offset, (*starts)[index + 1].offset - piece.offset),
          entry);
  };
  source_.AddGames(games, std::move(read));
}

Pieces::Parse Composing(Pieces::Parse parse) {
  return [parse = std::move(parse)](std::string_view text, Entry& entry) {
    IsAscii(text) ? parse(text, entry) : parse(Composed(text), entry);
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
