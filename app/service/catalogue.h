// What some files hold, read once, so that a long list can be searched and sorted at each key.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "app/service/request.h"
#include "app/service/sources.h"

namespace bokgi::service {

// Where a game can be found again.
struct Whereabouts {
  std::size_t part = 0;
  std::int64_t number = 0;  // as that part's Inputs::index counts

  auto operator<=>(const Whereabouts&) const = default;
};

class Catalogue {
 public:
  struct Card {
    Whereabouts where{};
    std::optional<Game> game{};
    BySide<std::string> players{};
    std::string event{};
    std::string date{};
    int moves = 0;
    v1::Winner winner = v1::WINNER_UNSPECIFIED;
    Message result{};
    bool is_invalid = false;
  };

  explicit Catalogue(const Parts& parts);

  // The games that meet `search`, `kind`, `winner` and `validity`, in the order of the files.
  std::vector<const Card*> Matching(const Request& request) const;
  // A page of those, by `sort`, `from` a place on; and the totals and the problems of all.
  BoardReply List(const Request& request) const;

 private:
  struct Finding {
    std::size_t part = 0;
    Problem problem{};
  };

  void Read(const Inputs& inputs, std::size_t part);
  void Note(const Problem& problem, std::size_t part);
  std::int64_t NumberOf(Whereabouts where) const { return before_[where.part] + where.number; }
  void WriteCard(JsonWriter& json, const Card& card) const;
  void WriteTotals(JsonWriter& json) const;
  void WriteFindings(JsonWriter& json) const;

  std::vector<Card> cards_;
  std::vector<std::int64_t> before_ = {0};  // games met before each part, and in all
  std::vector<Finding> errors_;             // the first few of each
  std::vector<Finding> warnings_;
  std::map<Remedy, std::set<std::string>> questions_;  // and the files that raise them
  Totals totals_;
};

}  // namespace bokgi::service
