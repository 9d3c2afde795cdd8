// What a format's reader is given, and what it hands back.
//
// A reader only cuts its file into blocks of games, which is quick and happens in order. The work
// of decoding them is left in the block, for any thread to do or for --index to skip.
#pragma once

#include <functional>
#include <limits>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "bokgi/files.h"
#include "core/io/text_input.h"
#include "records/record/entry.h"

namespace bokgi {

struct Block {
  // Fills a cleared entry with the game at an index. Indexes only ever rise.
  using Cursor = std::function<void(int index, Entry& entry)>;

  int games = 0;
  std::function<Cursor()> open{};
  std::shared_ptr<const std::string> file{};
  // Less than a batch would take, where each game may be much work and is cheap to go to.
  int games_per_task = std::numeric_limits<int>::max();
};

class BlockSink {
 public:
  virtual ~BlockSink() = default;
  // The blocks that follow are in this file on disk.
  virtual void Enter(const std::string& /*path*/) {}
  virtual void Add(Block block) = 0;
  // A problem with a file, rather than with one of its games.
  virtual void Report(Problem problem) = 0;
  virtual bool wants_more() const = 0;
};

// The other files of a folder, on disk or in an archive.
struct Neighbours {
  std::vector<std::string> names{};
  std::function<std::string(const std::string& name)> read{};
  // Whatever a reader made of one of them, by name, to save doing so for each file.
  std::map<std::string, std::shared_ptr<const void>> digested{};
};

class Source {
 public:
  Source(std::string name, Input& bytes, const ReadOptions& options, BlockSink& sink,
         std::function<Neighbours&()> neighbours);

  const std::string& name() const { return *name_; }
  // The name without its folders.
  std::string_view leaf() const;
  const ReadOptions& options() const { return options_; }
  Neighbours& neighbours() { return neighbours_(); }
  bool wants_more() const { return sink_.wants_more(); }

  // A reader uses one or the other.
  Input& bytes() { return bytes_; }
  // `usual` is the encoding if the user names none, and counts only in the first call.
  TextInput& text(const std::string& usual = "");
  bool has_text() const { return text_.has_value(); }

  void Add(Block block);
  // For games that can be read in any order, from memory that `read` keeps alive.
  void AddGames(int count, Block::Cursor read);
  void AddGame(std::function<void(Entry&)> read);
  // The same file, as other bytes that were made from it.
  Source Reread(Input& bytes) const { return {name(), bytes, options_, sink_, neighbours_}; }
  // A part of it that counts its own lines, which problems name as "book.xlsx[part]".
  Source Part(std::string_view part) const;
  void Report(Code code, Message message, std::int64_t line = 0, Remedy remedy = Remedy::kNone);
  bool is_damaged() const { return is_damaged_; }
  // Once, however often it is called.
  void ReportCutOff(std::int64_t line = 0);
  // Reports what decoding the text has come across.
  void ReportOnText();

 private:
  std::shared_ptr<const std::string> name_;
  Input& bytes_;
  std::optional<TextInput> text_;
  const ReadOptions& options_;
  BlockSink& sink_;
  std::function<Neighbours&()> neighbours_;
  bool is_damaged_ = false;
};

// Gathers the texts of single games into blocks.
class GameTexts {
 public:
  // Called with `entry.line` already set.
  using Parse = std::function<void(std::string_view text, Entry& entry)>;

  GameTexts(Source& source, Parse parse) : source_(source), parse_(std::move(parse)) {}

  void Start(std::int64_t line);
  bool has_any() const { return has_any_; }
  // That of the game last started.
  std::string_view last() const {
    return starts_.empty() ? "" : std::string_view(text_).substr(starts_.back().offset);
  }
  // To the game last started.
  void Append(std::string_view text);
  void AppendLine(std::string_view line);
  // Hands on the games so far. One of these three must be called last.
  void Flush();
  // For formats whose games have no closing mark, so that only an archive can tell of a cut.
  void Finish();
  // For a file that ends inside its last game: that one becomes a problem.
  void FlushAllButCutOff();

 private:
  struct Span {
    std::size_t offset = 0;
    std::int64_t line = 0;
    bool too_long = false;
  };

  Source& source_;
  Parse parse_;
  std::string text_;
  std::vector<Span> starts_;
  bool has_any_ = false;
};

// For formats with a game on each line that is neither blank nor a # comment.
void ReadGameOnEachLine(Source& source, GameTexts::Parse parse);

Message GameTooLong();

// Wraps a parser so that it is given composed text.
GameTexts::Parse Composing(GameTexts::Parse parse);

// The first line that is neither blank nor a # comment, trimmed.
std::string_view FirstLine(std::string_view text);

}  // namespace bokgi
