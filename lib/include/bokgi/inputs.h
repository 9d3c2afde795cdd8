// What a long call reads, and how its caller follows it and stops it.
//
// Every call that takes Inputs works on several threads, holds only a few blocks of games at a
// time, and makes its callbacks in the order of the games, on the calling thread. It throws Error
// if a file cannot be opened, or if `index`, `read.game` or `selection` leaves no game.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bokgi/files.h"
#include "bokgi/problem.h"
#include "bokgi/record.h"
#include "bokgi/selection.h"

namespace bokgi {

class OutputFiles;

// A file that is held in memory. WTHOR's games find their name files among the other contents.
struct Content {
  std::string name{};
  std::string bytes{};
  std::string format{};         // detected if empty
  bool may_be_skipped = false;  // if it is no record, as a file in a folder is
};

struct Progress {
  std::int64_t games = 0;
  double fraction = -1;  // negative if unknown
};

// Returns false to cancel, and the call then throws Cancelled.
using OnProgress = std::function<bool(const Progress&)>;

class Cancelled : public Error {
 public:
  Cancelled() : Error({"cancelled", "취소했습니다"}) {}
};

struct Inputs {
  std::vector<std::filesystem::path> paths{};  // files, folders, archives, or "-"
  std::vector<Content> contents{};             // read before those
  ReadOptions read{};
  IndexRange index{};     // of the games to read, counted through all the inputs
  Selection selection{};  // among those
  int jobs = 0;           // threads; 0 is one for each core
  std::function<void(const Problem&)> on_problem{};
  OnProgress on_progress{};
  std::filesystem::path position_file{};  // if the selection's came from one, for Guard to protect
  OutputFiles* outputs = nullptr;         // not owned; OutputFiles::Guard sets it
};

// The files that were met.
struct Survey {
  std::map<std::string_view, std::int64_t> files_by_format{};
  std::int64_t skipped = 0;                 // as holding no record
  std::vector<std::string> skipped_text{};  // the first few of those that are text
};

struct Totals {
  std::int64_t games = 0;
  std::int64_t invalid = 0;
  std::int64_t finished = 0;
  std::int64_t moves = 0;
  std::int64_t errors = 0;
  std::int64_t warnings = 0;
  std::int64_t games_met = 0;  // those outside the index included, as far as reading went
  Survey survey{};
  std::int64_t repeats = 0;  // that the selection dropped as such, or as the starts of others
  // That no game met the selection, with any near names.
  std::optional<Message> no_match{};
};

// Hands on each game with its number, legal or not, without refereeing it.
Totals ReadAll(const Inputs& inputs, const std::function<void(std::int64_t, Record)>& on_game);

// Referees every game, and reports each problem. <bokgi/calibrate.h> has its options.
Totals ValidateAll(const Inputs& inputs);

}  // namespace bokgi
