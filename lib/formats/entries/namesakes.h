// Players of one name whom a list does not tell apart, and settling that by asking the organiser.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "bokgi/entries.h"

namespace bokgi::entries {

// What reading such a list throws.
class Namesakes : public Error {
 public:
  Namesakes(const Error& error, EntryList list)
      : Error(error), list_(std::make_shared<const EntryList>(std::move(list))) {}

  // Those in question, in the order of the list.
  std::vector<ListedPlayer> players() const;
  // There is an answer for each of those: a class, which may be empty; or none for a line that
  // only repeats another. Where the classes do not differ, letters tell them apart.
  EntryList SettledBy(std::span<const std::optional<std::string>> answers) const;

 private:
  std::shared_ptr<const EntryList> list_;
};

}  // namespace bokgi::entries
