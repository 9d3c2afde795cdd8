// The games that the user has added to in Review, which a download has in place of the originals.
#pragma once

#include <map>
#include <mutex>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "app/service/parcel.h"
#include "records/record/entry.h"
#include "study/calibration/log_constants.h"

namespace bokgi::service {

// Of a game's text as the page first got it. Browsers store studies under it, so it never changes.
std::string KeyOfStudy(std::string_view text);

class StudiedGames {
 public:
  StudiedGames() = default;
  // Each file is a study's text, and is named for its key. "expected" lists the keys of those that
  // came from the files that are open.
  explicit StudiedGames(const Parcel& parcel);

  // Null if the game has no study. Any thread may call it.
  const Record* Find(const Entry& entry, LogConstants& logs);
  // Of those that were expected, how many were of no game.
  std::size_t CountMissed() const { return missed_.size(); }

 private:
  std::map<std::string, Record> by_key_;
  std::set<std::string> headings_;  // so that few games need a key
  std::set<std::string> missed_;
  std::mutex mutex_;
};

}  // namespace bokgi::service
