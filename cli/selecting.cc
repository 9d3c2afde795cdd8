#include "cli/selecting.h"

#include <algorithm>
#include <filesystem>

#include "alkkagi/calls.h"
#include "cli/inputs.h"
#include "record/notation/words.h"
#include "record/result/result.h"
#include "text/dates.h"
#include "text/message.h"
#include "text/unicode.h"

namespace bokgi::cli {
namespace {

std::string DateOption(std::string_view text) {
  if (text.empty()) return "";
  if (const std::optional<std::string> date = IsoDate(text)) return *date;
  throw Error(Say("cannot read the date {}; write it as 2024, 2024-04 or 2024-04-25",
                  "읽을 수 없는 날짜입니다: {}. 2024, 2024-04, 2024-04-25처럼 적어 주세요",
                  Quoted(text)));
}

v1::Winner ResultOption(const std::string& text) {
  if (const std::optional<v1::Winner> winner = result::ParseWinner(text)) return *winner;
  throw Error(Say("--result is black, white, draw or none, not {}",
                  "--result에는 black, white, draw, none을 쓸 수 있습니다: {}", Quoted(text)));
}

Call CallOption(const std::string& text) {
  std::vector<std::string_view> names;
  for (const Call call : alkkagi::kCalls) {
    if (notation::Spells(text, ToString(call)) || Composed(text) == Word(call, Language::kKorean))
      return call;
    names.push_back(ToString(call));
  }
  throw Error(Say("there is no call {}; --call takes {}",
                  "그런 이름의 수는 없습니다: {}. --call에 쓸 수 있는 것: {}", Quoted(text),
                  names));
}

// A file's first game, or moves.
Record PositionOption(const std::string& text, const ReadOptions& read) {
  std::error_code error;
  const ReadOptions options{.game = read.game, .size = read.size};
  Collection found =
      std::filesystem::is_regular_file(text, error) ? Load(text, options) : Parse(text, options);
  if (!found.games.empty()) return std::move(found.games.front());
  throw Error(Say("--position takes moves such as f5d6c3, or a record's file, not {}",
                  "--position에는 f5d6c3 같은 수순이나 기보 파일을 적습니다: {}", Quoted(text)));
}

}  // namespace

Selection SelectionOf(const SelectOptions& options, const ReadOptions& read) {
  Selection selection{.players = options.players,
                      .black = options.black,
                      .white = options.white,
                      .event = options.event,
                      .since = DateOption(options.since),
                      .until = DateOption(options.until),
                      .is_valid = options.is_valid};
  if (!options.date.empty()) {
    const std::size_t dots = options.date.find("..");
    selection.since = DateOption(options.date.substr(0, dots));
    selection.until =
        dots == std::string::npos ? selection.since : DateOption(options.date.substr(dots + 2));
  }
  if (!selection.until.empty() &&
      selection.since.substr(0, selection.until.size()) > selection.until)
    throw Error(Say("the period ends before it begins", "기간의 끝이 시작보다 앞섭니다"));
  std::ranges::transform(options.results, std::back_inserter(selection.results), ResultOption);
  std::ranges::transform(options.calls, std::back_inserter(selection.calls), CallOption);
  if (!options.length.empty()) selection.length = ParseRange(options.length, "--length", 0);
  if (!options.position.empty()) selection.position.emplace(PositionOption(options.position, read));
  return selection;
}

}  // namespace bokgi::cli
