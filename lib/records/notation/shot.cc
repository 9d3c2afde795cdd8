#include "records/notation/shot.h"

#include <array>

#include "core/base/numbers.h"
#include "core/base/strings.h"
#include "core/base/unicode.h"
#include "records/notation/words.h"
#include "records/record/alkkagi_settings.h"
#include "records/record/codes.h"
#include "records/record/entry.h"

namespace bokgi::notation {
namespace {

// The words after a clause's keyword. Each reader takes those that are its own.
using Rest = std::string_view;

std::optional<std::uint32_t> TakeStone(Rest& rest) {
  Rest after = rest;
  const std::optional<StoneId> stone = ParseStone(TakeWord(after));
  if (!stone) return std::nullopt;
  rest = after;
  return CodeOf(*stone);
}

bool TakeNone(Rest& rest) {
  Rest after = rest;
  if (!IsOneOf(TakeWord(after), "none|없음")) return false;
  rest = after;
  return true;
}

template <v1::Launch kLaunch>
bool ReadLaunch(Rest& rest, v1::Shot& shot) {
  const auto pair = ParsePair(TakeWord(rest));
  if (!pair || shot.launch() != v1::LAUNCH_UNSPECIFIED) return false;
  SetLaunch(shot, kLaunch, *pair);
  return true;
}

template <void (v1::Shot::*kSet)(std::uint64_t)>
bool ReadSeconds(Rest& rest, v1::Shot& shot) {
  const auto microseconds = ParseMillionths(TakeWord(rest));
  if (!microseconds || *microseconds < 0) return false;
  (shot.*kSet)(static_cast<std::uint64_t>(*microseconds));
  return true;
}

bool ReadFell(Rest& rest, v1::Shot& shot) {
  shot.set_states_fell(true);
  if (TakeNone(rest)) return true;
  while (const auto stone = TakeStone(rest)) shot.add_fell(*stone);
  return shot.fell_size() > 0;
}

bool ReadPlaces(Rest& rest, Repeated<v1::Rest>& places) {
  while (const auto stone = TakeStone(rest)) {
    const auto at = ParsePair(TakeWord(rest));
    if (!at) return false;
    AddPlace(places, {StoneOf(*stone), *at});
  }
  return !places.empty();
}

bool ReadRest(Rest& rest, v1::Shot& shot) {
  shot.set_states_rest(true);
  return TakeNone(rest) || ReadPlaces(rest, *shot.mutable_rest());
}

bool ReadBefore(Rest& rest, v1::Shot& shot) { return ReadPlaces(rest, *shot.mutable_before()); }

bool ReadTteok(Rest& rest, v1::Shot& shot) {
  while (const auto stone = TakeStone(rest)) shot.add_tteok(*stone);
  return shot.tteok_size() > 0 && shot.tteok_size() % 2 == 0;
}

bool ReadDigest(Rest& rest, v1::Shot& shot) {
  const auto digest = ParseInteger<std::uint32_t>(TakeWord(rest), 16);
  if (digest) shot.set_digest(*digest);
  return digest.has_value();
}

struct Clause {
  bool (*read)(Rest&, v1::Shot&);
  std::string_view example;
};

constexpr auto kClauses = std::to_array<Spelling<Clause>>({
    {{ReadLaunch<v1::LAUNCH_PULL>, "pull 0,-4"}, "pull|당김"},
    {{ReadLaunch<v1::LAUNCH_VELOCITY>, "velocity 1.5,12"}, "velocity|속도"},
    {{ReadFell, "fell w1 w2, fell none"}, "fell|낙하"},
    {{ReadDigest, "digest 0123abcd"}, "digest"},
    {{ReadSeconds<&v1::Shot::set_think_us>, "think 2.5"}, "think|생각"},
    {{ReadSeconds<&v1::Shot::set_moving_us>, "seconds 1.5"}, "seconds|초"},
    {{ReadRest, "rest b2 9.8,13.85, rest none"}, "rest|멈춤"},
    {{ReadBefore, "before b1 9.8,4 w1 9.8,15"}, "before|치기전"},
    {{ReadTteok, "tteok b3 w3"}, "tteok|떡"},
});

std::string StoneWord(std::uint32_t code) { return " " + ToString(StoneOf(code)); }

std::string PlacesWords(const Repeated<v1::Rest>& places) {
  std::string text;
  for (const v1::Rest& place : places)
    text += StoneWord(place.stone()) + " " + ToText(alkkagi::Fixed{place.x(), place.y()});
  return text;
}

std::string SecondsClause(std::string_view keyword, std::uint64_t microseconds) {
  if (microseconds == 0) return "";
  return fmt::format(" {} {}", keyword, FormatMillionths(ToDuration(microseconds).count()));
}

}  // namespace

std::optional<Message> ReadShot(std::string_view words, v1::Shot& shot, Intent* intent) {
  const std::string closed_up = CloseUpCommas(words);
  Rest rest = closed_up;
  const auto stone = TakeStone(rest);
  if (!stone) {
    return CannotRead(TakeWord(rest),
                      Say("a shot such as \"b3 pull 0,-4\", or timeout, award, resign or draw",
                          "\"b3 당김 0,-4\" 같은 치기, 시간초과, 판정, 기권, 무승부"));
  }
  shot.set_stone(*stone);
  while (!rest.empty()) {
    if (intent != nullptr && BeginsIntent(rest)) {
      if (std::optional<Message> wrong = TakeIntentClause(rest, *intent)) return wrong;
      continue;
    }
    const Rest from_here = rest;
    const std::string_view keyword = TakeWord(rest);
    const std::optional<Clause> clause = Lookup(kClauses, keyword);
    if (!clause) {
      return CannotRead(keyword,
                        Say("pull, velocity, aim, power, find, think, fell, rest, tteok or seconds",
                            "당김, 속도, 조준, 세기, 찾기, 생각, 낙하, 멈춤, 떡, 초"));
    }
    if (!clause->read(rest, shot)) {
      return CannotRead(from_here, Say("one such as \"{}\"", "\"{}\" 꼴로 한 번", clause->example));
    }
  }
  return std::nullopt;
}

std::string WriteShot(const v1::Shot& shot) {
  std::string text = ToString(StoneOf(shot.stone()));
  if (shot.launch() != v1::LAUNCH_UNSPECIFIED) {
    text += shot.launch() == v1::LAUNCH_PULL ? " pull " : " velocity ";
    text += ToText(alkkagi::Fixed{shot.x(), shot.y()});
  }
  text += SecondsClause("think", shot.think_us()) + SecondsClause("seconds", shot.moving_us());
  if (shot.states_fell() || shot.fell_size() > 0)
    text += shot.fell().empty() ? " fell none" : " fell";
  for (const std::uint32_t stone : shot.fell()) text += StoneWord(stone);
  if (shot.states_rest() || shot.rest_size() > 0)
    text += shot.rest().empty() ? " rest none" : " rest";
  text += PlacesWords(shot.rest());
  if (!shot.before().empty()) text += " before" + PlacesWords(shot.before());
  for (int i = 0; i < shot.tteok_size(); ++i)
    text += (i % 2 == 0 ? " tteok" : "") + StoneWord(shot.tteok(i));
  if (shot.has_digest()) text += fmt::format(" digest {:08x}", shot.digest());
  return text;
}

}  // namespace bokgi::notation
