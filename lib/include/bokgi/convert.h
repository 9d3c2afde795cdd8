// Selecting games, dropping repeats, and writing them in another format.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "bokgi/inputs.h"
#include "bokgi/outputs.h"
#include "bokgi/record.h"
#include "bokgi/types.h"

namespace bokgi {

// A game is selected if it meets each condition that is set, and of a list any one item.
struct Selection {
  // Parts of names, in any letter case. A player may also be an id.
  std::vector<std::string> players{};
  std::string black{};
  std::string white{};
  std::string event{};
  // Dates in any usual spelling and to any precision; both are included.
  std::string since{};
  std::string until{};
  std::vector<v1::Winner> results{};
  IndexRange length{0};  // in moves or shots
  std::optional<bool> is_valid{};
  std::vector<Call> calls{};
  // Some line reaches the end of this record's main line, under any symmetry.
  std::optional<Record> position{};

  // Drops a game whose moves came before, under any symmetry. This takes 64 bytes a game.
  bool unique = false;
  bool normalize = false;  // turns each game to the standard orientation
};

struct Converted {
  Totals read{};
  std::int64_t repeats = 0;
  Written written{};
};

// Hands on each selected game with its number.
Converted Select(const Inputs& inputs, const Selection& selection,
                 const std::function<void(std::int64_t, Record)>& on_game);

// "{index}" in the name makes a file for each game. The caller commits `outputs`.
Converted Convert(Inputs inputs, const Selection& selection, const std::filesystem::path& path,
                  const WriteOptions& options, OutputFiles& outputs);

// Writes all that is intact in a corrupted log, and reports the rest as problems.
Converted Recover(Inputs log, const std::filesystem::path& path, const WriteOptions& options,
                  OutputFiles& outputs);

}  // namespace bokgi
