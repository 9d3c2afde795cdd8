// Tells a season's events apart as their games come in, and puts them in order.
#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "bokgi/rate.h"
#include "tournament/scored_game.h"
#include "tournament/tournament.h"

namespace bokgi::season {

class Calendar {
 public:
  explicit Calendar(std::vector<std::filesystem::path> given) : given_(std::move(given)) {}

  // A game that names no event gets its file for one.
  void Enter(ScoredGame& game);
  // By date if all have one, and else as given. Adds them to the list.
  void Sort(std::vector<Tournament>& events, RatingList& list) const;

 private:
  struct Entry {
    std::size_t turn = 0;  // which the files of one folder share
    std::string date{};
    std::vector<std::string> names{};  // the best first
  };

  std::string NameOf(const std::string& event) const;

  std::vector<std::filesystem::path> given_;
  std::map<std::string, Entry> entries_;
  std::size_t turns_ = 0;
  std::filesystem::path last_folder_;
};

}  // namespace bokgi::season
