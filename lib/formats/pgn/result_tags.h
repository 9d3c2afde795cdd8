// A PGN game states its result up to three times, and these are compared.
#pragma once

#include <string>
#include <string_view>

#include "bokgi/files.h"
#include "records/record/entry.h"

namespace bokgi::pgn {

struct ResultTexts {
  std::string tag{};
  std::string after_moves{};
  std::string termination{};
  std::string exact{};          // bokgi's own, where the others cannot say it all
  bool is_white_first = false;  // among the tags, as in chess
  bool has_ply_count = false;
};

inline constexpr std::string_view kDummyMoves = "1. d4 Nf6 2. c4 e6";

// Whether c-gomoku-cli wrote it, for which 1-0 is White's win.
bool IsEngineMatch(const ResultTexts& texts);

// The players and the moves must be in the record already.
void ReadResult(const ResultTexts& texts, const ReadOptions& options, Entry& entry);

// Whether a reason would be read back as it is, and leave the winner alone, from a Termination tag.
bool FitsTermination(std::string_view reason, v1::Winner winner, const Record& record);

}  // namespace bokgi::pgn
