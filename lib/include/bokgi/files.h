// Reading and writing records. All of these throw Error if a file cannot be opened or written.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "bokgi/problem.h"
#include "bokgi/record.h"

namespace bokgi {

// What a file may leave unsaid, or say wrongly.
struct ReadOptions {
  std::string format{};    // detected from the content if empty
  std::string encoding{};  // likewise
  std::optional<Game> game{};
  std::optional<v1::Rule> rule{};
  std::optional<int> size{};
  bool rows_from_top = false;  // for bare Omok points, which some programs count that way
  // Whose figure comes first in a table's or a PGN file's "1-0". If empty it is Black's, unless
  // the figures stand between a White column and a Black column.
  std::optional<Side> first_figure{};
};

struct WriteOptions {
  std::string format{};                    // by the extension if empty
  std::string encoding{};                  // UTF-8 if empty
  bool rows_from_top = false;              // for bare Omok points
  Language language = Language::kEnglish;  // of a table's headings
  bool sgf_square_names = false;  // Othello's squares as [f5], which Edax needs, instead of [fe]
  bool force = false;  // lets Save replace work that cannot be made again; see OutputFiles
};

struct Collection {
  std::vector<Record> games{};
  std::vector<Problem> problems{};  // met in reading; Validate finds those of the play
};

// Every game in a file, a folder or an archive, in any format that bokgi reads.
Collection Load(const std::filesystem::path& path, const ReadOptions& options = {});

// The same from memory.
Collection Parse(std::string_view content, const ReadOptions& options = {});

// The same one game at a time, in constant memory.
void ForEachGame(const std::filesystem::path& path,
                 const std::function<void(const Record&)>& on_game,
                 const std::function<void(const Problem&)>& on_problem,
                 const ReadOptions& options = {});

// Writes the format that the extension names. The file appears whole or not at all. Returns what
// that format could not hold: for .bokgi, .jsonl and .txt, nothing that this release knows.
std::vector<Problem> Save(const std::filesystem::path& path, std::span<const Record> games,
                          const WriteOptions& options = {});
std::vector<Problem> Save(const std::filesystem::path& path, const Record& game,
                          const WriteOptions& options = {});

// The record in the text notation.
std::string ToText(const Record& record);

}  // namespace bokgi
