#include "app/service/studied_games.h"

#include <cstdint>

#include "app/service/request.h"
#include "bokgi/text.h"
#include "core/base/unicode.h"

namespace bokgi::service {
namespace studied_games {
namespace {

std::string HeadingOf(const Record& record) {
  return record.black() + '\n' + record.white() + '\n' + record.date();
}

// JavaScript's units of text.
std::vector<std::uint32_t> Utf16Of(std::string_view text) {
  constexpr char32_t kFirstPaired = 0x10000;
  std::vector<std::uint32_t> units;
  while (!text.empty()) {
    const char32_t character = TakeCharacter(text);
    if (character >= kFirstPaired) units.push_back(0xd800 + ((character - kFirstPaired) >> 10U));
    units.push_back(character >= kFirstPaired ? 0xdc00 + (character & 0x3ffU) : character);
  }
  return units;
}

std::string InBase36(std::uint32_t number) {
  constexpr std::string_view kDigits = "0123456789abcdefghijklmnopqrstuvwxyz";
  std::string digits;
  for (; number > 0 || digits.empty(); number /= kDigits.size())
    digits.insert(digits.begin(), kDigits[number % kDigits.size()]);
  return digits;
}

}  // namespace
}  // namespace studied_games

std::string KeyOfStudy(std::string_view text) {
  const std::vector<std::uint32_t> units = studied_games::Utf16Of(text);
  std::uint32_t first = 0x811c9dc5;
  auto second = static_cast<std::uint32_t>(units.size());
  for (const std::uint32_t unit : units) {
    first = (first ^ unit) * 0x01000193U;
    second = (second ^ (second >> 13U) ^ unit) * 0x5bd1e995U;
  }
  return studied_games::InBase36(first) + studied_games::InBase36(second);
}

StudiedGames::StudiedGames(const Parcel& parcel) {
  for (const Content& file : parcel.files())
    headings_.insert(studied_games::HeadingOf(by_key_[file.name] = GameInText(file.bytes)));
  for (const JsonValue& key : parcel["expected"].items) missed_.insert(key.text);
}

const Record* StudiedGames::Find(const Entry& entry, LogConstants& logs) {
  if (by_key_.empty() || !headings_.contains(studied_games::HeadingOf(entry.record)))
    return nullptr;
  const auto found = by_key_.find(KeyOfStudy(ToText(logs.StatingThem(entry))));
  if (found == by_key_.end()) return nullptr;
  const std::scoped_lock lock(mutex_);
  missed_.erase(found->first);
  return &found->second;
}

}  // namespace bokgi::service
